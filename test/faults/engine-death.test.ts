import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { engineStarter } from './support.ts';

const ENDLESS = { method: 'lsc', iterations: 100_000, clusters: 2000 };

/** A process that is stopped by the signal once its job, for which no checkpoints are set, has one. */
async function stoppedBy(signal) {
  const [home, start] = [scratchFolder(), engineStarter()];
  const engine = start(home);
  const { id: data } = await engine.read();
  const id = await engine.train(data, ENDLESS, { threads: 1 });
  const waiting = await engine.train(data, { method: 'lsc' });
  const checkpoint = join(home, 'queue', `${id}.checkpoint`);
  await vi.waitUntil(() => existsSync(checkpoint), { timeout: 100_000 });
  await engine.stop(signal);
  return { home, id, waiting, checkpoint, restart: () => start(home) };
}

const firstIteration = async (engine, id) =>
  (await engine.until(id, (job) => job.progress)).progress.firstIteration;

test('after an ordinary quit, a job goes on by itself from its automatic checkpoint', async () => {
  const { id, restart } = await stoppedBy('SIGTERM');
  expect(await firstIteration(restart(), id)).toBeGreaterThan(1);
});

test('after a death it is only offered, however often the app is opened, and the other jobs go on', async () => {
  const { home, id, waiting, restart } = await stoppedBy('SIGKILL');
  const second = restart();
  expect((await second.ended(waiting)).state).toBe('done');
  await second.stop('SIGTERM');

  const third = restart();
  expect(await third.api.listJobs({})).toMatchObject([
    { id, state: 'failed', interrupted: { hasCheckpoint: true } },
  ]);
  await third.api.continueJob({ job: id });
  expect(await firstIteration(third, id)).toBeGreaterThan(1);
  await third.api.cancelJob({ job: id });
  await vi.waitFor(() => expect(readdirSync(join(home, 'queue'))).toEqual([]), { timeout: 30_000 });
});

test('a damaged checkpoint costs only time', async () => {
  const { id, checkpoint, restart } = await stoppedBy('SIGTERM');
  writeFileSync(checkpoint, readFileSync(checkpoint).subarray(0, 500));
  expect(await firstIteration(restart(), id)).toBe(1);
});
