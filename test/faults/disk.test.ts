import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { describeFailure } from '../../core/engine/failure.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { lscModel } from '../engine/support.ts';
import { CLI, workplace } from '../support/command-line.ts';
import { scratchFolder } from '../support/scratch.ts';
import { engineStarter, filesIn, limitFiles, NAME, needLinuxTools, UNPRIVILEGED } from './support.ts';

const LSC = { method: 'lsc' };
const TOO_LARGE = /allows no file of this size/;

beforeEach(needLinuxTools);

const chmod = (mode, folder) => execFileSync('chmod', ['-R', mode, folder]);
const contentsOf = (folder) => filesIn(folder).map((path) => [path, readFileSync(path, 'latin1')]);

function makeReadOnly(folder) {
  chmod('a-w', folder);
  onTestFinished(() => void chmod('u+w', folder));
}

/** A library with one named run. */
async function setUp() {
  const [home, start] = [scratchFolder(), engineStarter()];
  const engine = start(home, UNPRIVILEGED);
  const { id: data } = await engine.read();
  const { id: run } = await engine.ended(await engine.train(data, LSC));
  await engine.api.writeNotes({ run, texts: [{ ...NAME, text: 'food' }] });
  await engine.api.listRuns({});
  return { ...engine, home, data, run, restart: () => start(home, UNPRIVILEGED) };
}

async function expectNoSaving({ api, train, upload }, { home, run, data }, message) {
  const before = contentsOf(home);
  expect(await api.checkLibrary({})).toMatch(message);
  await expect(api.writeNotes({ run, texts: [{ ...NAME, text: 'other' }] })).rejects.toThrow(message);
  await expect(api.renameRun({ run, name: 'Other' })).rejects.toThrow(message);
  await expect(train(data, LSC)).rejects.toThrow(message);
  await expect(upload(lscModel(), 'model')).rejects.toThrow(message);
  expect(await api.listRuns({})).toMatchObject([{ name: 'A run' }]);
  expect(await api.listNotes({ run })).toMatchObject([{ name: 'food' }]);
  expect((await api.exportRun({ run, format: 'lsc', score: 'diff' })).bytes.length).toBeGreaterThan(0);
  expect(contentsOf(home)).toEqual(before);
}

test('a full disk refuses each change with a message, and harms nothing', async () => {
  const engine = await setUp();
  limitFiles(engine.pid, 0);
  await expectNoSaving(engine, engine, TOO_LARGE);
  limitFiles(engine.pid, 'unlimited');
  expect(await engine.api.checkLibrary({})).toBeNull();
});

test('a library that becomes read-only, or is so at launch, can be browsed and exported', async () => {
  const engine = await setUp();
  makeReadOnly(engine.home);
  await expectNoSaving(engine, engine, /is read-only/);
  await expect(engine.api.deleteRun({ run: engine.run })).rejects.toThrow(/is read-only/);
  await expectNoSaving(engine.restart(), engine, /is read-only/);
});

test('a library that cannot even be made opens empty, and says why', async () => {
  const parent = scratchFolder();
  makeReadOnly(parent);
  const { api } = engineStarter()(join(parent, 'library'), UNPRIVILEGED);
  expect(await api.listRuns({})).toEqual([]);
  expect(await api.checkLibrary({})).toContain(parent);
});

test('a run that the disk refuses is held, and can be saved elsewhere or again', async () => {
  const { api, pid, home, data, run, train, ended } = await setUp();
  // There is room for the job's own record, but not for a model.
  limitFiles(pid, 2000);
  const job = await ended(await train(data, LSC, { checkpointEvery: 2 }));
  expect(job).toMatchObject({
    failure: expect.stringMatching(/trained, but could not be saved/),
    warnings: [expect.stringMatching(/checkpoint could not be saved/)],
  });
  expect(job.curve).toHaveLength(6);
  expect(await api.listUnsavedRuns({})).toMatchObject([
    { id: job.id, failure: expect.stringMatching(TOO_LARGE) },
  ]);
  expect(filesIn(join(home, 'runs', 'drafts'))).toEqual([]);

  const modelOf = (id) => readFileSync(join(home, 'runs', id, 'model'));
  const named = writeModelFile({ ...readRun(modelOf(run), 'model'), name: job.name });
  expect(Buffer.from(named).equals(await api.readUnsavedRun({ run: job.id }))).toBe(true);
  await expect(api.saveUnsavedRun({ run: job.id })).rejects.toThrow(TOO_LARGE);
  limitFiles(pid, 'unlimited');
  await api.saveUnsavedRun({ run: job.id });
  expect(modelOf(job.id).equals(modelOf(run))).toBe(true);
  expect([await api.listUnsavedRuns({}), filesIn(join(home, 'queue'))]).toEqual([[], []]);
});

test('if the user quits before such a run is saved, it is offered again', async () => {
  const { pid, data, train, ended, stop, restart } = await setUp();
  limitFiles(pid, 2000);
  const { id } = await ended(await train(data, LSC));
  await stop('SIGTERM');
  const next = restart();
  await next.api.continueJob({ job: id });
  await next.until(id, ({ state }) => state === 'done');
  expect(await next.api.listRuns({})).toMatchObject([{ id }, {}]);
});

test.each([
  ['full', ['prlimit', '--fsize=0'], /Cannot write model: file too large/],
  ['read-only', UNPRIVILEGED, /Cannot write model: permission denied/],
])('the command line refuses a %s folder before it trains', (fault, prefix, message) => {
  const { folder, list } = workplace();
  if (fault === 'read-only') makeReadOnly(folder);
  const [program, ...args] = [...prefix, process.execPath, CLI, 'train', 'tuples', '-o', 'model'];
  const { stderr } = spawnSync(program, args, { cwd: folder, encoding: 'utf8' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain('Iteration');
  expect(list()).toEqual(['tuples', 'wordnet']);
});

test('the command line saves a model elsewhere when the disk is full by the end', () => {
  const { folder, path } = workplace();
  // A device on which every write fails for lack of room.
  symlinkSync('/dev/full', path('model'));
  const args = [CLI, ...'train tuples --method lsc --clusters 2 -o model'.split(' ')];
  const env = { ...process.env, TMPDIR: folder };
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, env, encoding: 'utf8' });
  const [, refuge] = /the disk is full. The model is saved as (\S+) instead/.exec(stderr);
  expect(status).toBe(1);
  expect(readRun(readFileSync(refuge), refuge).model.clusterCount).toBe(2);
});

test.each([
  [Object.assign(new Error('write'), { code: 'ENOSPC' }), /disk is full/],
  [new RangeError('WebAssembly.Memory(): could not allocate memory'), /not enough memory/],
])('%s is put in plain words', (error, message) => expect(describeFailure(error)).toMatch(message));
