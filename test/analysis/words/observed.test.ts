import { expect, test } from 'vitest';
import { logDice, signedG2 } from '../../../core/analysis/words/association.ts';
import { phrasalVerbs } from '../../../core/analysis/words/phrasal.ts';
import { collectTuples } from '../../../core/corpus/collect.ts';
import { testEngine } from '../../engine/support.ts';
import { model, run } from '../kitchen.ts';
import { ask, near } from './ask.ts';

const tuplesOf = (...lines) =>
  collectTuples(
    lines.map(([count, verb, frame, heads]) => ({ count, verb, frame, heads: heads.split(' ') })),
  );

test('logDice and G² have their hand-worked values', () => {
  expect([logDice([5, 0, 0, 99]), logDice([5, 4, 6, 99])]).toEqual([14, 13]);
  expect(signedG2([10, 0, 0, 10])).toEqual(near(40 * Math.log(2)));
  expect(signedG2([0, 10, 10, 0])).toEqual(near(-40 * Math.log(2)));
  expect([signedG2([2, 4, 10, 20]), signedG2([3, 0, 7, 0])]).toEqual([0, 0]);
});

test('a slot’s nouns rank by logDice among that slot’s heads, and an open slot has none', async () => {
  const tuples = tuplesOf(
    [6, 'eat', 'subj:obj', '<NONE> rice'],
    [4, 'eat', 'subj:obj', '<UNKNOWN> cake'],
    [7, 'eat', 'subj:obj', '<NONE> <UNKNOWN>'],
    [30, 'have', 'subj:obj', 'cake rice'],
    [2, 'walk', 'subj:obj', 'cook dog'],
  );
  expect((await ask('getVerbSketch', { verb: 'eat' }, { ...run, tuples })).slots).toEqual([
    {
      slot: 'obj',
      heads: 10,
      nouns: [
        { noun: 'cake', cells: [4, 6, 0, 32], logDice: near(14 + Math.log2(8 / 14)) },
        { noun: 'rice', cells: [6, 4, 30, 2], logDice: near(14 + Math.log2(12 / 46)) },
      ],
    },
  ]);
});

test('a frame’s verbs are those seen in it: the attracted first, though a commoner one has it more often', async () => {
  const tuples = tuplesOf(
    [5, 'eat', 'ap', 'raw'],
    [8, 'have', 'ap', 'raw'],
    [90, 'have', 'subj:obj', 'cook rice'],
    [9, 'walk', 'subj:obj', 'cook dog'],
  );
  const { verbs } = await ask('getFramePage', { frame: 'ap' }, { ...run, tuples });
  expect(verbs.map(({ verb, cells, g2 }) => [verb, cells, Math.sign(g2)])).toEqual([
    ['eat', [5, 0, 8, 99], 1],
    ['have', [8, 90, 5, 9], -1],
  ]);
});

test('phrasal verbs lead to one another and to their base', () => {
  const counts = { take: 9, take_off: 3, take_up: 5, takeover: 4, give_up: 2 };
  const tuples = tuplesOf(...Object.entries(counts).map(([verb, count]) => [count, verb, 'subj', 'dog']));
  const kin = (verb) => phrasalVerbs(tuples, verb).map((each) => `${each.verb} ${each.tokens}`);
  expect(['take', 'take_off', 'give_up'].map(kin)).toEqual([
    ['take_up 5', 'take_off 3'],
    ['take 9', 'take_up 5'],
    [],
  ]);
});

test('a rare verb has no similar verbs, and is similar to none', async () => {
  // eat has 28% of the tokens, and have 59%.
  const similar = async (verb, tokenCount) =>
    (await ask('getVerbKin', { verb }, { ...run, model: { ...model, tokenCount } })).similar;
  expect([await similar('eat', 80), await similar('have', 100)]).toEqual([null, []]);
  expect((await similar('have', 200)).map(({ verb }) => verb)).toEqual(['eat']);
});

test('the passive’s share is counted in the sentences, though both voices give one tuple', async () => {
  const sentence = (...words) =>
    `${words.map((word, at) => word.replace(/(\S+) (\S+) (\S+) (\S+)/, `${at + 1}\t$1\t$1\t$2\t_\t_\t$3\t$4\t_\t_`)).join('\n')}\n\n`;
  const active = sentence('goat NOUN 2 nsubj', 'eat VERB 0 root', 'hay NOUN 2 obj');
  const passive = sentence(
    'hay NOUN 3 nsubj:pass',
    'be AUX 3 aux:pass',
    'eat VERB 0 root',
    'by ADP 5 case',
    'goat NOUN 3 obl:agent',
  );
  const { api, upload, ended, train, read } = testEngine();
  const files = [await upload(active.repeat(3) + passive, 'goats.conllu')];
  const { parts } = (await ended(await api.readCorpus({ name: 'goats', files }))).read.corpus;
  const { id } = await ended(await train(parts[0].data, { iterations: 1 }));
  expect((await api.listTuples({ run: id, verb: 'eat' })).total).toBe(1);
  expect(await api.getPassives({ run: id, verb: 'eat' })).toEqual({ passive: 1, tokens: 4 });
  const bare = await ended(await train((await read()).id, { iterations: 1 }));
  expect(await api.getPassives({ run: bare.id, verb: 'eat' })).toBeNull();
}, 120_000);
