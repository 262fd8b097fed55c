import { onlineManager, QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { cache, cached, refresh } from '../../renderer/queries/cache.ts';
import { useConnection } from '../../renderer/queries/engine.ts';
import { engineQuery } from '../../renderer/queries/use-engine.ts';

vi.mock('../../renderer/host/index.ts', () => ({ host: {} }));

/** The calls that reached the engine. Each waits for the test to answer it. */
let calls;

beforeEach(() => {
  vi.useFakeTimers();
  calls = [];
  const $callRaw = ({ method, args: [input] }) =>
    new Promise((resolve, reject) => calls.push({ method, input, resolve, reject }));
  useConnection.setState({ line: { $callRaw } as never });
});

afterEach(() => {
  cache.clear();
  vi.useRealTimers();
});

const wait = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** As a view does. Gives the function that takes it off the screen. */
const show = (method, input, delay?) =>
  new QueryObserver(cache, engineQuery(method, input, delay)).subscribe(() => {});

async function answerLast(answer) {
  await wait();
  calls.at(-1).resolve(answer);
  await wait();
}

test('views share one answer, which is dropped a minute after the last has gone', async () => {
  const views = [show('listClusters', { run: 'a' }), show('listClusters', { run: 'a' })];
  await answerLast(['cluster']);
  for (const hide of views) hide();
  await wait(59_000);
  show('listClusters', { run: 'a' })();
  expect(cached('listClusters', { run: 'a' })).toEqual(['cluster']);
  await wait(61_000);
  expect(calls).toHaveLength(1);
  expect(cache.getQueryCache().getAll()).toEqual([]);
});

test('a machine without a network asks all the same, and a failure is not tried again', async () => {
  onlineManager.setOnline(false);
  onTestFinished(() => onlineManager.setOnline(true));
  show('listClusters', { run: 'a' });
  await wait();
  calls[0].reject(new Error('The model is damaged.'));
  await wait(60_000);
  expect(calls).toHaveLength(1);
  expect(cache.getQueryState(['listClusters', { run: 'a' }])?.error?.message).toBe('The model is damaged.');
});

test('a change asks again for what is shown, forgets what is not, and leaves the rest', async () => {
  const hide = show('listNotes', { run: 'hidden' });
  await answerLast(['old']);
  hide();
  show('listClusters', { run: 'shown' });
  await answerLast(['cluster']);
  show('listNotes', { run: 'shown' });
  await answerLast(['old']);

  const refreshed = refresh('notes');
  await answerLast(['new']);
  await refreshed;
  expect(calls).toHaveLength(4);
  expect(cached('listNotes', { run: 'shown' })).toEqual(['new']);
  expect(cached('listNotes', { run: 'hidden' })).toBeUndefined();
});

test('a first answer from before a change does not stand', async () => {
  show('listRuns', {});
  await wait();
  void refresh('runs');
  await wait();
  calls[0].resolve(['old']);
  await answerLast(['new']);
  expect(cached('listRuns', {})).toEqual(['new']);
});

test('a refresh that a later one overtakes ends only with the later answer', async () => {
  show('listRuns', {});
  await answerLast(['old']);
  const seen = refresh('runs').then(() => cached('listRuns', {}));
  await wait();
  void refresh('runs');
  await answerLast(['new']);
  expect(await seen).toEqual(['new']);
});

test('a costly query skips the inputs that pass by while the engine is busy', async () => {
  for (const run of ['first', 'passing']) {
    const hide = show('listCommonVerbs', { run }, 100);
    await wait(150);
    hide();
  }
  show('listCommonVerbs', { run: 'last' }, 100);
  await wait(150);
  await answerLast([]);
  await answerLast([]);
  expect(calls.map(({ input }) => input.run)).toEqual(['first', 'last']);
});
