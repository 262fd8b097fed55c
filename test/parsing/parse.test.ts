// The command, with real spaCy.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { CLI, workplace } from '../support/command-line.ts';
import { realParser } from '../support/needs.ts';
import { docx } from '../texts/documents.ts';
import { folderOf } from '../texts/support.ts';

let python;

beforeEach((context) => {
  const parser = realParser(context);
  python = parser.python;
  vi.stubEnv('VERBSCOPE_HOME', parser.home);
  vi.stubEnv('VERBSCOPE_PYTHON', '');
});
afterEach(() => void vi.unstubAllEnvs());

function withTexts(contents) {
  const place = workplace();
  folderOf(contents, place.path('texts'));
  return place;
}

test('texts become a corpus that quotes them as they were written', () => {
  const { succeed, fail, read, write, list } = withTexts({
    'tales/a.txt': 'The goats don’t eat\nthe hay.\n\nI’m sure that Mary Smith\nsells bread.',
    'news/b.docx': docx('The dog chased the cat round the barn. '.repeat(5)),
    'news/c.txt': 'Die Ziegen fressen das Heu, und der Bauer schläft in der Scheune. '.repeat(3),
  });
  const { stderr } = succeed('parse texts -o out.conllu');
  expect(stderr).toContain('Passed over news/c.txt: it seems to be in German');
  expect(stderr).toContain('2 files parsed, 1 passed over: 62 words in 7 sentences of 2 documents');
  const corpus = read('out.conllu').toString();
  expect(corpus).toMatch(/# newdoc id = tales\/a.txt\n# meta::folder = tales\n/);
  expect(corpus).toMatch(/^4\tn’t\tnot\tPART\t/m);
  expect(corpus).toMatch(/^2\t’m\tbe\tAUX\t/m);
  expect(corpus).toContain('# text = The goats don’t eat the hay.\n');
  expect(list()).toEqual(['out.conllu', 'texts', 'tuples', 'wordnet']);

  succeed('extract out.conllu --where folder=tales -o out.tuples');
  expect(read('out.tuples').toString().split('\n').sort()).toEqual([
    '',
    '1\teat\tsubj:obj\tgoat\thay',
    '1\tsell\tsubj:obj\t<PERSON>\tbread',
  ]);
  write('treebank.conllu', corpus.replaceAll(/# meta::parser.*\n/g, ''));
  expect(fail('parse texts -o treebank.conllu')).toContain('treebank.conllu is a CoNLL-U corpus');
});

test('a kill, the number of processes and shares make no difference to the file', async () => {
  const story = (number) =>
    `On day ${number}, the farmer took his goats to the market and sold their cheese.\n\n`;
  const files = [1, 2, 3, 4, 5, 6].map((number) => [`${number}.txt`, story(number).repeat(150)]);
  const { succeed, read, path, folder } = withTexts(Object.fromEntries(files));
  succeed('parse texts -o whole.conllu.gz');
  expect(
    gunzipSync(read('whole.conllu.gz'))
      .toString()
      .match(/# newdoc/g),
  ).toHaveLength(6);

  const child = spawn(process.execPath, [CLI, ...'parse texts --threads 1 -o killed.conllu.gz'.split(' ')], {
    cwd: folder,
  });
  const kept = path('.killed.conllu.gz.parsing');
  await expect
    .poll(() => existsSync(kept) && readdirSync(kept).some((name) => name.endsWith('.gz')), {
      interval: 5,
      timeout: 120_000,
    })
    .toBe(true);
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(existsSync(path('killed.conllu.gz'))).toBe(false);
  expect(succeed('parse texts -o killed.conllu.gz').stderr).toMatch(/\d+% had been parsed before/);
  expect(read('killed.conllu.gz').equals(read('whole.conllu.gz'))).toBe(true);

  const share = (index) => succeed(`parse texts --index ${index} --shares 2 -o shared.conllu.gz`).stderr;
  expect(share(1)).toMatch(/3 files parsed.*holds 1 of 2 shares/s);
  expect(share(0)).toContain('with all 2 shares');
  expect(read('shared.conllu.gz').equals(read('whole.conllu.gz'))).toBe(true);
});

test('a Python without the language’s model says so', () => {
  const { fail } = withTexts({ 'a.txt': 'Keçiler saman yer.' });
  expect(fail('parse texts --language tr -o out.conllu --python', python)).toContain(
    'cannot parse Turkish. Its spaCy has no model for this language',
  );
});

test('the parser cannot open a connection', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { fail, path, write } = withTexts({ 'a.txt': 'Goats eat hay.' });
  write('spacy.py', `import socket\nsocket.socket().connect(("127.0.0.1", ${server.address().port}))`);
  vi.stubEnv('PYTHONPATH', path('.'));
  expect(fail('parse texts -o out.conllu --python', python)).toContain('may not use the network');
});
