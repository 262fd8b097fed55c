import { expect, test } from 'vitest';
import { rankAlternations } from '../../../core/analysis/compare/alternations.ts';
import { ALTERNATIONS } from '../../../core/analysis/compare/named-alternations.ts';
import { conllu } from '../../corpus/conllu-text.ts';
import { runOn } from '../../support/corpus-runs.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { hierarchy, nounsOf, trained } from './support.ts';

/** 48 tokens, in which each slot goes through the nouns of its kind. A list gives the nouns themselves. */
const uses = (verb, frame, ...kinds) =>
  Array.from({ length: 48 }, (_, at) => ({
    count: 1,
    verb,
    frame,
    heads: kinds
      .map((kind) => (Array.isArray(kind) ? kind : nounsOf(kind)))
      .map((nouns) => nouns[at % nouns.length]),
  }));

function scoresOf(name, ...lines) {
  const ranked = rankAlternations(trained(lines.flat(), 1, { iterations: 2 }), ALTERNATIONS[name], null);
  return Object.fromEntries(ranked.map((each) => [each.verb, each]));
}

test('a causative has the same nouns as object and as subject: no dropped object, and no mere kin', () => {
  const { boil, eat, call, spill, ...others } = scoresOf(
    'causative',
    uses('boil', 'subj:obj', 'person', 'liquid'),
    uses('boil', 'subj', 'liquid'),
    uses('eat', 'subj:obj', 'person', 'food'),
    uses('eat', 'subj', 'person'),
    uses('call', 'subj:obj', 'person', 'person'),
    uses('call', 'subj', 'person'),
    uses('spill', 'subj:obj', 'person', ['liquid0', 'liquid1']),
    uses('spill', 'subj', ['liquid2', 'liquid3']),
    uses('drive', 'subj:obj', 'person', 'vehicle'),
    uses('make', 'subj:obj', ['<NONE>'], 'tool'),
    uses('make', 'subj', 'tool'),
  );
  expect([boil.tokens, others]).toEqual([[48, 48], {}]);
  expect(boil.score).toBeCloseTo(48 / (48 + 5 + 0.05 * 96));
  expect([eat.score, call.score, spill.score]).toEqual([0, 0, 0]);
  expect([call.likeness, spill.likeness]).toEqual([1, 1]);
});

test('a passive counts for neither variant of a causative, even with its agent', async () => {
  const active = (verb) => conllu(`person0/NOUN/2/nsubj ${verb}/VERB/0/root liquid0/NOUN/2/obj`);
  const alone = (verb) => conllu(`liquid0/NOUN/2/nsubj ${verb}/VERB/0/root`);
  const passive = (verb) =>
    conllu(
      `liquid0/NOUN/3/nsubj:pass be/AUX/3/aux:pass ${verb}/VERB/0/root by/ADP/5/case person0/NOUN/3/obl:agent`,
    );
  const sentences = [
    active('boil'),
    alone('boil'),
    passive('boil'),
    passive('bear'),
    alone('bear'),
    active('pour'),
    passive('pour'),
  ];
  const { run, documents } = await runOn(
    [sentences.join('').repeat(6)],
    hierarchy,
    { iterations: 1, clusters: 2 },
    scratchFolder(),
  );
  expect(rankAlternations(run, ALTERNATIONS.causative, documents.tokens)).toMatchObject([
    { verb: 'boil', tokens: [6, 6] },
  ]);
});

test.each([
  [
    'dative',
    [
      uses('yes', 'subj:obj:iobj', 'person', 'text', 'person'),
      uses('yes', 'subj:obj:pp-to', 'person', 'text', 'person'),
    ],
    [
      uses('no', 'subj:obj:iobj', 'person', 'food', 'person'),
      uses('no', 'subj:obj:pp-to', 'person', 'tool', 'person'),
    ],
  ],
  [
    'conative',
    [uses('yes', 'subj:obj', 'person', 'tool'), uses('yes', 'subj:pp-at', 'person', 'tool')],
    [uses('no', 'subj:obj', 'person', 'food'), uses('no', 'subj:pp-at', 'person', 'vehicle')],
  ],
  [
    'locative',
    [
      uses('yes', 'subj:obj:pp-onto', 'person', 'food', 'vehicle'),
      uses('yes', 'subj:obj:pp-with', 'person', 'vehicle', 'food'),
    ],
    [
      uses('no', 'subj:obj:pp-on', 'person', 'food', 'food'),
      uses('no', 'subj:obj:pp-with', 'person', 'food', 'food'),
    ],
  ],
])('the %s alternation needs more than its two frames', (name, alternating, other) => {
  const { yes, no } = scoresOf(name, ...alternating, ...other);
  expect(yes.score).toBeGreaterThan(0.8);
  expect(no.score).toBe(0);
});
