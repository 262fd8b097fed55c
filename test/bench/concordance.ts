// What a concordance takes in the engine. Run with a library and a question, it prints that question's times.
import { execFileSync } from 'node:child_process';
import { createEngine } from '../../core/engine/engine.ts';
import { median, printTable, whole } from './measure.ts';
import { realModel } from './real-inputs.ts';
import { libraryOf } from './searching.ts';
import { run, timed } from './views.ts';

const verb = 'take';
const QUESTIONS = {
  'The first lines of _take_': { verb },
  'Sorted by the words to the left': { verb, order: { by: 'left' } },
  'Sorted by the words to the right': { verb, order: { by: 'right' } },
  'Sorted by the object': { verb, order: { by: 'slot', name: 'obj' }, commonestFirst: true },
  'Filtered by a word': { verb, text: 'care' },
};

/** Each time has a process of its own, in which the run is open and its sentences are not. */
export function timeQuestions(home, repeats = 5) {
  const env = { ...process.env, VERBSCOPE_EXAMPLES: 'off' };
  const timesOf = (question) =>
    JSON.parse(
      execFileSync(process.execPath, [import.meta.filename, home, question], { env, encoding: 'utf8' }),
    );
  printTable(
    ['In the engine, ms', 'First page', 'A later page'],
    Object.keys(QUESTIONS).map((question) => {
      const times = Array.from({ length: repeats }, () => timesOf(question));
      return [question, ...[0, 1].map((at) => whole(median(times.map((each) => each[at]))))];
    }),
  );
}

export function concordance() {
  timeQuestions(libraryOf(Array(2).fill(realModel('large').path)));
}

if (import.meta.main) {
  const [home, question] = process.argv.slice(2);
  const { api } = createEngine(home);
  await api.listClusters({ run });
  const page = (offset) =>
    timed(() => api.listSentences({ run, ...QUESTIONS[question], offset, limit: 200 }));
  console.log(JSON.stringify([await page(0), await page(200)]));
  process.exit();
}
