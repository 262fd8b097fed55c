import { sampleCorrelation, sampleRankCorrelation } from 'simple-statistics';
import { placesOf } from '../analysis/scope.ts';
import { nounFit, scorerOf } from '../analysis/words/noun-fit.ts';
import { isNews, readHead, readVerb, type Rereading } from '../analysis/words/typed-words.ts';
import { cached } from '../base/cached.ts';
import { UserError } from '../base/user-error.ts';
import { isNoun } from '../corpus/totals.ts';
import { slotNames, type Tuples } from '../corpus/tuples.ts';
import { foldedWord } from '../hierarchy/words.ts';
import { ownCountsOf } from '../model/own-counts.ts';
import type { Run } from '../run/run.ts';
import type { Rating } from './gold-tables.ts';
import { verbFinder } from './known-verbs.ts';
import { type NounProperties, propertiesOfTuples } from './noun-properties.ts';
import { byJackknife, dealt, jackknifed, type Paired } from './paired.ts';
import type { SecondOrderOptions } from './second-order-options.ts';
import { SecondOrderModel } from './second-order.ts';
import { type Interval, spearmanInterval } from './statistics.ts';
import { addToRow, groupsOf, type Tally } from './tally.ts';

const JACKKNIFE_GROUPS = 20;

/** Each is null where there are under three pairs, or one side never varies. */
export interface Correlation {
  spearman: number | null;
  interval: Interval | null;
  pearson: number | null;
  /** With the logarithm of each score. A score of 0 or less counts as half the lowest one above. */
  logPearson: number | null;
}

interface Correlations extends Correlation {
  /** The pairs that all runs score which are judged together. */
  comparedPairs: number;
  /** Without the verbs' own counts. Null for a run that scores by its clusters anyway. */
  clustersOnly: Correlation | null;
  /** Of how often training has the noun in the verb's slot. Like the next, null where the model holds no tuples. */
  baseline: Correlation | null;
  secondOrder: Correlation | null;
}

export interface Ratings extends Correlations {
  pairs: number;
  /** The share of the pairs whose verb, slot and noun the model knows. */
  scoredShare: number;
  /** The compared pairs that occur in training. The report's protocol leaves none. Null without tuples. */
  seen: number | null;
  /** Names and inflected forms, each once, with what they were scored as. */
  reread: Rereading[];
  /** The whole against `clustersOnly`. */
  gain: Paired | null;
  relations: (Correlations & { relation: string })[];
  /** The compared pairs, with p(noun | verb, slot). */
  points: (Rating & { fit: number; count: number | null })[];
}

export interface RatingsOptions extends SecondOrderOptions {
  /** Takes no name as a placeholder, and no form as its lemma. */
  literal?: boolean;
}

/** Without `properties`, the second-order model takes them from each run's tuples. */
export function ratingsMeasure(ratings: Rating[], options: RatingsOptions, properties?: NounProperties) {
  function score(run: Run) {
    const { model, tuples } = run;
    const { pairs, reread } = inTermsOf(run, ratings, options.literal);
    const own = ownCountsOf(run);
    const fitsBy = (counts: typeof own) =>
      pairs.map(({ verb, relation, noun }) => nounFit(model, verb, relation, noun, counts)?.fit ?? 0);
    return {
      reread,
      fits: fitsBy(own),
      alone: own && fitsBy(null),
      rivals:
        tuples &&
        rivalScores(tuples, pairs, new SecondOrderModel(properties ?? propertiesOfTuples(tuples), options)),
    };
  }

  type Scores = ReturnType<typeof score>;
  const scoredByAll = (all: Scores[]) =>
    [...ratings.keys()].filter((row) => all.every(({ fits }) => fits[row] > 0));
  // A verb's pairs rise and fall together, so they are left out together.
  const spearmanOn = cached(4, (fits: number[], rows: number[]) => {
    const byVerb = groupsOf(rows, (row) => foldedWord(ratings[row].verb)).map(([, own]) => own);
    return jackknifed(dealt(byVerb, JACKKNIFE_GROUPS), (part) =>
      correlation(
        sampleRankCorrelation,
        part.map((row) => fits[row]),
        part.map((row) => ratings[row].rating),
      ),
    );
  });
  const pairedOn = (rows: number[], first: number[], second: number[]) =>
    byJackknife(spearmanOn(first, rows), spearmanOn(second, rows), rows.length);

  function judge(all: Scores[]): Ratings[] {
    const compared = scoredByAll(all);
    return all.map(({ fits, alone, rivals, reread }) => {
      function correlationsOn(rows: number[]): Correlations {
        const against = (scores: number[]) =>
          correlate(
            rows.map((row) => scores[row]),
            rows.map((row) => ratings[row].rating),
          );
        return {
          ...against(fits),
          comparedPairs: rows.length,
          clustersOnly: alone && against(alone),
          baseline: rivals && against(rivals.counts),
          secondOrder: rivals && against(rivals.secondOrder),
        };
      }
      return {
        ...correlationsOn(compared),
        pairs: ratings.length,
        scoredShare: fits.filter((fit) => fit > 0).length / ratings.length,
        seen: rivals && compared.filter((row) => rivals.counts[row] > 0).length,
        reread,
        gain: alone && pairedOn(compared, fits, alone),
        relations: groupsOf(compared, (row) => ratings[row].relation).map(([relation, rows]) => ({
          relation,
          ...correlationsOn(rows),
        })),
        points: compared.map((row) => ({
          ...ratings[row],
          fit: fits[row],
          count: rivals && rivals.counts[row],
        })),
      };
    });
  }
  return {
    score,
    judge,
    pair: (first: Scores, second: Scores) => pairedOn(scoredByAll([first, second]), first.fits, second.fits),
    areAlike: (first: Scores, second: Scores) =>
      first.fits.every((fit, row) => fit > 0 === second.fits[row] > 0),
  };
}

