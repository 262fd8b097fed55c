import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { remedyOf } from '../../core/base/user-error.ts';
import { wire } from '../../core/engine/api/wire.ts';
import { conllu } from '../corpus/support.ts';
import { PRINCETON_DATA, PRINCETON_INDEX } from '../fuzz/seeds.ts';
import { KITCHEN_HIERARCHY, workplace } from '../support/command-line.ts';
import { scratchFolder } from '../support/scratch.ts';
import { zipOf } from '../support/workbook.ts';
import { testEngine } from './support.ts';

const saying = (subject, verb, object) =>
  conllu(`${subject}/NOUN/2/nsubj ${verb}/VERB/0/root ${object}/NOUN/2/obj`);

function folderOf(name, files) {
  const folder = join(scratchFolder(), name);
  mkdirSync(folder);
  for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), content);
  return folder;
}

test('a wordnet is opened as one, as a file or as a Princeton folder', async () => {
  const { api, upload, ended, openPath } = testEngine();
  const princeton = { 'data.noun': PRINCETON_DATA, 'index.noun': PRINCETON_INDEX, LICENSE: 'Free.' };
  for (const { kind, files } of [
    await api.openUpload(await upload(KITCHEN_HIERARCHY, 'kitchen.txt')),
    (await openPath(folderOf('dict', princeton))).outcome,
  ]) {
    expect(kind).toBe('wordnet');
    expect((await ended(await api.importWordnet({ files }))).state).toBe('done');
  }
});

test('an opened folder is read once, and its report names the rest and doubts the lemmas', async () => {
  const { api, ended, openPath } = testEngine();
  const text = saying('woman', 'bakes', 'bread');
  const files = { 'a.conllu': text, 'b.zip': zipOf({ 'a.conllu': text }), 'c.pdf': '%PDF-1.4' };
  const { outcome } = await openPath(folderOf('farm', files));
  const { report } = (await ended(await api.readCorpus({ ...outcome, wordnet: null }))).read;
  expect(report).toMatchObject({
    read: 1,
    passedOver: [{ reason: 'it is a copy of farm/a.conllu' }, { name: 'farm/c.pdf' }],
    warnings: [expect.stringContaining('look inflected (bakes)')],
  });
});

test('a wrong encoding has a code, on a job and over the wire', async () => {
  const { api, read, upload } = testEngine();
  const latin = Buffer.from('2\tsow\tobj\tblé\n', 'latin1');
  expect((await read(latin)).remedy).toBe('encoding');
  expect(await read('encoding\n')).toMatchObject({ state: 'failed', remedy: undefined });
  const error = await api.addTestSet({ kind: 'heldOut', file: await upload(latin, 'a') }).catch((e) => e);
  const { serialize, deserialize } = wire({});
  expect(remedyOf(deserialize(serialize(error)))).toBe('encoding');
});

test('held-out CoNLL-U, as a file or a folder, scores as its tuples do', async () => {
  const engine = testEngine();
  const { api, upload } = engine;
  const { id: run } = await engine.ended(await engine.train((await engine.read()).id, {}));
  const [bake, park] = [saying('woman', 'bake', 'cake'), saying('woman', 'park', 'van')];
  async function scores(...files) {
    const [file, ...others] = await Promise.all(files.map((each) => upload(...each)));
    const set = await api.addTestSet({ kind: 'heldOut', file, others });
    return (await api.evaluate({ test: { measure: 'heldOut', set }, runs: [run] }))[0].card;
  }
  const expected = await scores(['1 bake subj:obj woman cake\n1 park subj:obj woman van\n', 'test.txt']);
  expect(await scores([bake + park, 'test.txt'])).toEqual(expected);
  expect(await scores(['Notes.', 'test/notes'], [bake.trim(), 'test/a'], [park, 'test/b'])).toEqual(expected);
});

test('on the command line too, a zip file is a corpus to test on, and what it leaves out is named', () => {
  const { succeed } = workplace({
    'test.zip': zipOf({ 'a.conllu': saying('girl', 'eat', 'apple'), 'paper.pdf': '%PDF-1.4' }),
    'test.csv': 'verb,subj,obj\neat,girl,apple\n',
  });
  succeed('train tuples --hierarchy wordnet --clusters 2 --iterations 3 -o m');
  const [corpus, table] = ['zip', 'csv'].map((kind) => succeed(`evaluate m --json --test test.${kind}`));
  expect(corpus.stdout).toBe(table.stdout);
  expect(corpus.stderr).toContain('Passed over paper.pdf: it is a PDF.');
});
