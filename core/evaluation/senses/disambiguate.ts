import { UserError } from '../../base/user-error.ts';
import { UNPINNED } from '../../corpus/tuples.ts';
import type { Model } from '../../model/model.ts';
import type { Run } from '../../run/run.ts';
import { lscRival, withFrameArgument } from '../lsc-rival.ts';
import type { Credited } from '../measure.ts';
import { type Rival, rivalOf } from '../paired.ts';
import { type Interval, shareInterval, signTest } from '../statistics.ts';
import { groupsOf } from '../tally.ts';
import { type Clustered, type Label, SenseClassifier, withClusters } from './classifier.ts';
import type { Tagged } from './instances.ts';
import type { SenseOptions } from './options.ts';

export interface Senses {
  /** Every tagged test token counts. */
  tokens: number;
  accuracy: number;
  interval: Interval;
  /** The share of the tokens that the clusters decided. */
  scoredShare: number;
  /** The lemma's most frequent training sense, and wrong for an unseen lemma. */
  baseline: number;
  baselineInterval: Interval;
  /** The two-sided binomial test against that baseline. */
  pValue: number;
  /** The same for the verb with its particle and its frame: what counts can do with the same syntax. */
  frameBaseline: number;
  frameInterval: Interval;
  framePValue: number;
  /** LSC with the frame as an argument, if it was asked for. */
  lsc: Rival | null;
  /** Whether most test tokens stand in sentences that the classifier learned from. */
  trainedOnTest: boolean;
  /** Pins may have come from the tagged sentences, and then no fold is new to the model. */
  foldsWithPins: boolean;
  lemmas: { lemma: string; tokens: number; senses: number; accuracy: number; baseline: number }[];
}

/** A test token, with the answers of the classifier and of both baselines. */
export interface Answer {
  token: Tagged;
  label: Label | null;
  ofLemma: string | undefined;
  inFrame: string | undefined;
}

/** A number in place of `test` asks for cross-validation with that many folds. */
export function disambiguate(
  model: Model,
  training: Tagged[],
  test: Tagged[] | number,
  options: SenseOptions,
) {
  const learned = withClusters(model, training, options.threshold);
  if (typeof test !== 'number') return answer(learned, withClusters(model, test, options.threshold), options);
  if (training.length < test) throw new UserError(`${test} folds need at least ${test} tagged verbs.`);
  // Stretches of the text, since neighbouring sentences share their senses.
  const bound = (fold: number) => Math.round((fold * learned.length) / test);
  return Array.from({ length: test }, (_, fold) => {
    const [from, to] = [bound(fold), bound(fold + 1)];
    return answer([...learned.slice(0, from), ...learned.slice(to)], learned.slice(from, to), options);
  }).flat();
}

function answer(training: Clustered<Tagged>[], test: Clustered<Tagged>[], { scope }: SenseOptions): Answer[] {
  const classifier = new SenseClassifier(training, scope);
  return test.map((token) => ({
    token,
    label: classifier.label(token),
    ofLemma: classifier.commonestOfLemma(token),
    inFrame: classifier.commonestInFrame(token),
  }));
}

/** Verb sense disambiguation, as in the report's section 2.3.2. */
export function senses(...input: Parameters<typeof creditedSenses>): Senses {
  return creditedSenses(...input).result;
}

export function creditedSenses(
  run: Run,
  training: Tagged[],
  test: Tagged[] | number,
  options: SenseOptions & { lsc?: boolean },
): Credited<Senses> {
  const { model, tuples } = run;
  const answers = disambiguate(model, training, test, options);
  type Judge = (each: Answer) => boolean;
  const byModel: Judge = ({ token, label }) => label?.sense === token.sense;
  const byLemma: Judge = ({ token, ofLemma }) => ofLemma === token.sense;
  const byFrame: Judge = ({ token, inFrame }) => inFrame === token.sense;
  const share = (holds: Judge, part = answers) => part.filter(holds).length / part.length;
  const onlyBy = (one: Judge, other: Judge) => answers.filter((each) => one(each) && !other(each)).length;
  const against = (rival: Judge) => signTest(onlyBy(byModel, rival), onlyBy(rival, byModel));
  const learnedFrom = new Set(typeof test === 'number' ? [] : training.map(({ text }) => text));
  const creditsOf = (all: Answer[]) => all.map((each) => Number(byModel(each)));
  const credits = creditsOf(answers);

  function lsc(): Rival {
    const recast = (all: Tagged[]) =>
      all.map((each) => ({ ...each, tuples: each.tuples.map(withFrameArgument) }));
    const tested = typeof test === 'number' ? test : recast(test);
    return rivalOf(credits, creditsOf(disambiguate(lscRival(run), recast(training), tested, options)));
  }

  const result = {
    tokens: answers.length,
    accuracy: share(byModel),
    interval: shareInterval(share(byModel), answers.length),
    scoredShare: share(({ label }) => typeof label?.probability === 'number'),
    baseline: share(byLemma),
    baselineInterval: shareInterval(share(byLemma), answers.length),
    pValue: against(byLemma),
    frameBaseline: share(byFrame),
    frameInterval: shareInterval(share(byFrame), answers.length),
    framePValue: against(byFrame),
    lsc: options.lsc ? lsc() : null,
    trainedOnTest: share(({ token }) => learnedFrom.has(token.text)) > 0.5,
    foldsWithPins: typeof test === 'number' && Boolean(tuples?.pin.some((pin) => pin !== UNPINNED)),
    lemmas: groupsOf(answers, ({ token }) => token.lemma).map(([lemma, part]) => ({
      lemma,
      tokens: part.length,
      senses: new Set(part.map(({ token }) => token.sense)).size,
      accuracy: share(byModel, part),
      baseline: share(byLemma, part),
    })),
  };
  return { result, credits };
}
