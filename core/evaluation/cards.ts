import { describeRereadings } from '../analysis/words/typed-words.ts';
import { counted } from '../base/wording.ts';
import { displayWord } from '../hierarchy/words.ts';
import { type Card, type CardRow, formatDifference, formatP, formatValue, type Unit } from './card.ts';
import type { Classes, ClassScore } from './classes.ts';
import type { HeldOut } from './held-out.ts';
import { type Paired, type Rival, verdictOf, verdictWords } from './paired.ts';
import type { PseudoWord } from './pseudo-word.ts';
import type { Correlation, Ratings } from './ratings.ts';
import type { Senses } from './senses/disambiguate.ts';
import type { Retrieval } from './senses/target.ts';

const MODEL = 'Model';
const CLUSTERS_ALONE = 'Clusters alone';
const LSC = 'LSC, frame as argument';
const MOST_FREQUENT = 'Most frequent sense';
const UNCHECKED = 'The model holds no tuples, so whether it was trained on this test cannot be checked.';
const VERBS_SHOWN = 12;
const REREADINGS_SHOWN = 5;

const count = (value: number) => formatValue(value, 'count');
const share = (value: number) => formatValue(value, 'share');
const present = <Item>(...items: (Item | false | null)[]) =>
  items.filter((item): item is Item => Boolean(item));
const row = (name: string, value: number | null, interval: CardRow['interval']): CardRow => ({
  name,
  values: [value],
  interval,
});

const rivalRow = (name: string, rival: Rival | null) => rival && row(name, rival.accuracy, rival.interval);

const TESTS = {
  tokens: 'paired t-test by token',
  sign: 'sign test',
  verbs: 'paired jackknife over verbs',
};
const DIFFERENCE_UNITS = { bits: ' bits', share: ' points', index: '', count: '' };

/** A p-value never stands without its direction. */
function against(
  rival: string,
  paired: Pick<Paired, 'difference' | 'pValue'>,
  unit: Unit,
  test: string,
): string {
  const { difference, pValue } = paired;
  const by = `${formatDifference(difference, unit)}${DIFFERENCE_UNITS[unit]}`;
  if (pValue === null) return `There are too few items to test the model against ${rival}.`;
  const finding = verdictWords(verdictOf(difference, pValue, unit === 'bits'));
  return `The model ${finding} ${rival} (${by}; ${test}, p ${pValue < 0.001 ? '' : '= '}${formatP(pValue)}).`;
}

const ALONE = 'its clusters alone';

type BreakdownColumn<Part> = [name: string, cellOf: (part: Part) => string | number | null, unit?: Unit];

function breakdownOf<Part>(
  title: string,
  parts: Part[],
  wanted: (BreakdownColumn<Part> | null)[],
): Card['breakdown'] {
  const columns = present(...wanted);
  const rows = parts.map((part) => columns.map(([, cellOf]) => cellOf(part)));
  return { title, columns: columns.map(([name, , unit]) => ({ name, unit })), rows };
}

/** Other runs may have narrowed what is compared. */
function basis(scoredShare: number, all: number, compared: number, unit: string): string {
  const own = `The model can score ${share(scoredShare)} of ${count(all)} ${unit}.`;
  const isNarrowed = compared < scoredShare * all - 1e-6;
  return isNarrowed ? `${own} The figures rest on the ${count(compared)} that all compared runs score.` : own;
}

export function heldOutCard(result: HeldOut): Card {
  const { seenShare, trainedOnTest, clustersOnly } = result;
  return {
    columns: [{ name: 'Bits', unit: 'bits' }],
    test: TESTS.tokens,
    rows: present(
      row(MODEL, result.bits, result.interval),
      clustersOnly && row(CLUSTERS_ALONE, clustersOnly.bits, clustersOnly.interval),
      row('Without clusters', result.baseline, result.baselineInterval),
    ),
    coverage: result.scoredShare,
    notes: present(
      basis(result.scoredShare, result.tokens, result.comparedTokens, 'tokens'),
      result.perplexity !== null && `Its perplexity is ${count(Math.round(result.perplexity))}.`,
      result.shortenedTokens > 0 &&
        `${count(result.shortenedTokens)} of them have a rare frame, whose dropped obliques count as open slots.`,
      seenShare !== null && `${share(seenShare)} of the tokens repeat a tuple of its training data.`,
      clustersOnly && against(ALONE, clustersOnly.paired, 'bits', TESTS.tokens),
    ),
    warnings: present(
      trainedOnTest &&
        'The model seems to have been trained on these very tuples, so its figure is too good. It is no held-out figure.',
      trainedOnTest === null && UNCHECKED,
    ),
    trainedOnTest: trainedOnTest ?? false,
    breakdown: breakdownOf('By frame', result.frames, [
      ['Frame', (each) => each.frame],
      ['Tokens', (each) => each.tokens, 'count'],
      ['Bits', (each) => each.bits, 'bits'],
      clustersOnly && [CLUSTERS_ALONE, (each) => each.clustersOnly, 'bits'],
      ['Without clusters', (each) => each.baseline, 'bits'],
    ]),
  };
}

