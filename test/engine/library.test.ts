import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Library } from '../../core/engine/library/library.ts';
import { packRun } from '../../core/engine/library/packed-run.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { scratchFolder } from '../support/scratch.ts';
import { lscModel } from './support.ts';

function setUp() {
  const home = scratchFolder();
  const library = new Library(home);
  const [eat, cook] = ['eat', 'cook'].map((verb) => library.import(lscModel(verb), `${verb}.lsc`));
  const names = () =>
    library
      .list()
      .map(({ name }) => name)
      .sort();
  return { home, library, eat, cook, names, inRuns: (...parts) => join(home, 'runs', ...parts) };
}

test('the same content comes in once, and keeps its name', () => {
  const { library, eat, names } = setUp();
  library.rename(eat, '__proto__ <b>');
  expect(library.import(lscModel('eat'), 'copy')).toBe(eat);
  expect(names()).toEqual(['__proto__ <b>', 'cook.lsc']);
});

test('a second library on the folder sees each change', () => {
  const { home, library, eat, cook, names } = setUp();
  const other = new Library(home);
  expect(other.open(eat).model.verbs).toEqual(['eat']);
  expect(other.open(eat)).toBe(other.open(eat));
  other.rename(eat, 'meals');
  other.delete(cook);
  expect(names()).toEqual(['meals']);
  expect(() => library.rename(cook, 'x')).toThrow('no longer in the library');
});

test('a run and its checkpoints are listed, deleted and restored together', () => {
  const { library, eat, names } = setUp();
  const checkpoint = 'c'.repeat(20);
  library.add(packRun(checkpoint, readRun(lscModel(), 'm'), 'early', { checkpointOf: eat }));
  const ids = library.list().map(({ id }) => id);
  expect(ids[ids.indexOf(eat) + 1]).toBe(checkpoint);
  const deleted = library.delete(eat);
  expect(names()).toEqual(['cook.lsc']);
  library.restore(deleted);
  expect(library.list().map(({ id }) => id)).toEqual(ids);
});

test('the checkpoint of a run that never finished stands by itself', () => {
  const { library } = setUp();
  library.add(packRun('c'.repeat(20), readRun(lscModel(), 'm'), 'early', { checkpointOf: 'f'.repeat(20) }));
  expect(library.list()).toContainEqual(expect.objectContaining({ name: 'early', checkpointOf: null }));
});

test.each(['{"name": "ea', 'null', ''])('the damaged summary %j hides no run and no model', (text) => {
  const { home, eat, names, inRuns } = setUp();
  writeFileSync(inRuns(eat, 'summary.json'), text);
  writeFileSync(inRuns('.DS_Store'), '');
  expect(names()).toEqual(['Damaged entry', 'cook.lsc']);
  expect(new Library(home).open(eat).model.verbs).toEqual(['eat']);
  new Library(home).rename(eat, 'mended');
  expect(new Library(home).record(eat)).toMatchObject({ name: 'mended', clusterCount: 1, warnings: [] });
});

test('a damaged model gets a message, and opening its file again mends it', () => {
  const { home, eat, inRuns } = setUp();
  writeFileSync(inRuns(eat, 'model'), lscModel().subarray(0, -3));
  expect(() => new Library(home).open(eat)).toThrow('eat.lsc');
  rmSync(inRuns(eat, 'model'));
  expect(() => new Library(home).open(eat)).toThrow('is missing');
  new Library(home).import(lscModel(), 'eat.lsc');
  expect(new Library(home).open(eat).model.verbs).toEqual(['eat']);
});

test('renaming keeps what a later version has stored', () => {
  const { library, eat, inRuns } = setUp();
  const stored = () => JSON.parse(readFileSync(inRuns(eat, 'summary.json'), 'utf8'));
  expect(stored().version).toBe(1);
  writeFileSync(inRuns(eat, 'summary.json'), JSON.stringify({ ...stored(), version: 2, tags: ['x'] }));
  library.rename(eat, 'meals');
  expect(stored()).toMatchObject({ name: 'meals', version: 2, tags: ['x'] });
});

test('a file that is refused leaves nothing behind', () => {
  const { library, names, inRuns } = setUp();
  expect(() => library.import(lscModel().subarray(0, -3), 'cut')).toThrow('cut');
  expect(names()).toEqual(['cook.lsc', 'eat.lsc']);
  expect(readdirSync(inRuns('drafts'))).toEqual([]);
});

test('sweeping takes old drafts, but no old run and none that has just been deleted', () => {
  const { library, eat, cook, names, inRuns } = setUp();
  for (const draft of ['old', 'new']) mkdirSync(inRuns('drafts', draft));
  for (const path of [inRuns('drafts', 'old'), inRuns(eat), inRuns(cook)]) utimesSync(path, 1, 1);
  library.delete(eat);
  library.sweep();
  library.restore([eat]);
  expect(readdirSync(inRuns('drafts'))).toEqual(['new']);
  expect(names()).toEqual(['cook.lsc', 'eat.lsc']);
});
