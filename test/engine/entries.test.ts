import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readArchive } from '../../core/base/archive.ts';
import { Library } from '../../core/engine/library/library.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { posteriorsOf } from '../../core/model/table-posteriors.ts';
import { PLANTED, trainPlanted } from '../analysis/readings/planted.ts';
import { workplace } from '../support/command-line.ts';
import { LIBRARIES, unpackLibrary } from '../support/library-fixture.ts';
import { scratchFolder } from '../support/scratch.ts';
import { testEngine } from './support.ts';

const verb = 'fire';

function entryIn({ api }, run, own = verb) {
  const ofVerb = { run, verb: own };
  const readings = async () => (await api.getVerbEntry(ofVerb)).readings;
  return {
    readings,
    summary: async () => (await readings()).map(({ name, label, tokens }) => [name, label, tokens]),
    edit: (edit) => api.editEntry({ ...ofVerb, edit }),
    write: (reading, field, text) => api.writeNotes({ run, texts: [{ verb: own, reading, field, text }] }),
    lines: async (reading, more = {}) => (await api.listSentences({ ...ofVerb, reading, ...more })).items,
    examples: async () => new Map<string, any[]>(await api.listExamples(ofVerb)),
    exported: async (format, more = {}) =>
      Buffer.from((await api.exportRun({ run, format, score: 'skew', ...more })).bytes),
  };
}

/** A noun and a line are moved, a reading is named and reworded, and an example is chosen. */
async function editedRun() {
  const engine = testEngine();
  const run = await trainPlanted(engine);
  const entry = entryIn(engine, run);
  const [guns, staff] = (await entry.readings()).map(({ id }) => id);
  await entry.edit({ kind: 'move-nouns', from: guns, to: null, cells: ['subj:obj obj cannon'] });
  const [line] = await entry.lines(staff, { noun: 'clerk' });
  await entry.edit({ kind: 'move-line', tuples: line.tuples, to: 'new 1' });
  await entry.edit({ kind: 'quote', tuples: line.tuples, chosen: true });
  await entry.write('new 1', 'name', 'launch');
  await entry.write('new 1', 'pattern', 'GUNNER fire sth');
  return { engine, run, entry, line, summary: await entry.summary() };
}

test('idioms stand alone, and each example bears out its reading’s line', async () => {
  const engine = testEngine();
  const entry = entryIn(engine, await trainPlanted(engine), 'take');
  const [readings, examples] = [await entry.readings(), await entry.examples()];
  const shown = readings.map(({ id, label }) => [
    label,
    examples
      .get(id)
      .map(({ text }) => text)
      .join('|'),
  ]);
  expect(shown).toEqual(
    expect.arrayContaining([
      [expect.stringMatching(/ take place$/), expect.stringMatching(/take place.*\|.*take place/)],
      ['nurse take care of HUMAN', expect.stringMatching(/take care of.*\|.*take care of/)],
      ['judge take [obj] into account', expect.stringMatching(/into account.*\|.*into account/)],
      [expect.stringMatching(/ take WEAPON$/), expect.stringMatching(/(gun|rifle|pistol|cannon).*\|/)],
    ]),
  );
  expect(readings).toHaveLength(4);
});

test('a transitive verb opens on its objects, though another slot is more selective', async () => {
  const engine = testEngine();
  const { slot, slots } = await engine.api.getVerbSlot({ run: await trainPlanted(engine), verb: 'take' });
  const strengthOf = (name) => slots.find((each) => each.name === name).strength;
  expect(strengthOf('pp-into')).toBeGreaterThan(strengthOf('obj'));
  expect(slot).toBe('obj');
});