export function pseudoWordCard(result: PseudoWord): Card {
  const { pairs, right, wrong, ties, seen, clustersOnly, lsc, pValue } = result;
  const hasFrames = result.frames.length > 1;
  return {
    columns: [{ name: 'Accuracy', unit: 'share' }],
    test: TESTS.sign,
    rows: present(
      row(MODEL, result.accuracy, result.interval),
      rivalRow(CLUSTERS_ALONE, clustersOnly),
      rivalRow(LSC, lsc),
      result.baseline !== null && row('Verb-frame counts', result.baseline, result.baselineInterval),
      row('Chance', 0.5, null),
    ),
    coverage: result.scoredShare,
    notes: present(
      `Of ${count(pairs)} pairs, ${count(right)} are right, ${count(wrong)} wrong and ${count(ties)} tied.`,
      `The model can score ${share(result.scoredShare)} of them.`,
      clustersOnly && against(ALONE, clustersOnly.paired, 'share', TESTS.sign),
      lsc && against('LSC', lsc.paired, 'share', TESTS.sign),
      result.baseline !== null &&
        (hasFrames
          ? against(
              'the counts',
              { difference: result.accuracy - result.baseline, pValue },
              'share',
              TESTS.sign,
            )
          : 'With one frame, the counts mean nothing.'),
    ),
    warnings: present(
      seen === null && UNCHECKED,
      seen !== null &&
        seen > 0 &&
        `The model was trained on ${count(seen)} of the ${count(pairs)} real tuples, so its figure is too good.`,
    ),
    trainedOnTest: (seen ?? 0) > pairs / 2,
    breakdown: breakdownOf('By frame', result.frames, [
      ['Frame', (each) => each.frame],
      ['Pairs', (each) => each.pairs, 'count'],
      ['Accuracy', (each) => each.accuracy, 'share'],
      ['Verb-frame counts', (each) => each.baseline, 'share'],
    ]),
  };
}

/** `propertiesFrom` names the corpus of the second-order model, if it has one. */
export function ratingsCard(result: Ratings, propertiesFrom?: string): Card {
  const rowOf = (name: string, own: Correlation | null) =>
    own && { name, values: [own.spearman, own.pearson, own.logPearson], interval: own.interval };
  const { reread } = result;
  const source = propertiesFrom ?? 'the training tuples, which hold no adjectives';
  return {
    columns: ['Spearman', 'Pearson', 'Pearson, log'].map((name) => ({ name, unit: 'index' })),
    test: TESTS.verbs,
    rows: present(
      rowOf(MODEL, result),
      rowOf(CLUSTERS_ALONE, result.clustersOnly),
      rowOf('Counts', result.baseline),
      rowOf('Second-order', result.secondOrder),
    ),
    coverage: result.scoredShare,
    notes: present(
      basis(result.scoredShare, result.pairs, result.comparedPairs, 'pairs'),
      result.seen !== null &&
        (result.seen > 0
          ? `${count(result.seen)} of those occur in its training data, which the report’s protocol would leave out.`
          : 'None of those occurs in its training data, as in the report’s protocol.'),
      reread.length > 0 &&
        `${counted(reread.length, 'word was', 'words were')} read as a lemma or a name: ` +
          `${describeRereadings(reread.slice(0, REREADINGS_SHOWN))}${reread.length > REREADINGS_SHOWN ? '; and so on' : ''}.`,
      result.gain && against(ALONE, result.gain, 'index', TESTS.verbs),
      result.secondOrder && `The second-order model has its noun properties from ${source}.`,
    ),
    warnings: present(
      result.comparedPairs < 3 && 'A correlation needs at least three pairs that are scored.',
    ),
    trainedOnTest: false,
    breakdown: breakdownOf('Spearman by relation', result.relations, [
      ['Relation', (each) => each.relation],
      ['Pairs', (each) => each.comparedPairs, 'count'],
      [MODEL, (each) => each.spearman, 'index'],
      result.clustersOnly && [CLUSTERS_ALONE, (each) => each.clustersOnly?.spearman ?? null, 'index'],
      ['Counts', (each) => each.baseline?.spearman ?? null, 'index'],
      ['Second-order', (each) => each.secondOrder?.spearman ?? null, 'index'],
    ]),
  };
}

