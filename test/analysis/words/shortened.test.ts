import { expect, test } from 'vitest';
import { pageOfTuples } from '../../../core/analysis/scope-tuples.ts';
import { slotProfile } from '../../../core/analysis/slot-profile.ts';
import { verbEntry } from '../../../core/analysis/words/entry.ts';
import { framePage } from '../../../core/analysis/words/frame-page.ts';
import { verbFrames } from '../../../core/analysis/words/verb-frames.ts';
import { collectTuples } from '../../../core/corpus/collect.ts';
import { filterTuples } from '../../../core/corpus/filter.ts';
import { heldOutMeasure } from '../../../core/evaluation/held-out.ts';
import { pseudoWord } from '../../../core/evaluation/pseudo-word.ts';
import { namedEntry } from '../../../core/formats/entry/entry.ts';
import { ENTRY_WRITERS } from '../../../core/formats/entry/writers.ts';
import { readModelFile, writeModelFile } from '../../../core/formats/model-file.ts';
import { bundledWordNet } from '../../../core/hierarchy/wordnet.ts';
import { frameNames } from '../../../core/model/model.ts';
import { RunScorer } from '../../../core/model/run-scorer.ts';
import { trainRun } from '../../../core/run/train.ts';
import { settingsSchema } from '../../../core/training/settings.ts';
import { manyFrames, tuplesOf } from '../../support/many-frames.ts';

function train(typed) {
  const settings = settingsSchema.parse({ clusters: 1, iterations: 2, ...typed });
  const data = { name: '', ...filterTuples(manyFrames, settings) };
  return readModelFile(writeModelFile(trainRun(data, bundledWordNet(), settings, { threads: 1 })));
}

const run = train({});
const [short, long, unseen] = tuplesOf(`
  1 eat subj:obj child apple
  1 eat subj:obj:pp-amid child apple ruin
  1 eat subj:obj:pp-athwart child apple ruin`);

test('a verb’s page counts every token, in the frames as they were observed', () => {
  expect(verbEntry(run, 'consist')).toMatchObject({ tokens: 9, leftOut: 0, readings: [{ tokens: 9 }] });
  const [kept, shortened] = verbFrames(run, 'consist');
  expect([kept, shortened]).toMatchObject([
    { frame: 'subj:pp-of', observed: 7 },
    { frame: 'subj:pp-of:pp-until', observed: 2 },
  ]);
  expect(kept.probability / shortened.probability).toBeCloseTo(7 / 2, 10);
  expect(framePage(run, 'subj:pp-of:pp-until')).toMatchObject({ observed: 2 });
  const { heads, takes } = slotProfile(run, { verb: 'consist', frame: shortened.frame, slot: 'pp-until' });
  expect([...heads]).toEqual([['noon', 2]]);
  expect(takes).toHaveProperty('hierarchy');
});

test('a cluster’s slot finds a shortened tuple by the right head, and shows it whole', () => {
  const frame = frameNames(run.model).indexOf('subj:that');
  expect(pageOfTuples(run, { clusters: [0], frame, slot: 1, item: 0 }, 0, 5).items).toEqual([
    { count: 1, verb: 'say', frame: 'subj:pp-amid:that', heads: ['man', 'ruin', 'go'], share: 1 },
  ]);
});

test('the frames that one frame stands for share its probability as they share its tokens', () => {
  const scorer = new RunScorer(run);
  const whole = scorer.inModelFrame(short).probability;
  expect(scorer.probability(short).probability / whole).toBeCloseTo(50 / 52, 10);
  expect(scorer.probability(long).probability / whole).toBeCloseTo(2 / 52, 10);
  expect(scorer.probability(long).seen).toEqual(short);
  expect(scorer.probability(unseen)).toMatchObject({ probability: 0, unknown: [unseen.frame] });
  expect(scorer.posterior(unseen).clusterProb).toEqual(Float64Array.of(1));
});

test('runs are compared only on tokens of which they see the same slots', () => {
  const measure = heldOutMeasure(collectTuples([short, long]));
  const scores = [run, train({ frames: 500 })].map((each) => measure.score(each));
  expect(measure.judge(scores.slice(0, 1))).toMatchObject([{ comparedTokens: 2, shortenedTokens: 1 }]);
  expect(measure.judge(scores)[0]).toMatchObject({ scoredTokens: 2, comparedTokens: 1, shortenedTokens: 0 });
  expect(pseudoWord(run.model, run.tuples, [[long, { ...long, verb: 'say' }]]).right).toBe(1);
});

test('an entry says what the filters took from its verb, or that its run does not tell', () => {
  const filtered = train({ minCount: 3 });
  expect(verbEntry(filtered, 'go').leftOut).toBe(0);
  expect(ENTRY_WRITERS.html(namedEntry(filtered, 'eat', {}))).toContain(
    '50 tokens; the filters left out 2 more',
  );
  expect(verbEntry({ ...filtered, data: null }, 'eat').leftOut).toBeNull();
});
