import { sum } from '../corpus/totals.ts';
import type { Tuple, Tuples } from '../corpus/tuples.ts';
import type { Model } from '../model/model.ts';
import { shorteningOf } from '../model/modelled.ts';
import { ownCountsOf, type ScoringRun } from '../model/own-counts.ts';
import { RunScorer } from '../model/run-scorer.ts';
import { TupleScorer } from '../model/scorer.ts';
import { lscRival, withFrameArgument } from './lsc-rival.ts';
import { type Credited, type Measure, onEveryItem } from './measure.ts';
import { countsIn } from './overlap.ts';
import { byCredits, type Rival, rivalOf } from './paired.ts';
import { type Interval, shareInterval } from './statistics.ts';
import { addToRow, groupsOf, type Tally } from './tally.ts';

/** A real tuple, and the same with one word swapped. Each pair counts once, whatever its frequency. */
export type PseudoPair = [real: Tuple, confounder: Tuple];

export interface PseudoWord {
  pairs: number;
  right: number;
  wrong: number;
  ties: number;
  /** From 0 to 1, with ties counted half. */
  accuracy: number;
  interval: Interval;
  /** The share of the pairs in which the model can score at least one tuple. The rest are ties. */
  scoredShare: number;
  /** Without the verbs' own counts. Null for a run that scores by its clusters anyway. */
  clustersOnly: Rival | null;
  /** LSC with the frame as an argument, if it was asked for. */
  lsc: Rival | null;
  /** The accuracy of the training counts alone. This and the next three are null where the model holds no tuples. */
  baseline: number | null;
  baselineInterval: Interval | null;
  /** The two-sided sign test of the model against the baseline. */
  pValue: number | null;
  /** Pairs whose real tuple occurs in training. A fair test has none. */
  seen: number | null;
  frames: { frame: string; pairs: number; accuracy: number; baseline: number | null }[];
}

type Scores = Credited<PseudoWord>;

/** Pseudo-word disambiguation, as in the report's section 2.2.2, by a model's clusters alone. */
export function pseudoWord(model: Model, training: Tuples | null, pairs: PseudoPair[]): PseudoWord {
  return scoresOf({ model, tuples: training }, pairs).result;
}

function scoresOf(
  run: ScoringRun,
  pairs: PseudoPair[],
  relevantSlots?: string[] | null,
  lsc?: Model,
): Scores {
  const { model, tuples: training } = run;
  const scorer = new RunScorer(run);
  const shortening = training && shorteningOf({ model, tuples: training });
  // Neither verb decides how a rare frame is shortened, so that both tuples keep the same slots.
  const seen = pairs.map((pair) => pair.map((tuple) => shortening?.tuple(tuple, null) ?? tuple));
  const probabilities = seen.map((pair) => pair.map((tuple) => scorer.inModelFrame(tuple).probability));
  const own = probabilities.map(creditOf);
  const rival = (other: TupleScorer, tuples: Tuple[][]) =>
    rivalOf(
      own,
      tuples.map((pair) => creditOf(pair.map((tuple) => other.probability(tuple).probability))),
    );
  const counted = training && byCounts(training, pairs).map(creditOf);
  const rows = [...pairs.keys()];
  const count = (holds: (row: number) => boolean) => rows.filter(holds).length;
  const meanOf = (credits: number[], part = rows) => sum(part.map((row) => credits[row])) / part.length;
  const reals = pairs.map(([real]) => real);
  const result = {
    pairs: pairs.length,
    right: count((row) => own[row] === 1),
    wrong: count((row) => own[row] === 0),
    ties: count((row) => own[row] === 0.5),
    accuracy: meanOf(own),
    interval: shareInterval(meanOf(own), pairs.length),
    scoredShare: count((row) => sum(probabilities[row]) > 0) / pairs.length,
    clustersOnly: ownCountsOf(run) && rival(scorer.ofModel, seen),
    lsc: lsc
      ? rival(
          new TupleScorer(lsc),
          pairs.map((pair) => pair.map(withFrameArgument)),
        )
      : null,
    baseline: counted && meanOf(counted),
    baselineInterval: counted && shareInterval(meanOf(counted), pairs.length),
    pValue: counted && byCredits(own, counted).pValue,
    seen: training && countsIn(training, reals, relevantSlots).filter(Boolean).length,
    frames: groupsOf(rows, (row) => reals[row].frame).map(([frame, part]) => ({
      frame,
      pairs: part.length,
      accuracy: meanOf(own, part),
      baseline: counted && meanOf(counted, part),
    })),
  };
  return { result, credits: own };
}

/** Every pair counts for every run, so each is judged alone. LSC's pairs take their frame from the model. */
export function pseudoWordMeasure(
  pairsFor: (frames: string[]) => PseudoPair[],
  withLsc = false,
): Measure<Scores, PseudoWord> {
  return {
    ...onEveryItem<PseudoWord>(),
    score(run) {
      const pairs = pairsFor(run.model.frames.map(({ name }) => name));
      return scoresOf(run, pairs, run.settings?.relevantSlots, withLsc ? lscRival(run) : undefined);
    },
  };
}

function creditOf([real, confounder]: number[]): number {
  return (Math.sign(real - confounder) + 1) / 2;
}

/**
 * The report's figure 2.2: the verb seen more often in the frame. Where neither was seen in it, the figure
 * takes the commoner verb, which is the confounder by its making. We call that a tie.
 */
function byCounts({ verbs, frames, count, verb, frame }: Tuples, pairs: PseudoPair[]): number[][] {
  const counts: Tally = new Map();
  count.forEach((tokens, row) => addToRow(counts, frames[frame[row]], verbs[verb[row]], tokens));
  return pairs.map((pair) => pair.map((tuple) => counts.get(tuple.frame)?.get(tuple.verb) ?? 0));
}
