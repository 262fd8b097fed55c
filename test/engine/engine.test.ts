import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lscModel, testEngine, TUPLES } from './support.ts';

const ENDLESS = { iterations: 100_000, clusters: 200 };

describe('files', () => {
  test('an uploaded model joins the library, in however many chunks it came', async () => {
    const { api, upload } = testEngine();
    const file = await upload(lscModel().subarray(0, 9), 'meals.verbscope');
    await api.appendToUpload({ upload: file.id, bytes: lscModel().subarray(9) });
    const { run } = await api.openUpload(file);
    expect(await api.listRuns({})).toMatchObject([
      { id: run, name: 'meals', clusterCount: 1, resumable: false },
    ]);
  });

  test('a path from the host is announced, and kept for a window that comes later', async () => {
    const { api, home, events, openPath } = testEngine();
    writeFileSync(join(home, 'data.txt'), TUPLES);
    const arrival = await openPath(join(home, 'data.txt'));
    expect(arrival.outcome).toMatchObject({ kind: 'data', file: { name: 'data.txt' } });
    expect(events).toContainEqual({ type: 'file-arrived', arrival });
    expect(await api.lastArrival({})).toEqual(arrival);
    expect((await openPath(join(home, 'none'))).outcome.message).toMatch(/There is no file .*none/);
  });

  test('no id can spell a path', async () => {
    const { api } = testEngine();
    await expect(api.openUpload({ id: '../runs', name: 'x' })).rejects.toThrow('is not an id');
    await expect(api.deleteRun({ run: '..' })).rejects.toThrow('is not an id');
    await expect(api.listClusters({ run: '../runs' })).rejects.toThrow(/not an id|no longer in the library/);
  });

  test('an export is named after its run, with nothing that a file name cannot hold', async () => {
    const { api, upload } = testEngine();
    const { run } = await api.openUpload(await upload(lscModel(), 'm'));
    await api.renameRun({ run, name: '../Bär: "2"' });
    const { fileName, bytes } = await api.exportRun({ run, format: 'lsc', score: 'diff' });
    expect(fileName).toBe('Bär-2.lsc');
    expect(Buffer.from(bytes)).toEqual(lscModel());
  });
});

describe('data', () => {
  test('the preview counts what was read, and what a filter costs', async () => {
    const { api, read } = testEngine();
    const job = await read(`${TUPLES}2\teat\tsubj:obj\twoman\n3\teat\tsubj\txyzzy\n`);
    expect(job.read.slots).toEqual(['obj', 'subj']);
    expect(job.read.report.dropped).toMatchObject([{ count: 1, examples: [{ line: 25 }] }]);
    const preview = await api.previewPlan({ data: job.id, settings: { minCount: 2 } });
    expect(preview).toMatchObject({
      read: { types: 25, tokens: 63 },
      costs: [{ filter: 'minCount', types: 6, tokens: 6 }],
      coverage: { missing: { commonest: [{ word: 'xyzzy', tokens: 3 }] } },
      memory: { refusal: null },
    });
  });

  test('a later preview overtakes an earlier one', async () => {
    const { api, read } = testEngine();
    const { id: data } = await read();
    const [first, second] = await Promise.all(
      [3, 99].map((minCount) => api.previewPlan({ data, settings: { minCount } })),
    );
    expect(first).toBeNull();
    expect(second.memory.refusal).toMatch(/filters leave no tuples/);
  });

  test('Latin-1 asks for its encoding, and reads with it', async () => {
    const { read } = testEngine();
    const bytes = Buffer.from('1\tessen\tobj\tKäse\n', 'latin1');
    expect((await read(bytes)).failure).toMatch(/encoding/);
    expect((await read(bytes, 'latin1')).state).toBe('done');
  });

  test('an imported wordnet is listed once, and serves for training after a restart', async () => {
    const { api, home, upload, ended, read } = testEngine();
    const file = await upload(
      '0 thing\n\t1 2\n1 bread cake soup pasta\n\t\n2 car truck bus van woman\n\t\n',
      'small.txt',
    );
    const importIt = async () => (await ended(await api.importWordnet({ files: [file] }))).imported.wordnet;
    const wordnet = await importIt();
    expect(await importIt()).toBe(wordnet);
    const { id: data } = await read();

    const restarted = testEngine(home);
    const listed = await restarted.api.listWordnets({});
    expect(listed).toMatchObject([{ id: wordnet }]);
    const run = await restarted.train(data, {}, { wordnet });
    await expect(api.removeWordnet({ wordnet })).rejects.toThrow('“A run” is still to be trained');
    await restarted.ended(run);
    await api.removeWordnet({ wordnet });
    expect(await api.listWordnets({})).toEqual([]);
    const further = await api.estimateFurther({ run });
    await api.restoreWordnet({ wordnet });
    const { memory } = await api.previewPlan({ data, wordnet, settings: { clusters: 2 } });
    expect(further.bytes / memory.bytes).toBeCloseTo(1, 2);
    expect(await api.listRuns({})).toMatchObject([{ hierarchyName: listed[0].name }]);
  });
});

