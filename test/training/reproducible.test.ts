import { describe, expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { checkModel } from '../../core/model/check.ts';
import { trainRun } from '../../core/run/train.ts';
import { METHODS, settingsSchema, STARTS } from '../../core/training/settings.ts';
import { plantedData } from '../support/planted.ts';
import { randomWorld } from '../support/random-world.ts';
import { resumeRun } from '../support/training.ts';

const { hierarchy, lines: plantedLines } = plantedData({ tokensInClass: 200 });
const { random } = randomWorld(1);
// Fractional counts, repeats, several frames, a simple slot and pins, on real WordNet.
const lines = plantedLines.flatMap((line, i) => [
  { ...line, count: 0.1 + (i % 7) / 3, ...(i % 100 === 0 && { pin: 17 }) },
  { ...line, count: 0.7, frame: 'subj', heads: line.heads.slice(1) },
  { ...line, count: 0.3, frame: 'subj:ap', heads: [line.heads[0], `adjective${i % 9}`] },
]);

function trained(chosen, { threads = 1, from = lines, ...options } = {}) {
  const settings = settingsSchema.parse({ clusters: 20, iterations: 40, mdlWeight: 0.3, ...chosen });
  return trainRun({ name: 'planted', tuples: collectTuples(from) }, hierarchy, settings, {
    threads,
    ...options,
  });
}

const sameFile = (a, b) => Buffer.compare(writeModelFile(a), writeModelFile(b)) === 0;

describe.each(METHODS)('%s', (method) => {
  const checkpoints: any[] = [];
  const whole = trained({ method }, {
    checkpointEvery: 15,
    onCheckpoint: (run) => checkpoints.push(run),
  } as any);

  test('every distribution sums to 1', () => {
    expect(checkModel(whole.model)).toEqual([]);
  });

  test('one seed gives one file, whatever the thread count or line order', () => {
    expect(sameFile(trained({ method }, { threads: 3, from: random.shuffled(lines) }), whole)).toBe(true);
    expect(sameFile(trained({ method, seed: 2 }), whole)).toBe(false);
  });

  test('20 iterations and 20 more equal 40, bit for bit, by way of a file', () => {
    const half = readRun(writeModelFile(trained({ method, iterations: 20 })), 'half');
    expect(sameFile(resumeRun(half, 20, { threads: 2 }), whole)).toBe(true);
  });

  test('a checkpoint goes on to the same end', () => {
    expect(checkpoints.map((run) => run.settings.iterations)).toEqual([15, 30]);
    expect(sameFile(resumeRun(checkpoints[1], 10, { threads: 1 }), whole)).toBe(true);
  });
});

test.each(STARTS)('the start %s is a sound model, and resumes exactly', (start) => {
  const untrained = trained({ method: 'eps-b', start, iterations: 0 });
  expect(checkModel(untrained.model)).toEqual([]);
  const resumed = resumeRun(untrained, 3, { threads: 1 });
  expect(sameFile(resumed, trained({ method: 'eps-b', start, iterations: 3 }))).toBe(true);
});
