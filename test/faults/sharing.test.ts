import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Library } from '../../core/engine/library/library.ts';
import { packRun } from '../../core/engine/library/packed-run.ts';
import { Shelf } from '../../core/engine/library/shelf.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { lscModel } from '../engine/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { engineStarter, NAME } from './support.ts';

function namedRun() {
  const home = scratchFolder();
  const library = new Library(home);
  const run = library.import(lscModel(), 'meals');
  library.writeNotes(run, [{ ...NAME, text: 'food' }]);
  return { home, library, run, inRun: (name) => join(home, 'runs', run, name) };
}

test('two processes that delete, restore, list and rename one run at once never lose it', async () => {
  const { home, library, run } = namedRun();
  const start = engineStarter();
  const engines = [start(home), start(home)];
  await Promise.all(engines.map(({ api }) => api.listRuns({})));
  const failures = new Set();
  const note = (error) => failures.add(error.message);
  await Promise.all(
    engines.map(async ({ api }) => {
      for (let round = 0; round < 100; round++) {
        await api.deleteRun({ run }).catch(note);
        await api.restoreRuns({ runs: [run] }).catch(note);
        await api.listRuns({});
        await api.renameRun({ run, name: 'renamed' }).catch(note);
      }
    }),
  );
  library.restore([run]);
  expect(library.list()).toMatchObject([{ name: 'renamed', clusterCount: 1 }]);
  expect(library.notes(run)).toMatchObject([{ name: 'food' }]);
  expect(
    [...failures].filter((message) => !/no longer in the|deleted just now|cannot be opened/.test(message)),
  ).toEqual([]);
});

test('deleting a run that another process has just deleted leaves it in the bin', () => {
  const { home, library, run } = namedRun();
  library.delete(run);
  new Shelf(join(home, 'runs'), 'model').moveToBin(run);
  library.restore([run]);
  expect(library.notes(run)).toMatchObject([{ name: 'food' }]);
});

test('an example or a job that a second process finishes later replaces nothing, and undoes no deletion', () => {
  const { library, run } = namedRun();
  const again = packRun(run, readRun(lscModel('cook'), 'm'), 'second');
  library.add(again);
  expect(library.list()).toMatchObject([{ name: 'meals' }]);
  library.delete(run);
  library.add(again);
  expect(library.list()).toEqual([]);
});

test('listing writes no summary, and renaming keeps settings that this version cannot read', () => {
  const { library, run, inRun } = namedRun();
  const stored = {
    ...JSON.parse(readFileSync(inRun('summary.json'), 'utf8')),
    settings: { method: 'later' },
  };
  writeFileSync(inRun('summary.json'), JSON.stringify(stored));
  expect(library.listColoured()).toMatchObject([{ colour: 0, settings: null }]);
  library.rename(run, 'new');
  expect(JSON.parse(readFileSync(inRun('summary.json'), 'utf8'))).toEqual({ ...stored, name: 'new' });
});

test('a damaged run says which file to put back, and keeps its notes for then', () => {
  const { home, run, inRun } = namedRun();
  writeFileSync(inRun('notes/damaged.json'), '{"clus');
  rmSync(inRun('model'));
  const library = new Library(home);
  expect(() => library.open(run)).toThrow(inRun('model'));
  writeFileSync(inRun('model'), lscModel());
  expect(library.withNotes(run).notes).toMatchObject([{ name: 'food' }]);
});