describe('training', () => {
  test('training a checkpoint further gives the very file of the whole run', async () => {
    const { api, home, read, train, ended } = testEngine();
    const whole = await ended(await train((await read()).id, {}, { checkpointEvery: 2 }));
    expect(whole.curve.map(({ iteration }) => iteration)).toEqual([1, 2, 3, 4, 5, 6]);
    const runs = await api.listRuns({});
    expect(runs.map((run) => [run.settings.iterations, run.checkpointOf])).toEqual([
      [6, null],
      [4, whole.id],
      [2, whole.id],
    ]);

    const further = await ended(
      await api.train({ kind: 'further', name: 'On', run: runs[2].id, iterations: 4 }),
    );
    expect(further.curve).toEqual(whole.curve);
    const [first, second] = [whole, further].map(({ id }) => readFileSync(join(home, 'runs', id, 'model')));
    expect(second.equals(first)).toBe(true);
  });

  test('jobs wait their turn, and Cancel works before, at the start and in the middle of one', async () => {
    const { api, read, train, until, ended } = testEngine();
    const { id: data } = await read();
    const [early, middle, waiting] = [
      await train(data, ENDLESS),
      await train(data, ENDLESS),
      await train(data, ENDLESS),
    ];
    const last = await train(data, {});
    await api.cancelJob({ job: early });
    await until(middle, ({ curve }) => curve.length > 0);
    const states = async () => (await api.listJobs({})).slice(1).map(({ state }) => state);
    expect(await states()).toEqual(['cancelled', 'running', 'queued', 'queued']);
    await api.cancelJob({ job: waiting });
    await api.cancelJob({ job: middle });
    await ended(last);
    expect(await states()).toEqual(['cancelled', 'cancelled', 'cancelled', 'done']);
    expect(await api.listRuns({})).toMatchObject([{ id: last }]);
  });

  test('a job that cannot fit is refused with the setting to lower, and keeps its request', async () => {
    const { api, read, train, ended } = testEngine();
    const lines = Array.from({ length: 120_000 }, (_, i) => `1\tv${i}\tobj\tn${i}\n`);
    const { id: data } = await read(lines.join(''));
    const settings = { method: 'lsc', clusters: 5000 };
    expect((await api.previewPlan({ data, settings })).memory.refusal).toMatch(/number of clusters/);
    expect(await ended(await train(data, settings))).toMatchObject({
      state: 'failed',
      failure: expect.stringMatching(/number of clusters/),
      request: { settings },
    });
  });

  test('a collapsed model is saved, and its job and its summary both warn of it', async () => {
    const { api, read, train, ended } = testEngine();
    const { state, warnings } = await ended(
      await train((await read()).id, { method: 'lsc', start: 'random_only_verbs', startLevels: 1 }),
    );
    expect([state, warnings.length]).toEqual(['done', 1]);
    expect(await api.listRuns({})).toMatchObject([{ warnings }]);
  });

  test('a wrong setting is named before any job starts', async () => {
    const { api, train } = testEngine();
    await expect(train('a'.repeat(20), { clusters: 0 })).rejects.toThrow(
      'clusters: must be a whole number from 1',
    );
    expect(await api.listJobs({})).toEqual([]);
  });
});
