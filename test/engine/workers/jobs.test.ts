import { expect, test, vi } from 'vitest';
import { Jobs } from '../../../core/engine/workers/jobs.ts';

const job = (id, kind = 'training') => ({ id, kind, state: 'queued', failure: null, interrupted: null });

test('a worker that runs out of memory fails its own job, and the queue goes on', async () => {
  const jobs = new Jobs(() => {});
  jobs.add(job('a'), () =>
    Promise.reject(Object.assign(new Error('heap'), { code: 'ERR_WORKER_OUT_OF_MEMORY' })),
  );
  jobs.add(job('b'), async () => {});
  await vi.waitFor(() => expect(jobs.list().map(({ state }) => state)).toEqual(['failed', 'done']));
  expect(jobs.list()[0].failure).toMatch(/not enough memory/);
});

test('reading does not wait for training, and a dismissed job is heard of no more', async () => {
  const events = [];
  const jobs = new Jobs((event) => events.push(event.type));
  const training = Promise.withResolvers();
  jobs.add(job('a'), () => training.promise);
  jobs.add(job('b', 'reading'), async () => {});
  await vi.waitFor(() => expect(jobs.list().map(({ state }) => state)).toEqual(['running', 'done']));
  jobs.dismiss('a');
  training.resolve();
  await new Promise(setImmediate);
  expect(events.at(-1)).toBe('job-dismissed');
});

test('only the latest hundred finished trainings stay on the list', async () => {
  const jobs = new Jobs(() => {});
  for (let id = 0; id < 110; id++) {
    jobs.add(job(String(id)), async () => {});
    await new Promise(setImmediate);
  }
  expect(jobs.list().map(({ id }) => Number(id))).toEqual(Array.from({ length: 100 }, (_, i) => i + 10));
});
