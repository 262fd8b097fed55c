import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { readTuples } from '../../core/corpus/read-tuples.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { checkModel } from '../../core/model/check.ts';
import { TupleScorer } from '../../core/model/scorer.ts';
import { trainRun } from '../../core/run/train.ts';
import { estimateMemory, memoryOf } from '../../core/training/memory.ts';
import { METHODS, settingsSchema } from '../../core/training/settings.ts';
import { Trainer } from '../../core/training/trainer.ts';
import { tuningOf } from '../../core/training/tuning.ts';
import { outsideData } from '../support/needs.ts';
import { plantedData } from '../support/planted.ts';
import { randomWorld } from '../support/random-world.ts';
import { train } from '../support/training.ts';

const world = randomWorld(1);
const kindsOf = (model, frame) =>
  model.frames.find(({ name }) => name === frame).slots.map((slot) => slot.kind);

test('slots can be made simple, or left out', () => {
  const { model } = train(world, {
    clusters: 2,
    iterations: 2,
    simpleSlots: ['obj'],
    relevantSlots: ['obj', 'pp-a'],
  });
  expect(kindsOf(model, 'subj:obj:pp-a:pp-b:pp-c')).toEqual([
    'ignored',
    'simple',
    'nominal',
    'ignored',
    'ignored',
  ]);
  const scorer = new TupleScorer(model);
  const withSubject = (head) => scorer.probability({ verb: 'v0', frame: 'subj', heads: [head] }).probability;
  expect(withSubject('xyzzy')).toBe(withSubject('<NONE>'));
});

test.each([
  ['random_only_verbs', [true, false, false, false]],
  ['random_items', [true, true, false, false]],
  ['random_but_cluster', [true, true, true, false]],
  ['random', [true, true, true, true]],
])('the start %s draws verbs, frames, slots and clusters: %j', (start, expected) => {
  const { model } = train(world, { clusters: 2, iterations: 0, start });
  const slot = new TupleScorer(model).headProbs(0, 0, 'w0');
  const parts: any[] = [model.verbProb, model.frameProb, slot, model.clusterProb];
  expect(parts.map((probs) => probs[0] !== probs[1])).toEqual(expected);
});

test('two start levels give weights of ½ or 1', () => {
  const { model } = train(plantedData(), {
    clusters: 1,
    iterations: 0,
    start: 'random_items',
    startLevels: 2,
  });
  const largest = Math.max(...model.verbProb);
  expect(new Set(model.verbProb.map((p) => p / largest))).toEqual(new Set([0.5, 1]));
});

test.each(METHODS)(
  '%s stays sound on counts from a billionth to a trillion, with more clusters than tuples',
  (method) => {
    const tuples = collectTuples(
      world.lines.map((line, i) => ({ ...line, count: 10 ** (((i * 5) % 22) - 9) })),
    );
    const { model, log } = train({ ...world, tuples }, { method, clusters: 50, iterations: 60 });
    expect(checkModel(model)).toEqual([]);
    expect(log.at(-1)!.bits).toBeLessThan(log[0].bits);
  },
);

describe('a collapsed model', () => {
  const warnings = ({ tuples, hierarchy }, settings) =>
    trainRun({ name: '', tuples }, hierarchy, settingsSchema.parse(settings), { threads: 1 }).warnings;

  test('gets a warning that names the setting to change', () => {
    const data = plantedData({ tokensInClass: 200 });
    expect(warnings(data, { clusters: 4 })).toEqual([]);
    expect(warnings(data, { clusters: 4, start: 'random_items', startLevels: 1 })).toEqual([
      expect.stringMatching(/collapsed.*start levels/),
    ]);
    expect(warnings(data, { clusters: 4, method: 'eps-a', mdlWeight: 1e9 })).toEqual([
      expect.stringMatching(/collapsed.*method/),
    ]);
  });

  test('is what eps-a makes of real verb-object pairs, and deep does not', (context) => {
    const { tuples } = readTuples(readFileSync(outsideData(context, 'lsc/vo.txt')), { name: 'vo.txt' });
    const data = { tuples, hierarchy: bundledWordNet() };
    expect(warnings(data, { clusters: 20, method: 'eps-a' })).toEqual([
      expect.stringMatching(/Change the method/),
    ]);
    expect(warnings(data, { clusters: 20 })).toEqual([]);
  });
});

describe('a job that cannot fit', () => {
  const { hierarchy } = plantedData();
  const tuples = collectTuples(
    hierarchy.words.map((word) => ({ count: 1, verb: 'see', frame: 'obj', heads: [word] })),
  );
  const job = (clusters) => ({ tuples, hierarchy, settings: settingsSchema.parse({ clusters }), threads: 1 });

  test('is refused before it takes the memory, with a number of clusters that does fit', () => {
    expect(() => new Trainer(job(5000))).toThrow(/needs about [\d.]+ GB.*lower the number of clusters/);
    const proposed = Number(/clusters to (\d+)/.exec(estimateMemory(job(5000)).refusal!)![1]);
    expect(estimateMemory(job(proposed)).refusal).toBeNull();
    expect(estimateMemory(job(proposed * 2)).refusal).not.toBeNull();
  });

  test('is measured against the machine too', () => {
    const { layout } = new Trainer(job(1));
    const tuning = tuningOf(job(1).settings);
    expect(memoryOf(layout, tuning, 8e9).refusal).toBeNull();
    expect(memoryOf(layout, tuning, 0.2e9).refusal).toMatch(/this machine has 0.2 GB.*keep fewer frames/);
  });
});