test('edits reach counts, lines and exports, and outlast a restart and another library', async () => {
  const { engine, run, entry, line, summary } = await editedRun();
  expect(summary).toEqual([
    ['', expect.stringMatching(/ fire gun\/pistol\/rifle$/), 18],
    ['', expect.stringMatching(/ fire HUMAN$/), 15],
    ['launch', 'GUNNER fire sth', 7],
    ['', 'other uses', 2],
  ]);
  expect((await entry.lines('new 1')).filter(({ text }) => !text.includes('cannon'))).toMatchObject([
    { text: line.text },
  ]);
  expect(await engine.api.listTuples({ run, verb, reading: 'new 1' })).toMatchObject({ expected: 7 });
  expect((await entry.examples()).get('new 1')).toMatchObject([{ text: line.text, isChosen: true }]);
  expect(JSON.parse(String(await entry.exported('json', { verb }))).readings[2]).toMatchObject({
    name: 'launch',
    label: 'GUNNER fire sth',
    examples: [{ text: line.text }],
  });
  expect(String(await entry.exported('tsv'))).toMatch(/\treading\t.*launch/);
  expect(await entryIn(testEngine(engine.home), run).summary()).toEqual(summary);

  const model = await entry.exported('model');
  expect(model.includes('will fire')).toBe(false);
  const elsewhere = testEngine();
  const opened = await elsewhere.api.openUpload(await elsewhere.upload(model, 'planted.verbscope'));
  expect(await entryIn(elsewhere, opened.run).summary()).toEqual(summary);
  await elsewhere.ended(
    await elsewhere.api.attachCorpus({
      run: opened.run,
      files: [await elsewhere.upload(PLANTED, 'planted.conllu')],
    }),
  );
  expect((await entryIn(elsewhere, opened.run).examples()).get('new 1')).toMatchObject([{ text: line.text }]);

  const { succeed, fail, read } = workplace({ model, plain: 'x' });
  succeed('resume model --iterations 1 -o more');
  succeed('export more --verb fire --format tsv -o fire.tsv');
  expect(String(read('fire.tsv'))).toMatch(/launch\t\tGUNNER fire sth\t[\d.]+\t7\t/);
  expect(fail('train tuples --hierarchy wordnet -o more')).toContain('holds names or notes');
});

test('only a file with edited entries has the format that 0.2.0 refuses', async () => {
  const { entry } = await editedRun();
  const versions = async () => [
    (readArchive(await entry.exported('model')).run as any).version,
    Number(/verbscope-params\/(\d+)/.exec(String(await entry.exported('params')))[1]),
  ];
  expect(await versions()).toEqual([2, 2]);
  expect(readRun(await entry.exported('params'), 'p').entries).toHaveLength(1);
  await entry.edit({ kind: 'reset' });
  expect(await versions()).toEqual([1, 1]);
});

test('edits survive training further with a correction, and are carried to other runs', async () => {
  const { engine, run, summary } = await editedRun();
  const { api, ended } = engine;
  const correction = { kind: 'exclude', verb, frame: 'subj:obj', heads: ['hunter', 'cannon'] };
  await api.addCorrection({ run, correction });
  const further = await ended(
    await api.train({ kind: 'further', run, iterations: 2, name: 'On', corrections: [correction] }),
  );
  expect(await entryIn(engine, further.id).summary()).toEqual(
    summary.with(2, ['launch', 'GUNNER fire sth', 4]),
  );

  async function carriedTo(to) {
    await api.replayChanges({ run: to, changes: await api.matchEntries({ from: run, to }) });
    expect(await api.matchEntries({ from: run, to })).toEqual([]);
    return entryIn(engine, to).summary();
  }
  expect(await carriedTo(await trainPlanted(engine, { seed: 7, clusters: 2 }))).toEqual(summary);
  // A single line means nothing in another corpus.
  expect((await carriedTo(await trainPlanted(engine, {}, PLANTED.repeat(2)))).at(2)).toEqual([
    'launch',
    'GUNNER fire sth',
    12,
  ]);
});

