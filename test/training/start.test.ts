import { describe, expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { trainRun } from '../../core/run/train.ts';
import { indexTuples } from '../../core/training/layout/training-index.ts';
import { METHODS, settingsSchema } from '../../core/training/settings.ts';
import { featuresOf } from '../../core/training/start/features.ts';
import { mergeProfiles } from '../../core/training/start/merge-profiles.ts';
import { nounClasses } from '../../core/training/start/noun-classes.ts';
import { verbGroups } from '../../core/training/start/verb-groups.ts';
import { profileOf } from '../../core/training/start/verb-profiles.ts';
import { plantedData } from '../support/planted.ts';
import { randomWorld } from '../support/random-world.ts';
import { seeded } from '../support/seeded.ts';
import { train } from '../support/training.ts';

const ascending = (numbers) => [...numbers].sort((a, b) => a - b);

describe('merging profiles', () => {
  const TABLES = [0, 0, 1, 1, 1];
  const merge = (rows, wanted) => {
    const profiles = rows.map((row) => profileOf(row));
    return mergeProfiles({ profiles, tables: TABLES }, wanted).map(({ members }) => ascending(members));
  };

  test('joins verbs with the same proportions, whatever their frequency', () => {
    const rows = [
      [90, 10, 0, 0, 0],
      [10, 90, 0, 0, 0],
      [9, 1, 0, 0, 0],
      [1, 9, 0, 0, 0],
    ];
    expect(merge(rows, 2)).toEqual([
      [0, 2],
      [1, 3],
    ]);
  });

  test('does what trying every pair on the whole log-likelihood does', () => {
    function logLikelihood(rows, members) {
      const counts = TABLES.map((_, i) => members.reduce((sum, member) => sum + rows[member][i], 0));
      const total = (table) => counts.reduce((sum, count, i) => sum + (TABLES[i] === table ? count : 0), 0);
      return counts.reduce((sum, count, i) => sum + (count && count * Math.log(count / total(TABLES[i]))), 0);
    }
    function literally(rows, wanted) {
      let groups = rows.map((_, member) => [member]);
      const score = (each) => each.reduce((sum, members) => sum + logLikelihood(rows, members), 0);
      while (groups.length > wanted) {
        const merged = (a, b) => groups.with(b, ascending([...groups[b], ...groups[a]])).toSpliced(a, 1);
        const choices = groups.flatMap((_, a) => groups.slice(0, a).map((__, b) => merged(a, b)));
        groups = choices.reduce((best, choice) => (score(choice) > score(best) ? choice : best));
      }
      return groups;
    }
    const random = seeded(1);
    for (let trial = 0; trial < 100; trial++) {
      const wanted = 1 + (trial % 9);
      const count = (i) => (i < 2 || random.next() < 0.7 ? 50 * random.next() : 0);
      const rows = Array.from({ length: 8 }, () => TABLES.map((_, i) => count(i)));
      expect(merge(rows, wanted)).toEqual(literally(rows, wanted));
    }
  });
});

test('a frequent noun is its own class, and rare ones meet at the lowest concept that has enough of them', () => {
  const hierarchy = bundledWordNet();
  const { words, conceptCount, conceptNames } = hierarchy;
  const counts = new Float64Array(words.length);
  for (const [word, count] of Object.entries({ lion: 10, cheetah: 6, jaguar: 6 })) {
    counts[words.indexOf(word)] = count;
  }
  const classOf = (word) => nounClasses(hierarchy, counts, 10)(conceptCount + words.indexOf(word));
  expect(words[classOf('lion') - conceptCount]).toBe('lion');
  expect(['cheetah', 'jaguar'].map((word) => conceptNames[classOf(word)])).toEqual(['big cat', 'big cat']);
});

test('each seed groups another half of the frequent verbs', () => {
  const index = indexTuples({ ...plantedData({ tokensInClass: 200 }), settings: settingsSchema.parse({}) });
  const grouped = (random) =>
    ascending(verbGroups(index, featuresOf(index), 4, random).flatMap(({ verbs }) => [...verbs]));
  const all = grouped(null);
  const [first, again, second] = [1, 1, 2].map((seed) => grouped(seeded(seed).next));
  expect(first).toHaveLength(Math.ceil(all.length / 2));
  expect(all).toEqual(expect.arrayContaining([...first, ...second]));
  expect(again).toEqual(first);
  expect(second).not.toEqual(first);
});

describe('the start from similar verbs', () => {
  test.each([1, 2, 3])('puts each planted class into a cluster before any iteration, seed %i', (seed) => {
    const data = plantedData({ seed });
    const { model } = train(data, { clusters: 4, iterations: 0, seed });
    const homeOf = (verb) => {
      const row = model.verbProb.slice(model.verbs.indexOf(verb) * 4).slice(0, 4);
      return row.indexOf(Math.max(...row));
    };
    const homes = data.classes.map(({ verbs }) => [...new Set(verbs.map(homeOf))]);
    expect(ascending(homes.flat())).toEqual([0, 1, 2, 3]);
  });

  /** [cluster] p(c | verb) before any iteration. */
  function startOfVerbs(tuples) {
    const { model } = train({ tuples, hierarchy: bundledWordNet() }, { clusters: 4, iterations: 0 });
    return (verb) => {
      const joint = Array.from(
        model.clusterProb,
        (p, c) => p * model.verbProb[model.verbs.indexOf(verb) * 4 + c],
      );
      return joint.map((p) => p / joint.reduce((sum, each) => sum + each));
    };
  }
  const largest = (shares) => shares.indexOf(Math.max(...shares));

  test('shares a very common verb between the classes whose nouns it takes', () => {
    const { lines, classes } = plantedData();
    const usedLike = ({ verbs }, count) =>
      lines.filter(({ verb }) => verbs.includes(verb)).map((line) => ({ ...line, verb: 'take', count }));
    const sharesOf = startOfVerbs(
      collectTuples([...lines, ...usedLike(classes[0], 2), ...usedLike(classes[3], 1)]),
    );
    const homes = classes.map(({ verbs }) => largest(sharesOf(verbs[0])));
    expect(ascending(homes)).toEqual([0, 1, 2, 3]);
    expect(Math.abs(sharesOf('take')[homes[0]] - 2 / 3)).toBeLessThan(0.1);
    expect(Math.abs(sharesOf('take')[homes[3]] - 1 / 3)).toBeLessThan(0.1);
  });

  test.each([2 ** -10, 2 ** 20])('is the same when all counts are %d times as high', (factor) => {
    const { lines, tuples } = plantedData();
    const scaled = collectTuples(lines.map((line) => ({ ...line, count: factor })));
    expect(startOfVerbs(scaled)('eat')).toEqual(startOfVerbs(tuples)('eat').map((p) => expect.closeTo(p, 5)));
  });

  test('finds the classes from a sample of many tuples, and loses no verb that the sample misses', () => {
    const { lines, classes } = plantedData({ tokensInClass: 40_000 });
    const tuples = collectTuples([...lines, { ...lines[0], verb: 'nibble', count: 1e-6 }]);
    expect(tuples.count.length).toBeGreaterThan(100_000);
    const sharesOf = startOfVerbs(tuples);
    const homes = classes.map(({ verbs }) => [...new Set(verbs.map((verb) => largest(sharesOf(verb))))]);
    expect(ascending(homes.flat())).toEqual([0, 1, 2, 3]);
    expect(Math.min(...sharesOf('nibble'))).toBeGreaterThan(0);
  });

  test('needs no wordnet', () => {
    const objects = { eat: 'bread', chew: 'bread', drive: 'car', park: 'car' };
    const tuples = collectTuples(
      Object.entries(objects).map(([verb, noun]) => ({ count: 5, verb, frame: 'obj', heads: [noun] })),
    );
    const settings = { method: 'lsc', start: 'similar_verbs', clusters: 2, iterations: 0 };
    const { verbs, verbProb } = train({ tuples, hierarchy: null }, settings).model;
    const leansLeft = (verb) => verbProb[verbs.indexOf(verb) * 2] > verbProb[verbs.indexOf(verb) * 2 + 1];
    expect(leansLeft('eat')).toBe(leansLeft('chew'));
    expect(leansLeft('drive')).toBe(leansLeft('park'));
    expect(leansLeft('eat')).not.toBe(leansLeft('drive'));
  });

  test.each(METHODS)('is the default only for deep, and %s records the start that it had', (method) => {
    const { tuples, hierarchy } = randomWorld(1);
    const settings = settingsSchema.parse({ method, clusters: 2, iterations: 1 });
    const run = trainRun({ name: '', tuples }, hierarchy, settings, { threads: 1 });
    expect(run.settings!.start).toBe(method === 'deep' ? 'sampled_verbs' : 'random_items');
  });
});
