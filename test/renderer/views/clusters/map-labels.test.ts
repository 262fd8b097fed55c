import { expect, test } from 'vitest';
import { labelOf, verbFits } from '../../../../renderer/views/clusters/map-labels.ts';

const summary = { pattern: [{ kind: 'verb', text: 'recommend' }], verbs: ['recommend'] } as any;
const textAt = (radius) => labelOf(summary, '', radius).map(({ spans }) => spans[0].text);

test('a verb is cut short in a small disc, and left out of a tiny one', () => {
  expect([30, 17, 8].map(textAt)).toEqual([['recommend'], [expect.stringMatching(/^reco\w*…$/)], []]);
  expect([30, 17].map((radius) => verbFits(summary, radius))).toEqual([true, false]);
});
