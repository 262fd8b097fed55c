import { describe, expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { TupleScorer } from '../../core/model/scorer.ts';
import { plantedData } from '../support/planted.ts';
import { train } from '../support/training.ts';

const data = plantedData();
const SEEDS = [1, 2, 3, 4, 5];

/** [class][cluster] The share of the class's tokens that each cluster takes. */
function classShares(model) {
  const scorer = new TupleScorer(model);
  return data.classes.map(({ verbs }) => {
    const lines = data.lines.filter((line) => verbs.includes(line.verb));
    const shares = Array.from({ length: model.clusterCount }, () => 0);
    for (const line of lines)
      scorer.posterior(line).clusterProb!.forEach((p, c) => (shares[c] += p / lines.length));
    return shares;
  });
}

test('eps-b finds the classes that part high in the hierarchy, and stalls above the two kinds of artifact', () => {
  const { model } = train(data, { method: 'eps-b', clusters: 4 });
  const [food, vehicle, clothing, disease] = classShares(model);
  const overlap = (a, b) => a.reduce((sum, share, cluster) => sum + Math.min(share, b[cluster]), 0);
  for (const other of [vehicle, clothing, disease]) expect(overlap(food, other)).toBeLessThan(0.05);
  for (const other of [vehicle, clothing]) expect(overlap(disease, other)).toBeLessThan(0.05);
  expect(overlap(vehicle, clothing)).toBeGreaterThan(0.5);
});

describe.each([1, 2, 3])('deep on planted classes, seed %i', (seed) => {
  const { model } = train(data, { clusters: 4, seed });

  test('gives each class a cluster of its own', () => {
    const homes = classShares(model).map((shares) => shares.findIndex((share) => share > 0.9));
    expect(homes.sort((a, b) => a - b)).toEqual([0, 1, 2, 3]);
  });

  test('prefers the right verb for nouns that it never saw', () => {
    const scorer = new TupleScorer(model);
    const verbs = data.classes.map((planted) => planted.verbs[0]);
    for (const {
      verbs: [right],
      unseenObjects,
    } of data.classes) {
      const unseen = unseenObjects.filter((noun) => !data.tuples.words.includes(noun));
      const wins = unseen.filter((noun) => {
        const fit = (verb) =>
          scorer.probability({ verb, frame: 'subj:obj', heads: ['<NONE>', noun] }).probability;
        return verbs.every((verb) => verb === right || fit(right) > fit(verb));
      });
      expect(wins.length / unseen.length, right).toBeGreaterThan(0.9);
    }
  });
});

describe('pinned tuples', () => {
  const pins = data.lines.filter((line) => line.verb === 'wear').slice(0, 5);
  const tuples = collectTuples(data.lines.map((line) => (pins.includes(line) ? { ...line, pin: 0 } : line)));
  const inClusterZero = (source, seed) =>
    classShares(train(source, { clusters: 4, seed }).model).map((shares) => shares[0]);

  test.each(SEEDS)("five tuples of one verb bring the verb's class to their cluster, seed %i", (seed) => {
    const [food, vehicle, clothing, disease] = inClusterZero({ ...data, tuples }, seed);
    expect(clothing).toBeGreaterThan(0.9);
    expect(food + vehicle + disease).toBeLessThan(0.1);
  });

  test('without them, that cluster goes to another class', () => {
    const [, , clothing] = inClusterZero(data, 4);
    expect(clothing).toBeLessThan(0.1);
  });

  test('a pin beyond the last cluster is refused', () => {
    const pinned = collectTuples([{ ...pins[0], pin: 4 }]);
    expect(() => train({ ...data, tuples: pinned }, { clusters: 4 })).toThrow(
      /pinned to cluster 4.*at least 5 clusters/,
    );
  });
});
