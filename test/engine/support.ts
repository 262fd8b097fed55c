import { onTestFinished } from 'vitest';
import { createEngine } from '../../core/engine/engine.ts';
import { scratchFolder } from '../support/scratch.ts';

const CLASSES = [
  [
    ['eat', 'cook', 'bake'],
    ['bread', 'cake', 'soup', 'pasta'],
  ],
  [
    ['drive', 'park', 'repair'],
    ['car', 'truck', 'bus', 'van'],
  ],
];

/** 24 types and 60 tokens, of 6 verbs in one frame. */
export const TUPLES = CLASSES.flatMap(([verbs, nouns]) =>
  verbs.flatMap((verb) => nouns.map((noun, i) => `${i + 1}\t${verb}\tsubj:obj\twoman\t${noun}\n`)),
).join('');

/** An engine in this process, whose jobs end with the test. */
export function testEngine(home = scratchFolder()) {
  const engine = createEngine(home);
  onTestFinished(async () => {
    for (const { id } of await engine.api.listJobs({})) await engine.api.cancelJob({ job: id });
  });
  return { ...driveEngine(engine), home };
}

/** An engine, with the events that it has sent and short cuts for its tests. */
export function driveEngine(engine) {
  const { api } = engine;
  const events = [];
  engine.subscribe((event) => events.push(structuredClone(event)));

  /** The job, once it meets the condition. */
  const until = (id, condition) =>
    new Promise((resolve) => {
      const check = () => {
        const job = events.findLast((event) => event.job?.id === id)?.job;
        if (job && condition(job)) resolve(job);
      };
      engine.subscribe(check);
      check();
    });
  const ended = (id) => until(id, ({ state }) => state !== 'queued' && state !== 'running');

  async function upload(content, name) {
    const id = await api.startUpload({});
    await api.appendToUpload({ upload: id, bytes: Buffer.from(content) });
    return { id, name };
  }
  const read = async (content = TUPLES, encoding?) =>
    ended(await api.readData({ file: await upload(content, 'data.txt'), encoding }));
  const train = (data, settings, options = {}) =>
    api.train({
      kind: 'new',
      name: 'A run',
      data,
      settings: { clusters: 2, iterations: 6, ...settings },
      ...options,
    });

  return { ...engine, events, until, ended, upload, read, train };
}

/** A model in LSC's binary format: one cluster, with one verb and one noun. */
export function lscModel(verb = 'eat') {
  const feature = (word) => [Buffer.from(BigInt64Array.of(1n).buffer), Buffer.from(`${word}\0`)];
  const sizes = Buffer.from(Int32Array.of(1, 2).buffer);
  return Buffer.concat([
    sizes,
    ...feature(verb),
    ...feature('bread'),
    Buffer.from(Float32Array.of(1, 1, 1).buffer),
  ]);
}
