import { mean } from 'simple-statistics';
import { OTHER, readingsOf } from '../analysis/readings/readings.ts';
import { holdsTuples, type Trained } from '../analysis/scope.ts';
import { stretchesOf } from '../analysis/stretches.ts';
import { tally } from '../base/tally.ts';
import { UserError } from '../base/user-error.ts';
import { type Tuple, tupleAt } from '../corpus/tuples.ts';
import { posteriorsOf } from '../model/table-posteriors.ts';
import type { Measure } from './measure.ts';
import { adjustedMutualInformation } from './mutual-information.ts';
import { byCredits } from './paired.ts';
import type { Interval } from './statistics.ts';
import { commonest, groupsOf } from './tally.ts';

const LEAST_TOKENS = 30;
const MOST_OF_ONE_SENSE = 0.9;
const AUXILIARIES = ['be', 'have', 'do'];

/** A tagged verb. Where its arguments are coordinated, its first tuple speaks for it. */
export interface SenseToken {
  sense: string;
  tuple: Tuple;
}

interface Placed {
  reading: string;
  cluster: number;
  /** Its verb's, without "other". */
  readings: number;
}

/** [token] Null for one whose tuple the run does not hold. */
type Places = (Placed | null)[];

interface Agreement {
  /** Adjusted mutual information with the gold senses. */
  ami: number;
  /** The same for each token's likeliest cluster, and for its frame. */
  clusters: number;
  frames: number;
}

/** Means over verbs. */
export interface ReadingAgreement extends Agreement {
  interval: Interval | null;
  readingsPerVerb: number;
  /** The share of the compared tokens that are in no reading. */
  otherShare: number;
  verbs: number;
  tokens: number;
  /** Of the tokens of verbs that could be compared, those whose tuples every run holds. */
  scoredShare: number;
  /** In alphabetical order. */
  byVerb: (Agreement & { verb: string; tokens: number; senses: number; readings: number })[];
}

/** Verbs with enough tokens, and more than one sense worth finding. */
function byTestedVerb<Token extends SenseToken>(tokens: Token[]): [string, Token[]][] {
  const isMixed = (its: Token[]) =>
    commonest(tally(its.map(({ sense }) => sense)))![1] <= MOST_OF_ONE_SENSE * its.length;
  return groupsOf(tokens, ({ tuple }) => tuple.verb)
    .filter(([verb, its]) => !AUXILIARIES.includes(verb) && its.length >= LEAST_TOKENS && isMixed(its))
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

function placeTokens(run: Trained, verb: string, tokens: SenseToken[], clusters: Int32Array): Places {
  const keyOf = ({ frame, heads }: Tuple) => [frame, ...heads].join(' ');
  const bounds = stretchesOf(run.tuples).byVerb.get(verb) ?? [];
  const rows = new Map<string, number>();
  for (let at = 0; at < bounds.length; at += 2)
    for (let row = bounds[at]; row < bounds[at + 1]; row++) rows.set(keyOf(tupleAt(run.tuples, row)), row);
  const own = readingsOf(run, verb);
  const readings = own.readings.filter(({ id }) => id !== OTHER).length;
  return tokens.map(({ tuple }) => {
    const row = rows.get(keyOf(tuple));
    return row === undefined ? null : { reading: own.ofRow(row).id, cluster: clusters[row], readings };
  });
}

function agreementOf(
  tokens: { sense: string; at: number }[],
  placed: Places,
  key: 'reading' | 'cluster',
): number {
  return adjustedMutualInformation(
    tokens.map(({ sense }) => sense),
    tokens.map(({ at }) => placed[at]![key]),
  );
}

function meanInterval(values: number[]): Interval | null {
  if (values.length < 2) return null;
  const centre = mean(values);
  const reach = 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
  return [centre - reach, centre + reach];
}

/** How well readings divide each verb's tokens as its gold senses do. Readings never see a sense. */
export function readingsMeasure(tagged: SenseToken[]): Measure<Places, ReadingAgreement> {
  const verbs = byTestedVerb(tagged);
  const tokens = verbs.flatMap(([, its]) => its);
  const criteria = `${LEAST_TOKENS} tagged tokens whose commonest sense has at most ${100 * MOST_OF_ONE_SENSE}%`;
  if (verbs.length === 0) throw new UserError(`No verb of that corpus has ${criteria}.`);
  const sharedBy = (all: Places[]) =>
    tokens.flatMap((token, at) => (all.every((placed) => placed[at]) ? [{ ...token, at }] : []));
  return {
    score(run) {
      if (!holdsTuples(run))
        throw new UserError('This model holds no tuples, so its readings divide no tokens.');
      const clusters = posteriorsOf(run).likeliestClusters();
      return verbs.flatMap(([verb, its]) => placeTokens(run, verb, its, clusters));
    },

    judge(all) {
      const shared = sharedBy(all);
      const tested = byTestedVerb(shared);
      if (tested.length === 0 && all.length > 1) return [];
      if (tested.length === 0)
        throw new UserError(
          `No verb has ${criteria} among the model’s own tuples. Train with the tagged corpus in the data.`,
        );
      const compared = tested.flatMap(([, its]) => its);
      return all.map((placed) => {
        const byVerb = tested.map(([verb, its]) => {
          const senses = its.map(({ sense }) => sense);
          return {
            verb,
            tokens: its.length,
            senses: new Set(senses).size,
            readings: placed[its[0].at]!.readings,
            ami: agreementOf(its, placed, 'reading'),
            clusters: agreementOf(its, placed, 'cluster'),
            frames: adjustedMutualInformation(
              senses,
              its.map(({ tuple }) => tuple.frame),
            ),
          };
        });
        const meanOf = (key: keyof Agreement | 'readings') => mean(byVerb.map((each) => each[key]));
        return {
          ami: meanOf('ami'),
          interval: meanInterval(byVerb.map(({ ami }) => ami)),
          clusters: meanOf('clusters'),
          frames: meanOf('frames'),
          readingsPerVerb: meanOf('readings'),
          otherShare: mean(compared.map(({ at }) => Number(placed[at]!.reading === OTHER))),
          verbs: tested.length,
          tokens: compared.length,
          scoredShare: shared.length / tokens.length,
          byVerb,
        };
      });
    },

    pair(first, second) {
      const tested = byTestedVerb(sharedBy([first, second]));
      const [a, b] = [first, second].map((placed) =>
        tested.map(([, its]) => agreementOf(its, placed, 'reading')),
      );
      return byCredits(a, b);
    },

    areAlike: (first, second) => first.every((placed, at) => !placed === !second[at]),
  };
}
