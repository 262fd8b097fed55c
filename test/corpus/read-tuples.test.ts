import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { hashTuples } from '../../core/corpus/hash.ts';
import { readTupleLines, readTuples } from '../../core/corpus/read-tuples.ts';
import { tupleAt } from '../../core/corpus/tuples.ts';
import { writeTuples } from '../../core/corpus/write-tuples.ts';
import { outsideData } from '../support/needs.ts';
import { spelled } from './support.ts';

const read = (content, encoding) => readTuples(Buffer.from(content), { name: 'in.tuples', encoding });

const CLEAN = '3\teat\tsubj:obj\tgirl\tice_cream\n0.3\tsleep\tsubj\tcat\n2\teat\tsubj:obj\tboy\tpurée\n';

test.for([
  ['nothing special', CLEAN],
  ['CRLF and a byte-order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['gzip', gzipSync(CLEAN)],
  ['comments, blank lines and trailing tabs', `# counts\n\n${CLEAN.replaceAll('\n', '\t\t\n\t\n')}`],
  ['a title and a header', `2024\nMy verbs, 2nd try\nfreq\tverb\tframe\thead 1\thead 2\n${CLEAN}`],
  ['spaces', CLEAN.replaceAll('\t', '  ')],
  ['one line typed with spaces', CLEAN.replace('\tsleep\tsubj\t', ' sleep subj ')],
  ['commas and quotation marks', CLEAN.replace(/[^\t\n]+/g, '"$&"').replaceAll('\t', ',')],
  ['semicolons and decimal commas', CLEAN.replaceAll('\t', '; ').replace('0.3', '0,3')],
  ['another order', CLEAN.split('\n').reverse().join('\n')],
  ['a tuple on two lines', `0.2\tsleep\tsubj\tcat\n${CLEAN.replace('0.3', '0.1')}`],
  ['decomposed accents and a space in a noun', CLEAN.normalize('NFD').replace('_', ' ')],
])('reads a file with %s', ([, content]) => {
  const { tuples } = read(content);
  expect(spelled(tuples)).toEqual([
    '0.3 sleep subj cat',
    '2 eat subj:obj boy purée',
    '3 eat subj:obj girl ice_cream',
  ]);
  expect(hashTuples(tuples)).toBe(hashTuples(read(CLEAN).tuples));
});

test('Latin-1 is read on request, and named otherwise', () => {
  const bytes = Buffer.from(CLEAN, 'latin1');
  expect(() => read(bytes)).toThrow('--encoding latin1');
  expect(read(bytes, 'latin1').tuples.words).toContain('purée');
});

test('odd words are words, and a further number is a pin', () => {
  const lines = [
    '1\tsay\tsubj:obj\t"\t"',
    '1\t#\tsubj:obj\t%\t#',
    '1\t__proto__\tsubj\t1990',
    '1\tcost\tobj\t5\t7',
    '1\tsay\tobj\t"',
  ];
  const found = readTupleLines(Buffer.from(lines.join('\n')), { name: 'in' }).lines;
  expect(found.map(({ verb, heads, pin }) => [verb, heads, pin])).toEqual([
    ['say', ['"', '"'], undefined],
    ['#', ['%', '#'], undefined],
    ['__proto__', ['1990'], undefined],
    ['cost', ['5'], 7],
    ['say', ['"'], undefined],
  ]);
});

test('each dropped line is reported with its number and cause', () => {
  const bad = [
    '1\teat\tsubj:obj\tgirl',
    'x\teat\tsubj\tgirl',
    '1\teat\tsubj\tgirl\ttea',
    '0\teat\tsubj\tgirl',
    '-1\teat\tsubj\tgirl',
  ];
  const { report } = read(`${CLEAN + bad.join('\n')}\n${CLEAN}`);
  expect([report.read, report.kept]).toEqual([11, 6]);
  expect(report.dropped.map(({ reason, examples }) => [reason, examples.map(({ line }) => line)])).toEqual([
    [expect.stringContaining('fewer heads'), [4]],
    [expect.stringContaining('not a frequency'), [5, 8]],
    [expect.stringContaining('more heads'), [6]],
    ['the frequency is 0', [7]],
  ]);
});

test.for([
  ['empty', ''],
  ['On line 2 .*fewer heads', 'title\n1\teat\tsubj:obj\tgirl\n'],
  ['line 1: the comma .*1,200', '1,200\teat\tsubj\tgirl\n'],
  ['line 1: the point .*1.200', '1.200;eat;subj;girl\n7;eat;subj;boy\n'],
  ['line 2: the point .*1.200', '0,5\teat\tsubj\tgirl\n1.200\teat\tsubj\tboy\n'],
  ['no frame column', Array.from({ length: 60 }, (_, i) => `1\teat\tnoun${i}\tbread\n`).join('')],
  ['CoNLL-U', '1\tDogs\tdog\tNOUN\t_\t_\t2\tnsubj\t_\t_\n'],
  ['XML', '<?xml version="1.0"?><a/>'],
  ['binary', Buffer.from([20, 0, 0, 0, 2, 0])],
  ['truncated or damaged gzip', gzipSync(CLEAN).subarray(0, 40)],
])('refuses a file with a message like "%s"', ([message, content]) => {
  expect(() => read(content)).toThrow(new RegExp(message));
});

test('LSC data has a frame of numbered slots', () => {
  const { tuples, report } = read('3\n4\tgive\tgirl\ttea\n1\tgive\tboy\t9\t2\n');
  expect(report.format).toBe('lsc');
  expect(tupleAt(tuples, 1)).toEqual({
    count: 1,
    verb: 'give',
    frame: 'arg1:arg2',
    heads: ['boy', '9'],
    pin: 2,
  });
});

test("reads every line of LSC's own data", (context) => {
  const { tuples, report } = read(readFileSync(outsideData(context, 'lsc/vo.txt')));
  expect([report.read, report.kept, tuples.count.length]).toEqual([27_216, 27_216, 27_216]);
  expect(spelled(tuples)).toContain('156 yield arg1 %');
});

const word = fc.constantFrom('a', 'B', 'é', '"', '"a"', '__proto__', '10', 'NA');
const tuple = fc
  .tuple(
    fc.double({ min: 0.001, max: 9, noNaN: true }),
    word.map((verb) => verb.toLowerCase()),
    fc.array(word, { minLength: 1, maxLength: 3 }),
    fc.option(fc.nat(2), { nil: undefined, freq: 2 }),
  )
  .map(([count, verb, heads, pin]) => ({
    count,
    verb,
    frame: heads.map((_, i) => `s${i}`).join(':'),
    heads,
    pin,
  }));

test('a table is sorted and merged, whatever the order, and survives being written', async () => {
  const keyOf = ({ frame, verb, pin, heads }) => [frame, verb, pin ?? '', ...heads].join('\t');
  const property = fc.property(fc.array(tuple, { minLength: 1, maxLength: 1500, size: 'max' }), (list) => {
    const table = collectTuples(list);
    const sums = new Map<string, number>();
    for (const item of list) sums.set(keyOf(item), (sums.get(keyOf(item)) ?? 0) + item.count);
    const rows = Array.from(table.count, (_, row) => tupleAt(table, row));
    expect(rows.map(keyOf)).toEqual([...sums.keys()].sort());
    expect(rows.every((row) => Math.abs(row.count - sums.get(keyOf(row))) < 1e-9)).toBe(true);
    expect(hashTuples(collectTuples(list.toReversed()))).toBe(hashTuples(table));
    expect(hashTuples(read(writeTuples(table)).tuples)).toBe(hashTuples(table));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test('the fast path for plain lines agrees with the reading line by line, on any mix of lines', async () => {
  const cell = fc.constantFrom(
    'eat',
    'subj',
    'subj:obj',
    'a:',
    'é',
    ' a',
    '',
    '"',
    '"a"',
    '7',
    '#',
    'a\rb',
    'Eat',
    'SUBJ',
    '<person>',
    'NA',
  );
  const line = fc
    .tuple(
      fc.constantFrom('1', '12', '0', '0.5', '12345678901', 'x'),
      fc.array(cell, { maxLength: 5 }),
      fc.constantFrom('\n', '\r\n'),
    )
    .map(([count, cells, end]) => [count, ...cells].join('\t') + end);
  const property = fc.property(
    fc.constantFrom('', '3\n'),
    fc.array(line, { maxLength: 300, size: 'max' }),
    (start, lines) => {
      const bytes = Buffer.from(start + '1\teat\tsubj\tcat\n'.repeat(1500) + lines.join(''));
      const [fast, slow] = [readTuples(bytes, { name: 'in' }), readTupleLines(bytes, { name: 'in' })];
      expect(fast.tuples).toEqual(collectTuples(slow.lines));
      expect([fast.report.read, fast.report.kept]).toEqual([
        slow.report.read,
        slow.lines.filter(({ count }) => count > 0).length,
      ]);
    },
  );
  await fc.assert(property, { seed: 1 });
});
