import { copyFileSync, mkdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EXAMPLES } from '../../core/engine/api/examples.ts';
import { rememberExample } from '../../core/engine/library/examples.ts';
import { conllu } from '../corpus/conllu-text.ts';
import { FARM, GOAT, OTHER_CORPUS } from '../corpus/farm.ts';
import { KITCHEN_HIERARCHY, workplace } from '../support/command-line.ts';
import { outsideData } from '../support/needs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { testEngine } from './support.ts';

async function readFarm(engine, options = {}) {
  const files = [await engine.upload(gzipSync(FARM), 'farm.conllu.gz')];
  return (await engine.ended(await engine.api.readCorpus({ name: 'farm', files, ...options }))).read.corpus;
}

const totalOf = async ({ api }, run, tuple = GOAT) =>
  (await api.listSentences({ run, tuple }))?.total ?? null;

const attach = async (engine, run, content, name = 'a.conllu') =>
  engine.ended(await engine.api.attachCorpus({ run, files: [await engine.upload(content, name)] }));

test('sentences serve a run, its checkpoints and its sequel, after a restart and without the corpus', async () => {
  const engine = testEngine();
  const { parts } = await readFarm(engine);
  const { id: run } = await engine.ended(await engine.train(parts[0].data, {}, { checkpointEvery: 3 }));
  await engine.ended(await engine.api.train({ kind: 'further', run, iterations: 1, name: 'More' }));
  rmSync(join(engine.home, 'uploads'), { recursive: true });

  const again = testEngine(engine.home);
  const runs = await again.api.listRuns({});
  expect(await Promise.all(runs.map(({ id }) => totalOf(again, id)))).toEqual([8, 8, 8]);
  expect(await again.api.listSentences({ run, tuple: GOAT, offset: 1, limit: 1 })).toMatchObject({
    spread: { documents: 8, fromFew: false },
    items: [{ file: 'farm.conllu.gz', document: 'tale1', text: 'The goat eats hay greedily' }],
  });
  const spreads = [0, 1].map((cluster) => again.api.getSpread({ run, clusters: [cluster], verb: 'park' }));
  expect(await Promise.all(spreads)).toContainEqual({ spread: { documents: 1, fromFew: true } });

  const model = unzipSync(readFileSync(join(engine.home, 'runs', run, 'model')));
  const content = Buffer.concat(Object.values(model)).toString();
  expect([content.includes('goat'), content.includes('greedily')]).toEqual([true, false]);

  await again.api.restoreRuns({ runs: await again.api.deleteRun({ run }) });
  expect(await totalOf(again, run)).toBe(8);
});

test('a corpus is split by its metadata, and its multiword nouns are those of the chosen wordnet', async () => {
  const engine = testEngine();
  const { api } = engine;
  const { parts, survey } = await readFarm(engine, { splitBy: 'genre' });
  expect(parts.map(({ name, sentences, documents }) => [name, sentences, documents])).toEqual([
    ['fiction', 16, 8],
    ['news', 12, 4],
  ]);
  expect(survey.keys.map(({ key }) => key)).toContain('genre');

  const news = await api.previewPlan({ data: parts[1].data, settings: {} });
  expect(news.coverage.found.commonest.map(({ word }) => word)).toContain('ice_cream');
  // Of the verbs, only "park" is seen five times.
  expect(news.offers).toContainEqual({ filter: 'minVerbCount', value: 5, types: 2, tokens: 6 });

  const files = [await engine.upload(KITCHEN_HIERARCHY, 'kitchen')];
  const { wordnet } = (await engine.ended(await api.importWordnet({ files }))).imported;
  const [{ data }] = (await readFarm(engine, { wordnet, where: [{ key: 'genre', values: ['news'] }] })).parts;
  const { coverage, kept } = await api.previewPlan({ data, wordnet, settings: {} });
  expect(coverage.missing.commonest.map(({ word }) => word)).toContain('cream');
  expect(kept.tokens).toBe(12);
});

test('opening a model finds the evidence that train left beside it; alone, it takes its own corpus and no other', async () => {
  const { succeed, path, read } = workplace({ 'farm.conllu': FARM });
  mkdirSync(path('models'));
  succeed('extract farm.conllu -o farm.tuples');
  succeed('train farm.tuples --clusters 2 --iterations 4 --checkpoint-every 2 -o models/m.verbscope');
  const first = testEngine();
  for (const model of ['m.verbscope', 'm.2.verbscope'])
    expect(await totalOf(first, (await first.openPath(path(`models/${model}`))).outcome['run'])).toBe(8);

  const engine = testEngine();
  const open = async (name) =>
    (await engine.api.openUpload(await engine.upload(read(`models/${name}`), name)))['run'];
  const [run, checkpoint] = [await open('m.verbscope'), await open('m.2.verbscope')];
  expect((await attach(engine, run, OTHER_CORPUS)).failure).toMatch(
    /not the corpus that the run was trained on/,
  );
  expect(await totalOf(engine, run)).toBeNull();

  expect((await attach(engine, run, FARM.slice(0, FARM.indexOf('# newdoc id = tale2')))).found).toBe(4 / 28);
  expect([await totalOf(engine, run), await totalOf(engine, checkpoint)]).toEqual([2, 2]);
  expect((await attach(engine, run, read('farm.tuples.evidence'), 'sent')).found).toBe(1);
  expect(await totalOf(engine, run)).toBe(8);
});

