import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { findCorpusFiles } from '../../../core/corpus/conllu/files.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { zipOf } from '../../support/workbook.ts';
import { conllu } from '../support.ts';

const saying = (noun) => conllu(`${noun}/NOUN/2/nsubj graze/VERB/0/root`);

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function listed(...paths) {
  const passed = [];
  const files = findCorpusFiles(paths, { onPassedOver: (others) => passed.push(...others) });
  return {
    files,
    read: files.map(({ name }) => name),
    passed: passed.map(({ name, reason }) => `${name}: ${reason.split('. ')[0]}`),
  };
}

test('each file of a folder is read for what it holds, or named with the reason', () => {
  const folder = folderOf({
    'a.conllu': saying('cow'),
    'b.txt': Buffer.from(`\ufeff${saying('ewe')}`, 'utf16le'),
    'c.conllu.bz2': 'BZh91AY&SY\0',
    'deep/d.conllx': saying('goat'),
    'deep/more.zip': zipOf({ 'e.conllu': saying('mare') }),
    'read me': 'These files were parsed in the spring.',
    'speakers.csv': 'ann,4\n',
    '.git/f.conllu': saying('ox'),
  });
  symlinkSync(folderOf({ 'g.conllu': saying('ram') }), join(folder, 'linked'), 'junction');
  symlinkSync(folder, join(folder, 'loop'), 'junction');
  expect(listed(folder)).toMatchObject({
    read: ['a.conllu', 'b.txt', 'deep/d.conllx', 'deep/more.zip/e.conllu', 'linked/g.conllu'],
    passed: [
      'c.conllu.bz2: it is a bzip2 archive',
      'read me: it is unparsed text',
      'speakers.csv: it is no CoNLL-U',
    ],
  });
});

test('a copy is passed over, gzipped or not, and a file that only begins alike is read', () => {
  const text = saying('cow').repeat(3000);
  const folder = folderOf({
    'a.conllu': text,
    'a.conllu.gz': gzipSync(text),
    'b.conllu': text + saying('ewe'),
  });
  const expected = { read: ['a.conllu', 'b.conllu'], passed: ['a.conllu.gz: it is a copy of a.conllu'] };
  expect(listed(folder)).toMatchObject(expected);
  expect(listed(...['b.conllu', 'a.conllu.gz', 'a.conllu'].map((name) => join(folder, name)))).toMatchObject(
    expected,
  );
});

test('a zip file is a folder, of more files than a model may have', () => {
  const many = Array.from({ length: 1001 }, (_, i) => [`farm/${1000 + i}.conllu`, saying(`cow${i}`)]);
  const zip = zipOf({
    ...Object.fromEntries(many),
    '__MACOSX/farm/._1000.conllu': '\0',
    'in.zip': zipOf({ x: '' }),
  });
  const { files, passed } = listed(join(folderOf({ 'farm.zip': zip }), 'farm.zip'));
  expect([files.length, files[7].name, passed]).toEqual([
    1001,
    'farm/1007.conllu',
    ['in.zip: it is a zip file'],
  ]);
  expect(readFileSync(files[7].path, 'utf8')).toBe(saying('cow7'));
});

test('a folder without a corpus says what it holds', () => {
  expect(() => listed(folderOf({ 'paper.pdf': '%PDF-1.4\n' }))).toThrow(
    /no CoNLL-U file.\npaper.pdf: it is a PDF/,
  );
});
