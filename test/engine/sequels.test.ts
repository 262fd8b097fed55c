// Jobs that start from a run, while the user goes on working with that run.
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FARM, GOAT } from '../corpus/farm.ts';
import { testEngine } from './support.ts';

const name = (cluster, text) => ({ cluster, verb: null, field: 'name', text });

async function withRun() {
  const engine = testEngine();
  const { api, ended, upload, train } = engine;
  const reading = await ended(
    await api.readCorpus({ name: 'farm', files: [await upload(FARM, 'farm.conllu')] }),
  );
  const { data } = reading.read.corpus.parts[0];
  const { id: run } = await ended(await train(data, { method: 'lsc' }));
  /** Holds the queue up until it is cancelled. */
  const block = () => train(data, { method: 'lsc', clusters: 1000, iterations: 100_000 });
  const further = (iterations) => api.train({ kind: 'further', run, iterations, name: 'More' });
  /** The engine shares this thread, so it does what follows long before the worker is through. */
  async function underWay() {
    const id = await further(20_000);
    await engine.until(id, ({ progress }) => progress);
    return id;
  }
  const names = async (id) => (await api.listNotes({ run: id })).map((note) => note.name);
  const sentences = async (id) => (await api.listSentences({ run: id, tuple: GOAT }))?.total;
  return { ...engine, run, block, further, underWay, names, sentences };
}

test('what is named and unnamed during retraining reaches the new run', async () => {
  const { api, run, underWay, ended, names } = await withRun();
  await api.writeNotes({ run, texts: [name(0, 'wrong')] });
  const job = await underWay();
  await api.writeNotes({ run, texts: [name(0, ''), name(1, 'late')] });
  await ended(job);
  expect(await names(job)).toEqual(['late']);
});

test('jobs that wait for a deleted run get its model, names and sentences', async () => {
  const { api, run, block, further, ended, names, sentences } = await withRun();
  await api.writeNotes({ run, texts: [name(0, 'kept')] });
  const blocker = await block();
  const jobs = [await further(2), await api.train({ kind: 'seed', run, seed: 2, name: 'Other' })];
  await api.deleteRun({ run });
  await api.cancelJob({ job: blocker });
  expect(await Promise.all(jobs.map(ended))).toMatchObject([{ state: 'done' }, { state: 'done' }]);
  expect(await Promise.all(jobs.map(sentences))).toEqual([8, 8]);
  expect(await Promise.all(jobs.map(names))).toEqual([['kept'], []]);
});

test('a run that is deleted during retraining still hands its sentences on', async () => {
  const { api, run, underWay, ended, sentences } = await withRun();
  const job = await underWay();
  await api.deleteRun({ run });
  await ended(job);
  expect(await sentences(job)).toBe(8);
});

test('the bin keeps a run past its time, and when it is emptied, until no job needs it', async () => {
  const { api, home, run, block, further } = await withRun();
  await block();
  const job = await further(2);
  await api.deleteRun({ run });
  utimesSync(join(home, 'runs', 'bin', run), 1, 1);
  testEngine(home);
  await api.eraseRuns({ runs: [run] });
  expect(await api.listDeletedRuns({})).toMatchObject([
    { id: run, name: 'A run', deleted: 1000, needed: true },
  ]);

  await api.cancelJob({ job });
  await api.eraseRuns({ runs: [run] });
  expect(await api.listDeletedRuns({})).toEqual([]);
  await expect(api.restoreRuns({ runs: [run] })).rejects.toThrow('no longer in the bin');
});