test('attaching a folder names the files that it passes over', async () => {
  const engine = testEngine();
  const { parts } = await readFarm(engine);
  const { id: run } = await engine.ended(await engine.train(parts[0].data, {}));
  const folder = { 'farm/a.conllu': FARM, 'farm/b.conllu': FARM, 'farm/notes.txt': 'goats' };
  const files = await Promise.all(Object.entries(folder).map(([name, text]) => engine.upload(text, name)));
  expect(await engine.ended(await engine.api.attachCorpus({ run, files }))).toMatchObject({
    found: 1,
    passedOver: [
      { name: 'farm/b.conllu', reason: 'it is a copy of farm/a.conllu' },
      { name: 'farm/notes.txt', reason: 'it is no CoNLL-U' },
    ],
  });
});

test('uncounted sentences that 0.2.0 copied in unasked are not shown, and attached ones are', async () => {
  const some = FARM.slice(FARM.indexOf('# newdoc id = tale3'));
  const { succeed, path, read } = workplace({ 'farm.conllu': FARM, 'some.conllu': some });
  succeed('extract farm.conllu -o farm.tuples');
  succeed('extract some.conllu -o some.tuples');
  succeed('train some.tuples --clusters 2 --iterations 4 --min-count 4 -o m.verbscope');
  const engine = testEngine();
  const { api } = engine;
  const run = (await api.openUpload(await engine.upload(read('m.verbscope'), 'm.verbscope')))['run'];
  const kept = join(engine.home, 'runs', run, 'evidence');
  const sequel = async () =>
    (await engine.ended(await api.train({ kind: 'further', run, iterations: 1, name: 'More' }))).id;

  copyFileSync(path('some.tuples.evidence'), kept);
  expect(await totalOf(engine, run)).toBe(5);
  copyFileSync(path('farm.tuples.evidence'), kept);
  expect([await totalOf(engine, run), await api.getSpread({ run })]).toEqual([null, null]);
  expect(await totalOf(engine, await sequel())).toBeNull();
  expect(readFileSync(kept)).toEqual(read('farm.tuples.evidence'));

  // As 0.2.0 leaves a corpus that is attached a minute later.
  rmSync(kept);
  copyFileSync(path('farm.tuples.evidence'), kept);
  utimesSync(kept, new Date(), new Date(Date.now() + 60_000));
  expect(await totalOf(engine, run)).toBe(8);

  await attach(engine, run, FARM);
  expect([await totalOf(engine, run), await totalOf(engine, await sequel())]).toEqual([8, 8]);
});

test('a tuple file brings its evidence along, but not that of other tuples', async () => {
  const { succeed, path } = workplace({ 'farm.conllu': FARM, 'sea.conllu': OTHER_CORPUS });
  succeed('extract farm.conllu -o farm.tuples');
  succeed('extract sea.conllu -o sea.tuples');
  const engine = testEngine();
  async function sentencesAfterTraining() {
    const { outcome }: any = await engine.openPath(path('farm.tuples'));
    const { id } = await engine.ended(await engine.api.readData(outcome));
    return totalOf(engine, (await engine.ended(await engine.train(id, {}))).id);
  }
  expect(await sentencesAfterTraining()).toBe(8);
  copyFileSync(path('sea.tuples.evidence'), path('farm.tuples.evidence'));
  expect(await sentencesAfterTraining()).toBeNull();
});

test('training German with the English wordnet warns in the preview and on the run', async (context) => {
  const engine = testEngine();
  const { outcome }: any = await engine.openPath(outsideData(context, 'corpora/de-pud.conllu.gz'));
  const [{ data }] = (await engine.ended(await engine.api.readCorpus(outcome))).read.corpus.parts;
  const { coverage } = await engine.api.previewPlan({ data, settings: {} });
  expect(coverage.warning).toMatch(/seems to be German/);
  expect((await engine.ended(await engine.train(data, { frames: 3 }))).warnings).toContain(coverage.warning);
});

test('a new library gets the examples, which take their corpus, and a deleted one stays deleted', async (context) => {
  vi.stubEnv('VERBSCOPE_EXAMPLES', 'on');
  onTestFinished(() => void vi.unstubAllEnvs());
  const children = EXAMPLES.at(-1).id;
  // The others would take long. The first launch in Electron has the largest.
  const home = scratchFolder();
  for (const example of EXAMPLES.slice(0, -1)) rememberExample(home, example);
  const engine = testEngine(home);
  await engine.api.awaitExamples({});
  expect((await engine.api.listRuns({})).map(({ id }) => id)).toEqual([children]);
  expect(await totalOf(engine, children)).toBeNull();

  const corpus = readFileSync(outsideData(context, 'corpora/en-childes.conllu.gz'));
  expect((await attach(engine, children, corpus)).found).toBeGreaterThan(0.99);

  await engine.api.deleteRun({ run: children });
  const again = testEngine(home);
  await again.api.awaitExamples({});
  expect(await again.api.listRuns({})).toEqual([]);
});

test('the choices of the form reach extraction, and the report counts what they leave out', async () => {
  const engine = testEngine();
  const text =
    conllu('Goats>goat/NOUN/2/nsubj climb/VERB/0/root fast/ADV/2/advmod') +
    conllu('They/PRON/2/nsubj rest/VERB/0/root');
  const files = [await engine.upload(text, 'a.conllu')];
  const job = await engine.api.readCorpus({ name: 'a', files, adverbs: true, leaveOut: ['pronouns'] });
  const { slots, report } = (await engine.ended(job)).read;
  expect([new Set(slots), report.remarks]).toEqual([
    new Set(['adv', 'subj']),
    [{ count: 1, unit: 'tuple', what: 'left out for a pronoun' }],
  ]);
});