test('merging keeps both names, undoing keeps another window’s edit, and a named reading is never hidden', async () => {
  const { engine, run, entry, summary } = await editedRun();
  const [guns, staff] = (await entry.readings()).map(({ id }) => id);
  await entry.write(guns, 'name', 'shoot');
  const { from, to } = await entry.edit({ kind: 'merge', reading: 'new 1', into: guns });
  expect(await entry.readings()).toMatchObject([
    { name: 'shoot; launch', tokens: 25 },
    { id: staff },
    { id: 'other' },
  ]);

  await entryIn(testEngine(engine.home), run).edit({ kind: 'hide', reading: staff, hidden: true });
  await engine.api.replayChanges({ run, changes: [{ from: to, to: from }] });
  expect((await entry.summary()).slice(1)).toEqual(summary.slice(1));
  expect(await engine.api.getEntryExport({ run, verb })).toMatchObject({
    readings: [{ name: 'shoot', examples: [] }, { name: 'launch' }],
    unlisted: expect.closeTo(17 / 42),
  });
  await expect(entry.edit({ kind: 'hide', reading: guns, hidden: true })).rejects.toThrow(
    'stays in the entry',
  );
  await entry.write(staff, 'note', 'informal');
  expect((await entry.readings()).map(({ hidden }) => hidden)).toEqual([false, false, false, false]);
  await expect(entry.write('no such', 'name', 'x')).rejects.toThrow('no longer has that reading');
});

test('a name on a verb in a cluster goes to the reading with most of its tokens there, and none is lost', async () => {
  const engine = testEngine();
  const run = await trainPlanted(engine, { clusters: 6, iterations: 20 });
  const entry = entryIn(engine, run);
  const texts = [0, 1, 2, 3, 4, 5].flatMap((cluster) =>
    ['name', 'note'].map((field) => ({ cluster, verb, field, text: `${field} ${cluster}` })),
  );
  await engine.api.writeNotes({ run, texts });

  const { model, tuples } = new Library(engine.home).open(run);
  const clusters = posteriorsOf({ model, tuples }).likeliestClusters();
  const clusterOf = (noun) =>
    clusters.find(
      (_, row) =>
        tuples.verbs[tuples.verb[row]] === verb &&
        tuples.words[tuples.heads[tuples.firstHead[row] + 1]] === noun,
    );
  const drafted = async () => (await entry.readings()).filter(({ id }) => id !== 'other');
  const before = await drafted();
  expect(clusterOf('rifle')).not.toBe(clusterOf('editor'));
  expect(before.map(({ name }) => name)).toEqual(
    ['rifle', 'editor'].map((noun) => expect.stringContaining(`name ${clusterOf(noun)}`)),
  );
  const shown = before.flatMap(({ name, note }) => [...name.split('; '), ...note.split('\n\n')]);
  expect(shown.sort()).toEqual(texts.map(({ text }) => text).sort());

  await entry.write(before[0].id, 'name', '');
  expect(await drafted()).toMatchObject([{ name: '', note: before[0].note }, { name: before[1].name }]);
});

test.for(['0.1.0', '0.2.0'])(
  'the names and notes on readings in a library of %s are shown, and can be changed',
  async (release) => {
    const { runs } = JSON.parse(readFileSync(join(LIBRARIES, release, 'expected.json'), 'utf8'));
    const home = scratchFolder();
    unpackLibrary(release, home);
    const engine = testEngine(home);
    const named = runs.flatMap(({ id, notes }) =>
      notes.filter((note) => note.verb).map((note) => ({ ...note, id })),
    );
    expect(named.length).toBeGreaterThan(0);
    for (const { id, verb: own, name, note } of named) {
      const entry = entryIn(engine, id, own);
      const reading = (await entry.readings()).find((each) => each.name === name);
      expect(reading).toMatchObject({ note, hidden: false });
      await engine.api.writeNotes({ run: id, texts: [{ ...reading.owner, field: 'name', text: 'new' }] });
      expect((await entry.readings()).find((each) => each.id === reading.id)).toMatchObject({
        name: 'new',
        note,
      });
    }
  },
);
