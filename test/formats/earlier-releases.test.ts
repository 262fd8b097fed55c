// The files in fixtures/format-1 are what users hold. Never make them again: add a folder for a new format.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRun } from '../../core/formats/read-run.ts';
import { checkModel } from '../../core/model/check.ts';
import { TupleScorer } from '../../core/model/scorer.ts';
import { resumeRun } from '../support/training.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url));

test.each(['kitchen.verbscope', 'kitchen.cluster'])(
  '%s gives the probabilities that it gave when saved',
  (name) => {
    const { model, settings } = readRun(fixture(name), name);
    expect(settings).toMatchObject({ method: 'deep', clusters: 3, iterations: 20 });
    expect(checkModel(model)).toEqual([]);
    const scorer = new TupleScorer(model);
    for (const line of String(fixture('probabilities.tsv')).trim().split(/\r?\n/)) {
      const [saved, , verb, frame, ...heads] = line.split('\t');
      expect(scorer.probability({ verb, frame, heads }).probability).toBeCloseTo(Number(saved), 12);
    }
  },
);

test('the model goes on training from where it stopped', () => {
  const { log } = resumeRun(readRun(fixture('kitchen.verbscope'), 'kitchen'), 1, { threads: 1 });
  expect(log).toHaveLength(21);
  expect(log[20].bits).toBeCloseTo(log[19].bits, 1);
});