/** With the run's spelling of each word. LSC data does not name its one slot, so any one relation is it. */
function inTermsOf(run: Run, ratings: Rating[], literal = false): { pairs: Rating[]; reread: Rereading[] } {
  const { model } = run;
  const slots = new Set(model.frames.flatMap(({ name }) => slotNames(name)));
  const relations = [...new Set(ratings.map(({ relation }) => relation))];
  const isUnnamed = slots.size === 1 && slots.has('arg1') && relations.length === 1;
  if (!isUnnamed && !relations.some((relation) => slots.has(relation))) {
    throw new UserError(
      `The ratings are of ${relations.slice(0, 5).join(', ')}, and the model has no such slot. ` +
        `Its slots include ${[...slots].slice(0, 8).join(', ')}.`,
    );
  }
  const findVerb = verbFinder(model);
  const reread = new Map<string, Rereading>();
  const pairs = ratings.map((pair) => {
    const relation = isUnnamed ? 'arg1' : pair.relation;
    if (literal) return { ...pair, verb: model.verbs[findVerb(pair.verb) ?? -1] ?? pair.verb, relation };
    const knows = (head: string) =>
      placesOf(model, { slot: relation }).some(
        ({ frame, slot }) => scorerOf(model).headProbs(frame, slot, head) !== 'unknown',
      );
    const verb = { typed: pair.verb, read: readVerb(run, pair.verb) };
    const noun = readHead(run, pair.noun, { slot: relation, knows });
    for (const word of [verb, noun].filter(isNews)) reread.set(`${word.typed} ${word.read}`, word);
    return { ...pair, verb: verb.read, relation, noun: noun.read };
  });
  return { pairs, reread: [...reread.values()] };
}

function rivalScores(tuples: Tuples, pairs: Rating[], rival: SecondOrderModel) {
  const words = new Set(tuples.words);
  const counts = pairs.map(() => 0);
  const secondOrder = [...counts];
  for (const [relation, rows] of groupsOf([...pairs.keys()], (row) => pairs[row].relation)) {
    const fillers = fillersOf(tuples, relation);
    const describe = rival.describer(fillers);
    for (const [verb, own] of groupsOf(rows, (row) => pairs[row].verb)) {
      const fitOf = rival.fitTo(describe(verb));
      for (const row of own) {
        const noun = words.has(pairs[row].noun) ? pairs[row].noun : foldedWord(pairs[row].noun);
        counts[row] = fillers.get(verb)?.get(noun) ?? 0;
        secondOrder[row] = fitOf(noun);
      }
    }
  }
  return { counts, secondOrder };
}

/** By verb and then by noun, over all frames with the slot. */
function fillersOf(
  { verbs, frames, words, count, verb, frame, firstHead, heads }: Tuples,
  slot: string,
): Tally {
  const places = frames.map((name) => slotNames(name).flatMap((each, i) => (each === slot ? [i] : [])));
  const fillers: Tally = new Map();
  count.forEach((tokens, row) => {
    for (const place of places[frame[row]]) {
      const noun = words[heads[firstHead[row] + place]];
      if (isNoun(noun)) addToRow(fillers, verbs[verb[row]], noun, tokens);
    }
  });
  return fillers;
}

function correlation(measure: typeof sampleCorrelation, scores: number[], ratings: number[]): number | null {
  const varies = (values: number[]) => values.length > 2 && values.some((value) => value !== values[0]);
  return varies(scores) && varies(ratings) ? measure(scores, ratings) : null;
}

function correlate(scores: number[], ratings: number[]): Correlation {
  const by = (measure: typeof sampleCorrelation, values: number[]) => correlation(measure, values, ratings);
  const floor =
    scores.reduce((lowest, score) => (score > 0 ? Math.min(lowest, score) : lowest), Infinity) / 2;
  const spearman = by(sampleRankCorrelation, scores);
  return {
    spearman,
    interval: spearman === null ? null : spearmanInterval(spearman, scores.length),
    pearson: by(sampleCorrelation, scores),
    logPearson: by(
      sampleCorrelation,
      scores.map((score) => Math.log10(Math.max(score, floor))),
    ),
  };
}
