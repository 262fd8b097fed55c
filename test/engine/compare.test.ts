import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { seedsOf } from '../../core/engine/api/runs.ts';
import { SavedQueue } from '../../core/engine/library/saved-queue.ts';
import { scratchFolder } from '../support/scratch.ts';
import { testEngine } from './support.ts';

const ID = 'a'.repeat(20);

/** Gives the one saved job to another process. */
function handTo(home, pid) {
  const [name] = readdirSync(join(home, 'queue'));
  renameSync(join(home, 'queue', name), join(home, 'queue', name.replace(/\d+\.json$/, `${pid}.json`)));
}

const endedProcess = () => spawnSync(process.execPath, ['-e', '']).pid;

test('a further seed joins its family, is what the form would train, and widens the range', async () => {
  const { api, read, train, ended, home } = testEngine();
  const { id: data } = await read();
  const first = await train(data, {});
  await train(data, { clusters: 3 });
  const byForm = await train(data, { seed: 2 });
  const again = await api.train({ kind: 'seed', run: first, seed: 2, name: 'Again' });
  await ended(again);
  const modelOf = (id) => readFileSync(join(home, 'runs', id, 'model'));
  expect(modelOf(again).equals(modelOf(byForm))).toBe(true);

  const runs = await api.listRuns({});
  expect(seedsOf(runs.at(-1), runs).map(({ settings }) => [settings.clusters, settings.seed])).toEqual([
    [2, 1],
    [2, 2],
  ]);
  expect(runs.map(({ colour }) => colour)).toEqual([3, 2, 1, 0]);
  await api.deleteRun({ run: byForm });
  expect((await testEngine(home).api.listRuns({})).map(({ colour }) => colour)).toEqual([3, 1, 0]);

  const side = (verb) => ({ run: first, verb, frame: 'subj:obj', slot: 'obj' });
  const { support, rows } = await api.getDifference({ a: side('eat'), b: { ...side('eat'), run: again } });
  expect(support.a).toEqual({ seeds: 2, tokens: 10, documents: null });
  expect(rows[0].a.seeds).toHaveLength(2);
  await expect(api.getDifference({ a: side('eat'), b: side('xyzzy') })).rejects.toThrow(/no verb “xyzzy”/);

  const { items } = await api.listVerbs({ run: first, cluster: 0 });
  const place = await api.followPlace({ a: first, b: again, cluster: 0, frame: 0, slot: 1, concept: 5 });
  expect(place).toMatchObject({ frame: 0, slot: 1, concept: 5 });
  expect(
    (await api.listVerbs({ run: again, cluster: place.cluster })).items.slice(0, 3).map(({ verb }) => verb),
  ).toContain(items[0].verb);
}, 120_000);

test('a saved job stays with a living process, and goes to just one other when that ends', async () => {
  const home = scratchFolder();
  const request = { kind: 'seed', run: ID, seed: 2, name: 'Mine' };
  new SavedQueue(home).put({ version: 1, id: ID, queued: 0, request });
  const owner = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
  onTestFinished(() => void owner.kill());
  handTo(home, owner.pid);
  expect(new SavedQueue(home).beat()).toEqual([]);
  owner.stdin.end();
  await once(owner, 'close');
  expect(new SavedQueue(home).beat()).toMatchObject([{ id: ID, request }]);
  expect(new SavedQueue(home).beat()).toEqual([]);
});

test('a job that was cut short goes on from its checkpoint to the same model', async () => {
  const { api, read, train, ended, home } = testEngine();
  const id = await train((await read()).id, {}, { checkpointEvery: 4 });
  const { request } = await ended(id);
  const model = readFileSync(join(home, 'runs', id, 'model'));
  renameSync(join(home, 'runs', id), join(home, 'lost'));
  new SavedQueue(home).put({ version: 1, id, queued: 0, request });
  handTo(home, endedProcess());

  const restarted = testEngine(home);
  expect((await restarted.ended(id)).progress.firstIteration).toBe(5);
  expect(readFileSync(join(home, 'runs', id, 'model')).equals(model)).toBe(true);
  expect(await api.listRuns({})).toHaveLength(2);
  expect(readdirSync(join(home, 'queue'))).toEqual([]);
}, 120_000);
