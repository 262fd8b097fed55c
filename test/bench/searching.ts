// What the engine takes to answer each view, and each command to end, on models of real text.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Library } from '../../core/engine/library/library.ts';
import { packRun } from '../../core/engine/library/packed-run.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { workFile } from './inputs.ts';
import { median, printTable, whole } from './measure.ts';
import { CORPORA, realModel } from './real-inputs.ts';
import { other, run, VIEWS } from './views.ts';

const OPENING = 'Opening the run, and listing its clusters';

/** `models` are two seeds, with their sentences beside them. */
export function libraryOf(models, home = mkdtempSync(workFile('library-'))) {
  [run, other].forEach((id, at) => {
    const path = models[at];
    new Library(home).add(
      packRun(id, readRun(readFileSync(path), path), id, { evidence: `${path}.evidence` }),
    );
  });
  return home;
}

/** Each view has a process of its own, so that it finds nothing cached. */
function timeViews(home) {
  const times = { [OPENING]: [] as number[] };
  const env = { ...process.env, VERBSCOPE_EXAMPLES: 'off' };
  for (const view of Object.keys(VIEWS)) {
    const script = join(import.meta.dirname, 'views.ts');
    const result = JSON.parse(
      execFileSync(process.execPath, [script, home, view], { env, encoding: 'utf8' }),
    );
    times[OPENING].push(result.opening);
    times[view] = result.times;
  }
  return times;
}

export function searching() {
  const corpora = Object.keys(CORPORA);
  const all = corpora.map((corpus) =>
    timeViews(libraryOf([1, 2].map((seed) => realModel(corpus, seed).path))),
  );
  printTable(
    ['In the engine, ms', ...corpora.flatMap((corpus) => [`\`${corpus}\`: median`, 'Slowest'])],
    Object.keys(all[0]).map((view) => [
      view,
      ...all.flatMap((times) => [median(times[view]), Math.max(...times[view])].map(whole)),
    ]),
  );
}
