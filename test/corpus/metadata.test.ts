import { expect, test } from 'vitest';
import { withAddedKeys } from '../../core/corpus/metadata/added-key.ts';
import { keyFromIds } from '../../core/corpus/metadata/addition.ts';
import { readSheet } from '../../core/corpus/metadata/sheet.ts';
import { xlsx } from '../texts/documents.ts';

const SECTIONS = {
  document: Uint32Array.of(0, 1, 2),
  words: Float64Array.of(1, 1, 1),
  values: new Map([
    ['file', ['essays/Åsa.conllu', 'essays/Bo.conllu', 'essays/Bo.conllu']],
    ['document', ['001', '002', '003']],
  ]),
};

const read = (content) => readSheet(Buffer.from(content), { name: 'sheet' }, SECTIONS);
const laid = ({ keys }) => Object.fromEntries([...withAddedKeys(SECTIONS, keys).values].slice(2));

test.each([
  ['clean', 'document,level,mark\n001,A2,1.5\n002,B1,2\n003,B1,\n'],
  ['from a German Excel', '\ufeffmark;level;ID\r\n1,5;A2;1\r\n2;B1;2\r\n;B1;3\r\n;;\r\n'],
  ['under a title', 'Learners,spring\n\ndocument,level,mark\n001,A2,1.5\n002,B1,2\n003,B1,NA\n'],
  ['from R', '"","document","level","mark"\n"1","003","B1",NA\n"2","001","A2",1.5\n"3","002","B1",2\n'],
  [
    'as a workbook',
    xlsx([
      ['text', 'level', 'mark'],
      [1, 'A2', 1.5],
      [2, 'B1', 2],
      [3, 'B1'],
    ]),
  ],
])('a sheet %s', (_, content) => {
  expect(laid(read(content))).toEqual({ level: ['A2', 'B1', 'B1'], mark: ['1.5', '2', ''] });
});

test('files are found without their folder, extension or case, and what matches nothing is reported', () => {
  const addition = read('name\tL1\na\u030asa.txt\tsv\nCarl\tda\nÅsa\tfi\n');
  expect(laid(addition)).toEqual({ L1: ['sv', '', ''] });
  expect(addition.report.dropped.map(({ reason, examples }) => [reason, examples[0].line])).toEqual([
    ['it names nothing in the corpus', 3],
    ['an earlier row gives it another L1', 4],
  ]);
  expect(addition.notes).toContain('1 file got nothing: essays/Bo.conllu');
});

test.each(['001,A2\n002,B1\n003,B1\n', 'document,level\nx,A2\n', ''])(
  '%j is refused with what is needed',
  (content) => {
    expect(() => read(content)).toThrow(/needs a header row.*001, 002/);
  },
);

test('a key comes from a part of the id', () => {
  expect(laid(keyFromIds(SECTIONS, 'author', 'file', 2))).toEqual({ author: ['Åsa', 'Bo', 'Bo'] });
  expect(laid(keyFromIds(SECTIONS, 'n', 'document', '0([23])'))).toEqual({ n: ['', '2', '3'] });
  expect(() => keyFromIds(SECTIONS, 'n', 'document', 4)).toThrow('The names are: 001');
});

test('dates are rewritten only where the column shows which is the month', () => {
  const addition = read('id,us,unclear\n1,1/31/2024,1/2/2024\n2,2/3/2024,3/4/2024\n');
  expect(laid(addition)).toEqual({
    us: ['2024-01-31', '2024-02-03', ''],
    unclear: ['1/2/2024', '3/4/2024', ''],
  });
  expect(addition.notes.at(-1)).toContain('only their year counts');
});
