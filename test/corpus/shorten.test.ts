import { expect, test } from 'vitest';
import { chooseFrames } from '../../core/corpus/choose-frames.ts';
import { collectTuples } from '../../core/corpus/collect.ts';
import { Shortening } from '../../core/corpus/shorten.ts';
import { sum } from '../../core/corpus/totals.ts';
import { tupleAt } from '../../core/corpus/tuples.ts';
import { readModelFile, writeModelFile } from '../../core/formats/model-file.ts';
import { frameNames } from '../../core/model/model.ts';
import { trainRun } from '../../core/run/train.ts';
import { settingsSchema } from '../../core/training/settings.ts';
import { manyFrames, tuplesOf } from '../support/many-frames.ts';
import { resumeRun } from '../support/training.ts';

const spelled = (tuples) =>
  Array.from(tuples.count, (_, row) => tupleAt(tuples, row)).map(({ count, verb, frame, heads }) =>
    [count, verb, frame, ...heads].join(' '),
  );

test('a frame loses the obliques that its own verb selects least, and equal tuples merge', () => {
  const tuples = collectTuples(
    tuplesOf(`
      20 talk subj:pp-about man war
      20 live subj:pp-in man town
      1 talk subj:pp-about:pp-in man war town
      1 live subj:pp-about:pp-in man war town
      1 live subj:pp-amid:pp-in man ruin town
      1 live subj:pp-amid man ruin`),
  );
  expect(spelled(new Shortening(tuples, ['subj', 'subj:pp-about', 'subj:pp-in']).table())).toEqual([
    '1 live subj man',
    '21 talk subj:pp-about man war',
    '22 live subj:pp-in man town',
  ]);
});

test('a model keeps the common frames, those that a verb selects, and those without obliques', () => {
  const frames = chooseFrames(manyFrames);
  expect(frames).toEqual(expect.arrayContaining(['subj:pp-of', 'subj:obj:iobj', 'subj:that']));
  expect(frames).not.toContain('subj:obj:pp-amid');
  expect(frames).not.toContain('subj:pp-of:pp-until');
  expect(frames.length).toBeLessThan(110);
});

const settings = settingsSchema.parse({ method: 'lsc', clusters: 3, iterations: 2 });
const train = (change = {}, data = {}) =>
  trainRun({ name: '', tuples: manyFrames, ...data }, null, { ...settings, ...change }, { threads: 1 });
const resume = (run) => resumeRun(readModelFile(writeModelFile(run)), 2, { threads: 1 });

test('a run keeps each tuple whole, trains on every token, and resumes exactly', () => {
  const run = train();
  expect(run.tuples).toEqual(manyFrames);
  expect(run.model.tokenCount).toBe(sum(manyFrames.count));
  expect(frameNames(run.model)).not.toContain('subj:pp-of:pp-until');
  expect(writeModelFile(resume(run))).toEqual(writeModelFile(train({ iterations: 4 })));
});

test('a run that has all its frames keeps them, and a frame limit shortens none', () => {
  expect(frameNames(resume(train({}, { wholeFrames: manyFrames.frames })).model)).toEqual(manyFrames.frames);
  expect(frameNames(train({ frames: 500 }).model)).toEqual(manyFrames.frames);
});
