import { counted } from '../base/wording.ts';
import { displayWord } from '../hierarchy/words.ts';
import { type Card, formatValue } from './card.ts';
import type { ReadingAgreement } from './readings.ts';

/** With less, what is scored are mostly the commonest tuples. */
const NEARLY_ALL = 0.9;

export function readingsCard(result: ReadingAgreement): Card {
  const { verbs, tokens, readingsPerVerb, otherShare, scoredShare } = result;
  return {
    columns: [{ name: 'Adj. mutual information', unit: 'index' }],
    rows: [
      { name: 'Readings', values: [result.ami], interval: result.interval },
      { name: 'Clusters', values: [result.clusters], interval: null },
      { name: 'Frames', values: [result.frames], interval: null },
    ],
    coverage: scoredShare,
    notes: [
      `The mean over ${counted(verbs, 'verb')} with ${counted(tokens, 'token')}. A verb has ` +
        `${readingsPerVerb.toFixed(1)} readings on average, and ${formatValue(otherShare, 'share')} of the tokens are other uses.`,
    ],
    warnings:
      scoredShare < NEARLY_ALL
        ? [
            `The model holds the tuples of only ${formatValue(scoredShare, 'share')} of the tokens. Train with the tagged corpus in the data.`,
          ]
        : [],
    trainedOnTest: false,
    test: 'the sign test over verbs',
    breakdown: {
      title: 'By verb',
      columns: [
        { name: 'Verb' },
        { name: 'Tokens', unit: 'count' },
        { name: 'Readings', unit: 'count' },
        { name: 'AMI', unit: 'index' },
      ],
      rows: result.byVerb.map((each) => [displayWord(each.verb), each.tokens, each.readings, each.ami]),
    },
  };
}
