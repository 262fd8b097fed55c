import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { paragraphsOf } from '../../core/texts/paragraphs.ts';

const FIRST =
  'The goats that belonged to Mr. Brown climbed over the fence on Monday. They ate the roses in the garden of ' +
  'Ann Lee, who chased them down to the river, and they came back on Tuesday for the tulips.';
const SECOND =
  'Nobody mended the fence until the winter, when the goats had long been sold to a farmer in Kent.';
const wrapped = (text, width) => text.replace(new RegExp(`(.{1,${width}})( |$)`, 'g'), '$1\n').trim();

test.for([40, 55, 72])('text that is wrapped at %i gives the same paragraphs', (width) => {
  const [first, second] = [FIRST, SECOND].map((text) => wrapped(text, width));
  expect(paragraphsOf(`Goats\n${first}\n\n  ${second}`.replaceAll('\n', '\r\n'))).toEqual([
    'Goats',
    FIRST,
    SECOND,
  ]);
});

test('long lines are paragraphs, though no empty line parts them', () => {
  const lines = [`${FIRST} ${SECOND}`, 'A heading', `${SECOND} ${FIRST}`, 'The end'];
  expect(paragraphsOf(lines.join('\n'))).toEqual(lines);
});

test.for([
  ['an enor-\nmous goat', 'an enormous goat'],
  ['a well-\nknown goat, known well', 'a well-known goat, known well'],
  ['some-\nthing or something, some thing', 'something or something, some thing'],
  ['the Anglo-\nSaxon goat', 'the Anglo-Saxon goat'],
  ['der Ein-\nund Ausgang', 'der Ein- und Ausgang'],
  ['a ﬁne\u00a0go\u00adat\tcafe\u0301', 'a fine goat café'],
])('%j is read as %j', ([text, expected]) => {
  expect(paragraphsOf(text)).toEqual([expected]);
});

test('a very long paragraph is cut between sentences', () => {
  const text = `${FIRST} `.repeat(200).trim();
  const pieces = paragraphsOf(text);
  expect(pieces.join(' ')).toBe(text);
  expect(pieces.filter((piece) => piece.length > 5000 || !/(day|tulips)\.$/.test(piece))).toEqual([]);
});

test('no letter is lost, and no paragraph has a line break, a tab or two spaces', async () => {
  const unit = fc.constantFrom(
    'a',
    'Bé',
    '😀x',
    '.',
    '-',
    ' ',
    '\n',
    '\r\n',
    '\t',
    '\u2028',
    '\0',
    'y'.repeat(3000),
  );
  const letters = (text) => text.replace(/\P{L}/gu, '');
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      const paragraphs = paragraphsOf(text);
      expect(letters(paragraphs.join(''))).toBe(letters(text));
      for (const paragraph of paragraphs) expect(paragraph).not.toMatch(/^ | $| {2}|[^\S ]|\p{Cc}|\p{Cs}/u);
    }),
    { seed: 1 },
  );
});
