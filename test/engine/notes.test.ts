import { execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { Library } from '../../core/engine/library/library.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { namedRun } from '../formats/named-run.ts';
import { scratchFolder } from '../support/scratch.ts';
import { toyRun } from '../support/toy-run.ts';
import { testEngine } from './support.ts';

const name = (cluster, text, verb = null) => ({ cluster, verb, field: 'name', text });
const names = (notes) => notes.map((note) => note.name);

test('notes are announced, outlast a restart, and go with the model file to another library', async () => {
  const { api, home, events, upload } = testEngine();
  const { run } = await api.openUpload(await upload(writeModelFile(toyRun()), 'toy.verbscope'));
  const texts = [name(1, 'eating'), { ...name(1, 'solid'), field: 'note' }, name(1, 'nibble', '__proto__')];
  await api.writeNotes({ run, texts });
  expect(events.at(-1)).toEqual({ type: 'notes-changed', run });
  await expect(api.writeNotes({ run, texts: [name(2, 'x')] })).rejects.toThrow('no cluster 2');

  const notes = [
    { cluster: 1, verb: null, name: 'eating', note: 'solid' },
    { cluster: 1, verb: '__proto__', name: 'nibble', note: '' },
  ];
  expect(await testEngine(home).api.listNotes({ run })).toEqual(notes);
  const { fileName, bytes } = await api.exportRun({ run, format: 'model', score: 'skew' });
  const elsewhere = new Library(scratchFolder());
  expect(fileName).toBe('toy.verbscope');
  expect(elsewhere.notes(elsewhere.import(bytes, fileName))).toEqual(notes);
});

test('opening the same file again keeps what was named and unnamed since, even after a deletion', () => {
  const library = new Library(scratchFolder());
  const bytes = writeModelFile(namedRun());
  const id = library.import(bytes, 'a');
  library.writeNotes(id, [name(0, ''), name(1, 'mine')]);
  library.import(bytes, 'a');
  expect(names(library.notes(id))).toEqual(['mine', '50%_&#']);
  library.delete(id);
  expect(() => library.writeNotes(id, [name(0, 'late')])).toThrow('no longer in the library');
  library.import(bytes, 'a');
  expect(names(library.notes(id))).toEqual(['mine', '50%_&#']);
});

test('two processes that write at once lose nothing, and a damaged note costs no other', async () => {
  const home = scratchFolder();
  const library = new Library(home);
  const id = library.import(writeModelFile(toyRun()), 'a');
  const script = (field) => `
    import { Library } from ${JSON.stringify(new URL('../../core/engine/library/library.ts', import.meta.url))};
    const library = new Library(${JSON.stringify(home)});
    for (let n = 0; n < 40; n++) library.writeNotes('${id}', [{ cluster: 0, verb: 'v' + n, field: '${field}', text: 'x' }]);`;
  await Promise.all(
    ['name', 'note'].map((field) =>
      promisify(execFile)(process.execPath, ['--input-type=module', '-e', script(field)]),
    ),
  );
  const texts = () =>
    library
      .notes(id)
      .map((note) => note.name + note.note)
      .join('');
  expect(texts()).toHaveLength(80);
  const folder = join(home, 'runs', id, 'notes');
  writeFileSync(join(folder, readdirSync(folder)[0]), '{');
  expect(texts()).toHaveLength(79);
});

test('names are carried to the matched clusters, and replace none', async () => {
  const { api, read, train, ended } = testEngine();
  const data = (await read()).id;
  const eater = async (run) =>
    (await api.listClusters({ run })).find(({ verbs }) => verbs.includes('eat')).cluster;
  const trained = async (seed) =>
    (await ended(await train(data, { seed, iterations: 20, method: 'lsc' }))).id;
  const from = await trained(1);
  const eating = await eater(from);
  let to = from;
  for (let seed = 2; (await eater(to)) === eating; seed++) to = await trained(seed);

  await api.writeNotes({
    run: from,
    texts: [name(eating, 'food'), name(eating, 'dine', 'eat'), name(1 - eating, 'cars')],
  });
  await api.writeNotes({ run: to, texts: [name(eating, 'vehicles')] });
  expect(await api.matchNotes({ from, to })).toEqual([
    name(1 - eating, 'food'),
    name(1 - eating, 'dine', 'eat'),
  ]);
});

test.each(['model', 'params', 'cluster'])('a run keeps its name when it travels as %s', async (format) => {
  const { api, upload } = testEngine();
  const { run } = await api.openUpload(await upload(writeModelFile(toyRun()), 'toy.verbscope'));
  const title = `Zeitung: 1990/2000 · “Ärzte” + 50, ${'corrected, '.repeat(8)}again`;
  await api.renameRun({ run, name: title });
  const { fileName, bytes } = await api.exportRun({ run, format, score: 'skew' });
  const elsewhere = new Library(scratchFolder());
  expect(elsewhere.record(elsewhere.import(bytes, fileName)).name).toBe(title);
});
