// Saves a library as one version of Verbscope writes it, for test/formats/earlier-libraries.test.ts to open ever after.
// At each release, build and then run:  node test/support/make-library-fixture.ts NAME [BUILT_CHECKOUT]
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PLANTED } from '../analysis/readings/planted.ts';
import { FARM, GOAT } from '../corpus/farm.ts';
import { KITCHEN_HIERARCHY, KITCHEN_TUPLES } from './command-line.ts';
import { entryAsEdited, LIBRARIES, lineFacts, packLibrary } from './library-fixture.ts';

const [name, checkout = join(import.meta.dirname, '../..')] = process.argv.slice(2);
if (!name || existsSync(join(LIBRARIES, name))) throw new Error('Name a fixture that does not exist yet.');
const load = (path) => import(pathToFileURL(resolve(checkout, path)).href);
const { createEngine } = await load('core/engine/engine.ts');
const { readRun } = await load('core/formats/read-run.ts');
const { TupleScorer } = await load('core/model/scorer.ts');

process.env.VERBSCOPE_EXAMPLES = 'off';
const home = mkdtempSync(join(tmpdir(), 'verbscope-fixture-'));
const { api, subscribe } = createEngine(home);

const TUPLES = [
  GOAT,
  { verb: 'eat', frame: 'subj:obj', heads: ['girl', 'bread'] },
  { verb: 'drink', frame: 'subj:obj', heads: ['cook', 'water'] },
  { verb: 'park', frame: 'subj:obj', heads: ['farmer', 'tractor'] },
];

/** In PAC's format. Without WordNet, the edited model is small. */
const ARMOURY = [
  '0\tthing\n\t1\t2',
  '1\tgun\trifle\tpistol\tcannon\n',
  '2\tworker\tmanager\teditor\tclerk\tsoldier\thunter\n\n',
].join('\n');

async function upload(content, fileName) {
  const id = await api.startUpload({});
  await api.appendToUpload({ upload: id, bytes: Buffer.from(content) });
  return { id, name: fileName };
}

const done = (id): Promise<any> =>
  new Promise((succeed, fail) =>
    subscribe(({ job }) => {
      if (job?.id === id && job.state === 'done') succeed(job);
      if (job?.id === id && job.state === 'failed') fail(new Error(job.failure));
    }),
  );
const train = (runName, plan, iterations, checkpointEvery?) =>
  api.train({ kind: 'new', name: runName, ...plan, settings: { clusters: 3, iterations }, checkpointEvery });

function probabilitiesOf(run) {
  const scorer = new TupleScorer(readRun(readFileSync(join(home, 'runs', run, 'model')), run).model);
  return TUPLES.map((tuple) => ({ tuple, probability: scorer.probability(tuple).probability }));
}

const corpus = await done(await api.readCorpus({ name: 'farm', files: [await upload(FARM, 'farm.conllu')] }));
const imported = await done(await api.importWordnet({ files: [await upload(KITCHEN_HIERARCHY, 'pantry')] }));
const tuples = await done(await api.readData({ file: await upload(KITCHEN_TUPLES, 'kitchen.tuples') }));
const kitchenPlan = { data: tuples.id, wordnet: imported.imported.wordnet };

const { id: farm } = await done(await train('Farm', { data: corpus.read.corpus.parts[0].data }, 10, 5));
const { id: kitchen } = await done(await train('Kitchen', kitchenPlan, 10));
const { id: binned } = await done(await train('Thrown away', kitchenPlan, 2));
const name0 = { cluster: 0, verb: null, field: 'name' };
await api.writeNotes({
  run: farm,
  texts: [
    { ...name0, text: 'Füttern <b>& 食べる' },
    { ...name0, field: 'note', text: 'Two lines,\nand "quotes".' },
    { cluster: 1, verb: 'eat', field: 'name', text: 'graze' },
    { cluster: 1, verb: 'eat', field: 'note', text: 'Of animals only.' },
  ],
});
await api.writeNotes({ run: binned, texts: [{ ...name0, text: 'Named before it was deleted' }] });
await api.addCorrection({ run: farm, correction: { kind: 'exclude', ...GOAT } });
await api.renameRun({ run: kitchen, name: 'Küche, renamed' });
const set = await api.addTestSet({
  kind: 'classes',
  file: await upload('eat,food\nbake,food\ndrink,liquid\nsip,liquid\n', 'classes.csv'),
});
await api.creditTestSet({ set, labelledBy: 'the fixture’s script' });

