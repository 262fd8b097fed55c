import { expect, test } from 'vitest';
import { keysOf } from '../../../core/analysis/contrast/keys.ts';

const DOCUMENTS = [...Array(40).keys()];

function unitOf(party, speaker) {
  const values = Object.entries({ document: String, party, speaker }).map(
    ([key, valueOf]) => [key, DOCUMENTS.map((at) => `x${valueOf(at)}`)] as const,
  );
  const sections = {
    document: Uint32Array.from(DOCUMENTS),
    words: new Float64Array(40).fill(100),
    values: new Map(values),
  };
  return keysOf(sections).find(({ key }) => key === 'party')!.unit;
}

test('the speaker is proposed as the unit where each has one party and several documents', () => {
  const party = (at) => at % 2;
  expect(unitOf(party, (at) => at % 20)).toBe('speaker');
  // Speakers of both parties, one document each, and too few to test.
  for (const speakers of [19, 40, 4]) expect(unitOf(party, (at) => at % speakers)).toBe('document');
});
