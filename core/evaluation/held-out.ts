import { sum } from '../corpus/totals.ts';
import type { Tuple, Tuples } from '../corpus/tuples.ts';
import { indexOfEach } from '../model/head-probs.ts';
import { verbFrameJoint, verbMarginals, verbNumbers } from '../model/joint.ts';
import type { Model } from '../model/model.ts';
import { ownCountsOf } from '../model/own-counts.ts';
import { RunScorer } from '../model/run-scorer.ts';
import { bareRun, type Run } from '../run/run.ts';
import { listTuples, overlapOf } from './overlap.ts';
import { byMeans, type Paired } from './paired.ts';
import { type Interval, weightedMean } from './statistics.ts';
import { groupsOf } from './tally.ts';

export interface HeldOut {
  /** The mean of −log2 p over the compared tokens; null where there are none. */
  bits: number | null;
  interval: Interval | null;
  /** 2 to the power of `bits`. */
  perplexity: number | null;
  /** Without the verbs' own counts, and the whole against that. Null for a run that scores by its clusters anyway. */
  clustersOnly: { bits: number | null; interval: Interval | null; paired: Paired } | null;
  /** The bits of the same model with its clusters merged into one. */
  baseline: number | null;
  baselineInterval: Interval | null;
  tokens: number;
  /** The tokens to which the model gives a probability above 0. */
  scoredTokens: number;
  scoredShare: number;
  /** The tokens that all runs which are judged together score, with the same slots open. */
  comparedTokens: number;
  /** Those of them that lose an oblique of a rare frame, which then counts as open. */
  shortenedTokens: number;
  /** See `Overlap`. Both are null where the model holds no tuples. */
  seenShare: number | null;
  trainedOnTest: boolean | null;
  frames: {
    frame: string;
    tokens: number;
    bits: number | null;
    clustersOnly: number | null;
    baseline: number | null;
  }[];
}

/** `open` names the frame that the model sees, and the slots that it leaves open there. Null for a tuple of probability 0. */
type Cost = {
  bits: number;
  clustersOnly: number;
  baseline: number;
  open: string;
  isShortened: boolean;
} | null;

/** For a model's clusters alone, without a look at what it was trained on. */
export function heldOut(model: Model, tuples: Tuples): HeldOut {
  const measure = heldOutMeasure(tuples);
  return measure.judge([measure.score(bareRun(model))])[0];
}

/** `rest` is the training part of the split that `tuples` come from, if it is known. */
export function heldOutMeasure(tuples: Tuples, rest?: Tuples) {
  const test = listTuples(tuples);
  const tokensOf = (rows: number[]) => sum(rows.map((row) => test[row].count));
  const score = (run: Run) => ({
    costs: costsOf(run, test),
    overlap: overlapOf(run, test, rest),
    hasOwnCounts: ownCountsOf(run) !== null,
  });
  type Scores = ReturnType<typeof score>;
  const rows = [...test.keys()];
  const scoredByAll = (all: Scores[]) =>
    rows.filter((row) => all.every(({ costs }) => costs[row] && costs[row].open === all[0].costs[row]?.open));
  const pairedOn = (part: number[], difference: (row: number) => number) =>
    byMeans(
      part.map(difference),
      part.map((row) => test[row].count),
    );

  function judge(all: Scores[]): HeldOut[] {
    const compared = scoredByAll(all);
    const frames = groupsOf(compared, (row) => test[row].frame);
    return all.map(({ costs, overlap, hasOwnCounts }) => {
      const meanOf = (part: number[], key: 'bits' | 'clustersOnly' | 'baseline') =>
        weightedMean(
          part.map((row) => costs[row]![key]),
          part.map((row) => test[row].count),
        );
      const [own, merged] = [meanOf(compared, 'bits'), meanOf(compared, 'baseline')];
      const alone = meanOf(compared, 'clustersOnly');
      const gain = pairedOn(compared, (row) => costs[row]!.bits - costs[row]!.clustersOnly);
      const scoredTokens = tokensOf(rows.filter((row) => costs[row]));
      return {
        bits: own.mean,
        interval: own.interval,
        perplexity: own.mean === null ? null : 2 ** own.mean,
        clustersOnly: hasOwnCounts ? { bits: alone.mean, interval: alone.interval, paired: gain } : null,
        baseline: merged.mean,
        baselineInterval: merged.interval,
        tokens: tokensOf(rows),
        scoredTokens,
        scoredShare: scoredTokens / tokensOf(rows),
        comparedTokens: tokensOf(compared),
        shortenedTokens: tokensOf(compared.filter((row) => costs[row]!.isShortened)),
        seenShare: overlap && overlap.seenShare,
        trainedOnTest: overlap && overlap.trainedOnTest,
        frames: frames
          .map(([frame, part]) => ({
            frame,
            tokens: tokensOf(part),
            bits: meanOf(part, 'bits').mean,
            clustersOnly: hasOwnCounts ? meanOf(part, 'clustersOnly').mean : null,
            baseline: meanOf(part, 'baseline').mean,
          }))
          .sort((a, b) => b.tokens - a.tokens),
      };
    });
  }
  return {
    score,
    judge,
    pair: (first: Scores, second: Scores) =>
      pairedOn(scoredByAll([first, second]), (row) => first.costs[row]!.bits - second.costs[row]!.bits),
    areAlike: (first: Scores, second: Scores) =>
      rows.every((row) => first.costs[row]?.open === second.costs[row]?.open),
    lowerIsBetter: true,
  };
}

/** The baseline is p(v) · p(f) · Πi p(ai | f, i), each summed over the clusters. */
function costsOf(run: Run, test: Tuple[]): Cost[] {
  const { model } = run;
  const scorer = new RunScorer(run);
  const verbs = verbNumbers(model);
  const frames = indexOfEach(model.frames.map(({ name }) => name));
  return test.map((tuple) => {
    const { probability, seen } = scorer.probability(tuple);
    if (probability === 0) return null;
    const [verb, frame] = [verbs.get(tuple.verb)!, frames.get(seen.frame)!];
    const withFrame = verbFrameJoint(model, null, frame);
    const ofFrame = sum(withFrame);
    let merged = ofFrame * verbMarginals(model)[verb] * scorer.frameShare(tuple);
    const open = [seen.frame];
    seen.heads.forEach((head, slot) => {
      const probs = scorer.ofModel.headProbs(frame, slot, head);
      if (typeof probs === 'string') open.push(String(slot));
      else merged *= withFrame.reduce((p, own, c) => p + own * probs[c], 0) / ofFrame;
    });
    return {
      bits: -Math.log2(probability),
      clustersOnly: -Math.log2(scorer.ofModel.probability(seen).probability * scorer.frameShare(tuple)),
      baseline: -Math.log2(merged),
      open: open.join(),
      isShortened: seen !== tuple,
    };
  });
}