await api.addKeyFromIds({ run: farm, key: 'series', by: 'document', part: '^[a-z]+' });
await api.addSheet({ run: farm, file: await upload('genre,year\nfiction,1901\nnews,1999\n', 'years.csv') });
const metadata = { run: farm, keys: [] as object[] };
for (const { key, values } of (await api.listKeys({ run: farm })).keys)
  metadata.keys.push({
    key,
    values: values.map(({ value, words, documents }) => ({ value, words, documents })),
  });

/** An entry with every kind of edit: moved nouns and lines, a merge, an example, texts and a hidden reading. */
async function editedEntry() {
  const { wordnet } = (await done(await api.importWordnet({ files: [await upload(ARMOURY, 'armoury')] })))
    .imported;
  const files = [await upload(PLANTED, 'planted.conllu')];
  const { read } = await done(await api.readCorpus({ name: 'planted', files, wordnet }));
  const { id: run } = await done(await train('Edited', { data: read.corpus.parts[0].data, wordnet }, 10));
  const verb = 'fire';
  const edit = (change) => api.editEntry({ run, verb, edit: change });
  const write = (reading, field, text) => api.writeNotes({ run, texts: [{ verb, reading, field, text }] });
  async function readingOf(noun) {
    for (const { id } of (await api.getVerbEntry({ run, verb })).readings)
      if ((await api.listSentences({ run, verb, reading: id, noun })).total > 0) return id;
    throw new Error(`No reading has ${noun}.`);
  }
  async function setApart(noun) {
    await edit({
      kind: 'move-nouns',
      from: await readingOf(noun),
      to: null,
      cells: [`subj:obj obj ${noun}`],
    });
    return readingOf(noun);
  }
  await edit({ kind: 'merge', reading: await setApart('rifle'), into: await setApart('cannon') });
  await edit({ kind: 'hide', reading: await setApart('editor'), hidden: true });
  const launch = await readingOf('cannon');
  const [{ tuples: line }] = (await api.listSentences({ run, verb, noun: 'clerk' })).items;
  await edit({ kind: 'move-line', tuples: line, to: launch });
  await edit({ kind: 'quote', tuples: line, chosen: true });
  await write(launch, 'name', 'launch');
  await write(launch, 'note', 'Of long barrels.');
  await write(launch, 'pattern', 'GUNNER fire sth');
  return { run, verb, readings: await entryAsEdited(api, run, verb) };
}
const entry = await editedEntry();
const model = await api.exportRun({ run: entry.run, format: 'model', score: 'skew' });

const runs: object[] = [];
for (const { id, family: _family, ...summary } of await api.listRuns({})) {
  const [notes, corrections] = [await api.listNotes({ run: id }), await api.listCorrections({ run: id })];
  const sentences = lineFacts(await api.listSentences({ run: id, tuple: GOAT }));
  runs.push({ id, summary, notes, corrections, sentences, probabilities: probabilitiesOf(id) });
}
await api.deleteRun({ run: binned });

// The library is packed at one job's checkpoint, while another job waits. Both then show what they come to.
let packed;
subscribe(({ type }) => type === 'runs-changed' && (packed ??= packLibrary(home, queued)));
const queued = [await train('Cut short', kitchenPlan, 2000, 1000), await train('Waiting', kitchenPlan, 5)];
await Promise.all(queued.map(done));
const expected = {
  runs,
  binned,
  metadata,
  entry,
  queued: queued.map((id) => ({ id, probabilities: probabilitiesOf(id) })),
  wordnets: await api.listWordnets({}),
  testSets: await api.listTestSets({}),
};

mkdirSync(join(LIBRARIES, name), { recursive: true });
writeFileSync(join(LIBRARIES, name, 'library.zip.br'), packed);
writeFileSync(join(LIBRARIES, name, 'edited.verbscope'), model.bytes);
writeFileSync(join(LIBRARIES, name, 'expected.json'), `${JSON.stringify(expected, null, 1)}\n`);
rmSync(home, { recursive: true });
