import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readArchive, writeArchive } from '../../core/base/archive.ts';
import { builtFile } from '../../core/built-file.ts';
import { readTuples } from '../../core/corpus/read-tuples.ts';
import { overviewOf } from '../../core/engine/clusters/overview.ts';
import { keep } from '../../core/engine/keeping/tasks.ts';
import { keptFiles } from '../../core/engine/library/kept-file.ts';
import { Library } from '../../core/engine/library/library.ts';
import { packRun } from '../../core/engine/library/packed-run.ts';
import { openStores } from '../../core/engine/library/stores.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { posteriorsOf } from '../../core/model/table-posteriors.ts';
import { bareRun } from '../../core/run/run.ts';
import { randomWorld } from '../support/random-world.ts';
import { scratchFolder } from '../support/scratch.ts';
import { train } from '../support/training.ts';
import { testEngine } from './support.ts';

const IDS = ['a', 'b'].map((letter) => letter.repeat(20));
const [id, other] = IDS;

const runOn = (data, settings) => ({
  ...bareRun(train(data, { start: 'random', ...settings }).model),
  tuples: data.tuples,
});

const answersOf = (run) => {
  const posteriors = posteriorsOf(run);
  return [
    posteriors.inCluster(1, 0),
    posteriors.ofVerb(0),
    posteriors.inCluster(0, null),
    posteriors.likeliestClusters(),
  ];
};

function setUp() {
  const home = scratchFolder();
  const library = new Library(home);
  const [expected, ofOther] = IDS.map((each, seed) => {
    const run = runOn(randomWorld(1), { clusters: 3, iterations: 4, seed });
    library.add(packRun(each, run, each));
    keep(openStores(home), { run: each, extent: 'likely' });
    return answersOf(run);
  });
  expect(ofOther).not.toEqual(expected);
  const file = (name, run = id) => join(home, 'runs', run, name);
  return { expected, file, reopen: () => new Library(home).open(id) };
}

test('kept shares give the answers that weighing gives, and are used in its place', () => {
  const { expected, file, reopen } = setUp();
  expect(answersOf(reopen())).toEqual(expected);
  const kept = keptFiles(file('.'), readFileSync(file('model'))).shares;
  const shares = kept.read()!;
  kept.write({ ...shares, clusters: shares.clusters.fill(2) });
  expect(new Set(posteriorsOf(reopen()).likeliestClusters())).toEqual(new Set([2]));
});

test('the shares of another model, or damaged ones, are passed over', () => {
  const { expected, file, reopen } = setUp();
  const bytes = readFileSync(file('shares'));
  copyFileSync(file('shares', other), file('shares'));
  expect(answersOf(reopen())).toEqual(expected);
  bytes[bytes.indexOf('shares.npy') + 141] ^= 0xff;
  writeFileSync(file('shares'), bytes);
  expect(answersOf(reopen())).toEqual(expected);
});

test('what other code has kept is passed over', () => {
  const { file } = setUp();
  const read = () => keptFiles(file('.'), readFileSync(file('model'))).overview.read();
  const { stamp, ...content } = readArchive(readFileSync(file('overview')));
  expect(read()).toEqual(content);
  const ofOtherCode = String(stamp).replace(readFileSync(builtFile('code-digest'), 'utf8'), '0'.repeat(64));
  writeFileSync(file('overview'), writeArchive({ stamp: ofOtherCode, ...content }));
  expect(read()).toBeUndefined();
});

test('an opened model of many clusters gets its lines and map unasked, and they are shown as they were kept', async () => {
  const { home, openPath } = testEngine();
  const path = join(scratchFolder(), 'many.verbscope');
  writeFileSync(path, writeModelFile(runOn(randomWorld(1), { clusters: 50, iterations: 2 })));
  await openPath(path);
  const library = new Library(home);
  const [{ id: run }] = library.list();
  await vi.waitUntil(() => library.kept(run).shares.read(), { timeout: 20_000 });
  const { clusters, map } = overviewOf(library.open(run));
  const { api } = testEngine(home);
  expect([await api.listClusters({ run }), await api.getMap({ run })]).toEqual([clusters, map]);
  library.kept(run).overview.write({ clusters: clusters.slice(0, 1), map });
  expect(await api.listClusters({ run })).toHaveLength(1);
});

test('a large run gets its shares once its tuples are asked for, and answers alike before and after', async () => {
  const { api, home } = testEngine();
  const lines = Array.from({ length: 100_000 }, (_, at) => `1\tv${at % 317}\tobj\tn${at % 331}\n`);
  const { tuples } = readTuples(Buffer.from(lines.join('')), { name: 'many' });
  const run = runOn({ tuples, hierarchy: null }, { method: 'lsc', clusters: 2, iterations: 1 });
  new Library(home).add(packRun(id, run, 'large'));
  const ask = (engine) => engine.listTuples({ run: id, clusters: [0] });
  const before = await ask(api);
  await vi.waitUntil(() => existsSync(join(home, 'runs', id, 'shares')), { timeout: 20_000 });
  expect(before.total).toBeGreaterThan(0);
  expect(await ask(testEngine(home).api)).toEqual(before);
});
