import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { seededRandom } from '../../core/evaluation/statistics.ts';
import { fileNameFor } from '../../core/formats/file-name.ts';
import { tableToLatex } from '../../core/formats/latex-table.ts';
import { tableToTsv } from '../../core/formats/table.ts';
import { typeset } from '../support/outside-programs.ts';

const tableOf = (words, caption = 'Words') => ({
  caption,
  columns: [{ name: 'word' }, { name: 'n', numeric: true }],
  rows: words.map((word, index) => [word, index]),
});

test('TSV keeps numbers whole, and no text in it starts a formula', () => {
  const rows = [
    ['=SUM(A1)', -0.1234567891],
    [' +1', null],
    ['@a\n=b', NaN],
    ['a\t=b "c"', 2],
  ];
  const tsv = tableToTsv({ columns: [{ name: '-x' }, { name: 'n', numeric: true }], rows });
  expect(tsv.trimEnd().split('\n')).toHaveLength(5);
  expect(Papa.parse(tsv.trimEnd(), { delimiter: '\t' }).data).toEqual([
    ["'-x", 'n'],
    ["'=SUM(A1)", '-0.1234567891'],
    ["' +1", ''],
    ["'@a =b", ''],
    ['a =b "c"', '2'],
  ]);
});

test('LaTeX prints awkward words as they are', (context) => {
  const words = [
    '<script>',
    '=SUM(A1)',
    '50%_&#',
    '__proto__',
    '\\input{x}',
    '[1em]',
    '*a',
    '(lr)',
    '$x^2~',
    'a--b',
    '<<"|',
    'größe',
  ];
  const text = typeset(context, tableToLatex(tableOf([...words, 'да'], '100% of #1')));
  const lines = text.split('\n').map((line) => line.trim().split(/\s+/));
  for (const [index, word] of words.entries()) expect(lines).toContainEqual([word, String(index)]);
  expect(text).toContain('[U+0434][U+0430]');
  expect(text).toContain('100% of #1');
});

test('LaTeX keeps the digits that the window shows, and sets a true minus', () => {
  const printed = [
    [-0.12345, '$-$0.123'],
    [1234, '1234'],
    [1234.56, '1234.6'],
    [17.4249, '17.42'],
    [0.00106, '0.00106'],
    [0.00129, '0.00129'],
    [1.234e-7, '$1.23{\\cdot}10^{-7}$'],
    [-Infinity, '$-$∞'],
  ];
  const columns = [{ name: 'x', numeric: true }];
  const latex = tableToLatex({ caption: '', columns, rows: printed.map(([value]) => [value]) });
  for (const [, cell] of printed) expect(latex).toContain(`\n${cell} \\\\`);
});

test('a table of any shape fits A4, and loses no cell', (context) => {
  const random = seededRandom(3);
  const any = (list) => list[Math.floor(random() * list.length)];
  const word = (letters, most) =>
    Array.from({ length: 1 + Math.floor(random() * most) }, () => any(letters)).join('');
  const ascii = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
  const kinds = [
    () => random(),
    () => (random() - 0.5) * 10 ** any([-120, -7, -3, 0, 2, 7, 22]),
    () => Math.floor(random() * 1e7),
    () => word(ascii, 12),
    () => word('MWm@%ÆŒ—→λ≈', 30),
    () => word('abcdefghijklmnopqrstuvwxyz     ', any([20, 20, 20, 400])),
    () => word('HUMANIT/:', 60),
    () => any([null, 'да', 'x語y']),
  ];
  let cells = 0;
  const tables = Array.from({ length: 40 }, (_, at) => {
    const makers = Array.from({ length: any([1, 2, 4, 7, 11, 17, 30]) }, () => any(kinds));
    const columns = makers.map((make) => ({ name: word(ascii, 25), numeric: typeof make() === 'number' }));
    const rows = Array.from({ length: any([0, 3, 12, 45]) }, () => [
      ...makers.map((make) => make()),
      9_000_000_000 + cells++,
    ]);
    const caption = `${word(ascii, 300)} ${word('Wa', 200)}`;
    return { caption, columns: [...columns, { name: 'last', numeric: true }], rows, isOneLine: at % 5 === 0 };
  });
  // A column is as wide as its widest cell, so these show that no letter is wider than it is taken to be.
  const letters = Array.from({ length: 0x17f - 0x21 }, (_, at) => String.fromCharCode(0x21 + at).repeat(6));
  const snug = { caption: '', columns: letters.map(() => ({ name: '' })), rows: [letters] };
  const tall = tableOf(['A note of many pages. '.repeat(900)]);
  const text = typeset(context, tableToLatex(...tables, snug, tall));
  expect(new Set(text.match(/\b90000\d{5}\b/g)).size).toBe(cells);
  expect(text.match(/pages\./g)).toHaveLength(900);
});

test('a wide table turns its page, and a wider one goes on in parts that repeat the rows’ names', () => {
  const wide = (count) => {
    const columns = Array.from({ length: count }, (_, at) => ({ name: `c${at}`, numeric: true }));
    const rows = [['eat', ...columns.map(() => 0.123)]];
    const latex = tableToLatex({ caption: '', columns: [{ name: 'verb' }, ...columns], rows });
    return ['begin{landscape}', 'eat &', '0.123'].map((text) => latex.split(text).length - 1);
  };
  expect([wide(8), wide(20), wide(40)]).toEqual([
    [0, 1, 8],
    [1, 1, 20],
    [2, 2, 40],
  ]);
});

test('LaTeX compiles whatever the words, and however long or wide the table', async (context) => {
  const alphabets = Array.from({ length: 0x2200 }, (_, code) => String.fromCodePoint(code)).join('');
  const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary-ascii' }));
  const drawn = await fc.sample(anyText, { seed: 1, numRuns: 400 });
  const wide = {
    caption: '[wide]',
    columns: Array.from({ length: 100 }, (_, index) => ({ name: `c${index}`, numeric: true })),
    rows: [Array.from({ length: 100 }, (_, index) => index / 7)],
  };
  const words = [...alphabets.match(/.{1,8}/gs), ...drawn, '\ud800', 'a long note '.repeat(100), 'last'];
  const text = typeset(context, tableToLatex(tableOf(words), wide, tableOf([])));
  expect(text).toContain('last');
  expect(text).toContain('c99');
});

test('a file’s name is safe on every system', () => {
  expect(fileNameFor('../eat: <größe>', 'svg')).toBe('eat-größe.svg');
  expect(fileNameFor('???', 'tsv')).toBe('export.tsv');
});
