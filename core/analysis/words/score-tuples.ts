import { setImmediate } from 'node:timers/promises';
import { UserError } from '../../base/user-error.ts';
import type { TupleKey } from '../../corpus/find-rows.ts';
import { sum } from '../../corpus/totals.ts';
import { lookUp } from '../../hierarchy/look-up.ts';
import { ownCountsOf } from '../../model/own-counts.ts';
import { type Factors, RunScorer } from '../../model/run-scorer.ts';
import type { Run } from '../../run/run.ts';
import { highest } from '../highest.ts';
import { normalised } from '../mixture.ts';
import { mixedPreference } from '../preference.ts';
import { usesOf } from '../scope-tuples.ts';
import { holdsTuples, type Trained } from '../scope.ts';
import { type Sense, sensesOf } from './concepts.ts';
import { type NounFit, nounFit, scorerOf } from './noun-fit.ts';
import { stimuliOf } from './typed-list.ts';
import { readTyped, type Typed } from './typed-tuple.ts';
import { describeRereadings } from './typed-words.ts';

const MOST_LINES = 5000;
const LINES_BETWEEN_PAUSES = 8;
const MOST_CLUSTERS = 3;
const LEAST_CLUSTER_SHARE = 0.01;
/** Lighter clusters are left out of the weighing of senses. */
const LEAST_SENSE_WEIGHT = 1e-4;

export interface ScoredHead extends NounFit {
  slot: string;
  noun: string;
  /** How often the verb has this noun in this slot, in any frame. Null where the run holds no tuples. */
  observed: number | null;
  /** Its likeliest sense in this tuple. Null without a hierarchy. */
  sense: (Sense & { share: number }) | null;
}

export interface ScoredTuple extends TupleKey {
  /** The joint probability. An open slot has the factor 1. */
  probability: number;
  /** The probability is their product, times `frameShare`. */
  factors: Factors;
  /** Below 1 where rare frames were shortened to this one, and take a part of its probability. */
  frameShare: number;
  /** An open slot matches any head. Null where the run holds no tuples. */
  observed: number | null;
  /** The slots that are not open. */
  filled: ScoredHead[];
  /** The likeliest, by p(c | tuple). */
  clusters: { cluster: number; share: number }[];
  /** The frame, with its open slots in brackets. Only tuples of one group are ranked against each other. */
  group: string;
  /** From 1. Equal tuples share a rank. */
  rank: number;
}

/** The joint probability, or the summed PMI of the filled slots. */
export type RankBy = 'probability' | 'pmi';

interface TypedLine {
  line: number;
  text: string;
  /** Which words were taken as others or left out; '' for none. */
  reread: string;
  /** A number that was pasted with it. */
  rating: number | null;
}

export type ScoredLine = TypedLine & ({ score: ScoredTuple } | { fault: string });

/** One result for each line that is neither blank, a comment nor a header, in the order typed. */
export async function scoreTuples(run: Run, list: string, rankBy: RankBy): Promise<ScoredLine[]> {
  const lines = stimuliOf(list, 'The list');
  if (lines.length > MOST_LINES) {
    throw new UserError(
      `The list has more than ${MOST_LINES.toLocaleString('en')} lines. Score it in parts.`,
    );
  }
  const results: ScoredLine[] = [];
  const groups = new Map<string, ScoredTuple[]>();
  for (const { words, ...line } of lines) {
    const typed: Typed = typeof words === 'string' ? readTyped(run, words) : words;
    const each = { ...line, reread: describeRereadings(typed.reread ?? []) };
    const score = 'fault' in typed ? null : scoreTuple(run, typed.tuple);
    if (score && !groups.get(score.group)?.push(score)) groups.set(score.group, [score]);
    const fault = 'fault' in typed ? typed.fault : 'no cluster of this run can generate it';
    if (results.push(score ? { ...each, score } : { ...each, fault }) % LINES_BETWEEN_PAUSES === 0)
      await setImmediate();
  }
  const measure = ({ probability, filled }: ScoredTuple) =>
    rankBy === 'pmi' ? sum(filled.map(({ pmi }) => pmi)) : probability;
  for (const group of groups.values()) {
    group.sort((a, b) => measure(b) - measure(a));
    group.forEach((score, at) => {
      score.rank = at > 0 && measure(group[at - 1]) === measure(score) ? group[at - 1].rank : at + 1;
    });
  }
  return results;
}

function scoreTuple(run: Run, tuple: TupleKey): ScoredTuple | null {
  const { model } = run;
  const { verb, heads } = tuple;
  const scorer = scorerOf(model);
  const { clusterProb } = scorer.posterior(tuple);
  const whole = new RunScorer(run, scorer);
  const factors = whole.factors(tuple);
  if (!clusterProb || !factors) return null;
  const frame = model.frames.findIndex(({ name }) => name === tuple.frame);
  const { slots } = model.frames[frame];
  const probs = heads.map((head, position) => scorer.headProbs(frame, position, head));

  const filled = slots.flatMap((slot, position): ScoredHead[] => {
    const [noun, headProbs] = [heads[position], probs[position]];
    const fit = nounFit(model, verb, slot.name, noun, ownCountsOf(run));
    if (typeof headProbs === 'string' || !fit) return [];
    let sense = null;
    if (slot.kind === 'nominal' && model.prior) {
      // Each cluster's walk is weighted so that, at this noun, it carries the cluster's posterior.
      const parts = Array.from(clusterProb, (share, cluster) => ({
        slot,
        cluster,
        weight: share / headProbs[cluster],
      }));
      const telling = parts.filter(({ cluster }) => clusterProb[cluster] >= LEAST_SENSE_WEIGHT);
      const { hierarchy, p } = mixedPreference(model.prior, normalised(telling));
      sense = sensesOf(hierarchy, p, lookUp(hierarchy, noun))[0];
    }
    const head = { slot: slot.name, noun };
    return [{ ...head, ...fit, sense, observed: holdsTuples(run) ? count(run, { verb }, [head]) : null }];
  });
  return {
    ...tuple,
    probability: whole.probability(tuple).probability,
    factors,
    frameShare: whole.frameShare(tuple),
    observed: holdsTuples(run)
      ? count(
          run,
          tuple,
          heads.flatMap((noun, slot) => (typeof probs[slot] === 'string' ? [] : [{ slot, noun }])),
        )
      : null,
    filled,
    clusters: highest(clusterProb, MOST_CLUSTERS)
      .map((cluster) => ({ cluster, share: clusterProb[cluster] }))
      .filter(({ share }, rank) => rank === 0 || share >= LEAST_CLUSTER_SHARE),
    group: slots.map(({ name }, position) => (probs[position] === 'open' ? `[${name}]` : name)).join(':'),
    rank: 0,
  };
}

function count(
  run: Trained,
  scope: { verb: string; frame?: string },
  heads: { slot: string | number; noun: string }[],
) {
  const [first = usesOf(run, scope), ...others] = heads.map((head) => usesOf(run, { ...scope, ...head }));
  const rows = others.map((uses) => new Set(uses.map(({ row }) => row)));
  return sum(first.map(({ row }) => (rows.every((each) => each.has(row)) ? run.tuples.count[row] : 0)));
}
