// How often a contrast finds what is not there, and how small a change it finds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shuffle } from 'simple-statistics';
import { Census } from '../../core/analysis/contrast/census.ts';
import { contrasting, featuresIn, itemsOf } from '../../core/analysis/contrast/contrast.ts';
import { testDifferences } from '../../core/analysis/contrast/permutation.ts';
import { unitsOf } from '../../core/analysis/contrast/sides.ts';
import { kindsOfSlot, liesInType } from '../../core/analysis/plain/slot-kinds.ts';
import { tokensOf } from '../../core/analysis/tokens.ts';
import { forEachHead } from '../../core/analysis/uses.ts';
import { finish } from '../../core/base/steps.ts';
import { Evidence } from '../../core/corpus/evidence/evidence.ts';
import { seededRandom } from '../../core/evaluation/statistics.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { leavesSlotOpen } from '../../core/hierarchy/look-up.ts';
import { workFile } from './inputs.ts';
import { measure, printTable, verbscope, whole } from './measure.ts';

const SMALL = {
  GUM: 'corpora/en-gum.conllu.gz',
  EWT: 'corpora/en-ewt-train.conllu.gz',
  nonfiction: 'large/nonfiction.conllu.gz',
};
const SPLITS = 100;
const PLANTED = { verb: 'take', slot: 'obj', type: 'food' };
const SHARES = [0.1, 0.05, 0.02, 0.01, 0.005];
const TRIALS = 3;

function train(name, corpus, ...flags) {
  measure(
    ...verbscope(
      'extract',
      join(process.env.VERBSCOPE_TEST_DATA ?? '', corpus),
      '-o',
      workFile(`${name}.tuples`),
    ),
  );
  measure(...verbscope('train', workFile(`${name}.tuples`), ...flags, '-o', workFile(name)));
  return workFile(name);
}

function censusAt(path) {
  const run: any = readRun(readFileSync(path), path);
  return new Census(run, tokensOf(run, new Evidence(`${path}.evidence`)));
}

export function contrast() {
  falseFindings();
  const large = train('large', 'large');
  process.env.VERBSCOPE_HOME = workFile('home');
  const call = verbscope('contrast', large, '--a', 'genre=fiction', '--b', 'genre=science');
  printTable(['First contrast, s', 'Later, s'], [[measure(...call).seconds, measure(...call).seconds]]);
  smallestChanges(censusAt(large));
}

/** It counts once, and deals the documents anew. */
export function falseFindings() {
  const rows = Object.entries(SMALL).map(([name, corpus]) => {
    const census = censusAt(train(name, corpus, '--clusters', 30, '--iterations', 10));
    const unitOf = unitsOf(census.tokens.sections, 'document');
    const items = finish(itemsOf(finish(featuresIn(census, () => true)), unitOf));
    const documents = new Set(unitOf).size;
    const random = seededRandom(1);
    const withFindings = [1 / 2, 1 / 10].map((share) => {
      const sides = Array.from({ length: documents }, (_, at) =>
        Number(at >= Math.max(share * documents, 5)),
      );
      return Array.from({ length: SPLITS }, () =>
        testDifferences(items, { sides: shuffle(sides, random) }).verdicts.some(({ real }) => real),
      ).filter(Boolean).length;
    });
    return [name, documents, whole(items.length), ...withFindings];
  });
  printTable(
    ['Corpus', 'Documents', 'Items', `Of ${SPLITS} halvings, with a finding`, 'Of splits 1 : 9'],
    rows,
  );
}

export function smallestChanges(census) {
  finish(featuresIn(census, () => true));
  const rows = [1e6, Infinity].flatMap((words) => {
    const found = [];
    for (const share of SHARES) {
      const trials = Array.from({ length: TRIALS }, (_, seed) =>
        plantedTrial(census, words, share, seededRandom(seed)),
      );
      const count = (name) => trials.filter((trial) => trial[name]).length;
      found.push([
        whole(trials[0].words),
        `${100 * share}%`,
        trials[0].changed,
        count('isFound'),
        count('isFirst'),
      ]);
      if (count('isFound') === 0) break;
    }
    return found;
  });
  printTable(['Words', 'Objects changed', 'Tokens', `Found, of ${TRIALS}`, 'First'], rows);
}

/** Halves some documents at random, and moves a share of one half's objects to tuples with the planted type. */
function plantedTrial(census, words, share, random) {
  const { run, tokens } = census;
  const { sections, sectionOf, first } = tokens;
  const halves = sections.values.get('file').map(() => '');
  let taken = 0;
  shuffle([...halves.keys()], random).forEach((section: number, at) => {
    if (taken >= words) return;
    halves[section] = 'ab'[at % 2];
    taken += sections.words[section];
  });

  const kinds = kindsOfSlot(run, PLANTED);
  const targets = new Map();
  const objects = [];
  forEachHead(run, PLANTED, null, (word, row) => {
    const [head, frame] = [run.tuples.words[word], run.tuples.frame[row]];
    if (liesInType(kinds.get(head), PLANTED.type)) targets.set(frame, [...(targets.get(frame) ?? []), row]);
    else if (!leavesSlotOpen(head))
      for (let at = first[row]; at < first[row + 1]; at++)
        if (halves[sectionOf[tokens.tokens[at]]] === 'a') objects.push({ at, frame });
  });
  const changed = Math.round(share * objects.length);
  const rowAt = new Int32Array(tokens.tokens.length);
  for (let row = 0; row + 1 < first.length; row++) rowAt.fill(row, first[row], first[row + 1]);
  const movable = objects.filter(({ frame }) => targets.has(frame));
  for (const { at, frame } of shuffle(movable, random).slice(0, changed))
    rowAt[at] = shuffle<number>(targets.get(frame), random)[0];

  const values = new Map([...sections.values, ['half', halves]]);
  const planted = new Census(run, { ...tokens, ...byRow(rowAt, tokens), sections: { ...sections, values } });
  planted.learn(census.known().filter(({ feature }) => feature.verb && feature.verb !== PLANTED.verb));
  const [a, b] = ['a', 'b'].map((half) => [{ key: 'half', values: [half] }]);
  const { differences } = finish(contrasting(planted, { a, b, unit: 'document' }));
  const isPlanted = ({ real, counted: { feature, types } }: any) =>
    real && feature.verb === PLANTED.verb && feature.slot === PLANTED.slot && types.includes(PLANTED.type);
  return { words: taken, changed, isFound: differences.some(isPlanted), isFirst: isPlanted(differences[0]) };
}

function byRow(rowAt, before) {
  const first = new Uint32Array(before.first.length);
  for (const row of rowAt) first[row + 1]++;
  for (let row = 1; row < first.length; row++) first[row] += first[row - 1];
  const [next, tokens] = [first.slice(), new Uint32Array(rowAt.length)];
  rowAt.forEach((row, at) => (tokens[next[row]++] = before.tokens[at]));
  return { first, tokens };
}