export function classesCard(result: Classes): Card {
  const rowOf = (name: string, own: ClassScore | null) =>
    own && { name, values: [own.f1, own.purity, own.accuracy, own.adjustedRand], interval: own.interval };
  return {
    columns: ['F1', 'Purity', 'Class acc.', 'Adj. Rand'].map((name) => ({ name, unit: 'index' })),
    test: TESTS.verbs,
    rows: present(
      rowOf(MODEL, result),
      rowOf('Frames only', result.framesOnly),
      rowOf('Random', result.random),
    ),
    coverage: result.scoredShare,
    notes: [basis(result.scoredShare, result.verbs, result.comparedVerbs, 'verbs')],
    warnings: [],
    trainedOnTest: false,
    breakdown: breakdownOf('Each cluster’s commonest class', result.clusters, [
      ['Cluster', (each) => each.cluster, 'count'],
      ['Class', (each) => each.class],
      ['Verbs', (each) => each.size, 'count'],
      ['In the class', (each) => each.verbs.length, 'count'],
      ['Such as', (each) => each.verbs.slice(0, VERBS_SHOWN).map(displayWord).join(', ')],
    ]),
  };
}

export function sensesCard(result: Senses): Card {
  const againstBaseline = (name: string, baseline: number, pValue: number) =>
    against(name, { difference: result.accuracy - baseline, pValue }, 'share', TESTS.sign);
  return {
    columns: [{ name: 'Accuracy', unit: 'share' }],
    test: TESTS.sign,
    rows: present(
      row(MODEL, result.accuracy, result.interval),
      rivalRow(LSC, result.lsc),
      row(MOST_FREQUENT, result.baseline, result.baselineInterval),
      row('The same, by frame', result.frameBaseline, result.frameInterval),
    ),
    coverage: result.scoredShare,
    notes: present(
      `Of ${count(result.tokens)} tagged tokens, the clusters decide ${share(result.scoredShare)}; ` +
        'the rest get their verb’s most frequent sense.',
      againstBaseline('the most frequent sense', result.baseline, result.pValue),
      againstBaseline('that by frame', result.frameBaseline, result.framePValue),
      result.lsc && against('LSC', result.lsc.paired, 'share', TESTS.sign),
    ),
    warnings: present(
      result.trainedOnTest &&
        'Most test sentences are among those that the senses were learned from, so the figures are too good.',
      result.foldsWithPins &&
        'The model has pinned tuples. If they come from these sentences, its figure is too good: test on others.',
    ),
    trainedOnTest: result.trainedOnTest,
    breakdown: breakdownOf('By verb', result.lemmas, [
      ['Verb', (each) => each.lemma],
      ['Tokens', (each) => each.tokens, 'count'],
      ['Senses', (each) => each.senses, 'count'],
      ['Accuracy', (each) => each.accuracy, 'share'],
      [MOST_FREQUENT, (each) => each.baseline, 'share'],
    ]),
  };
}

export interface TargetSense {
  /** Test tokens of the target sense. */
  tokens: number;
  /** The clusters that the sense was pinned to. */
  clusters: number[];
  pinned: Retrieval;
  /** The model as it was given. */
  unpinned: Retrieval;
  baseline: Retrieval;
}

export type Scores = Pick<Card, 'columns' | 'rows' | 'notes'>;

export function targetScores({ tokens, clusters, pinned, unpinned, baseline }: TargetSense): Scores {
  const rowOf = (name: string, { f, precision, recall }: Retrieval) => ({
    name,
    values: [f, precision, recall],
    interval: null,
  });
  return {
    columns: ['F', 'Precision', 'Recall'].map((name) => ({ name, unit: 'index' })),
    rows: [rowOf('With pins', pinned), rowOf('Without pins', unpinned), rowOf(MOST_FREQUENT, baseline)],
    notes: [
      `${count(tokens)} test tokens have the target sense. It is pinned to ` +
        `${clusters.length > 1 ? 'clusters' : 'cluster'} ${clusters.join(', ')}.`,
    ],
  };
}
