import { expect, test } from 'vitest';
import { readTuples } from '../../core/corpus/read-tuples.ts';
import { Library } from '../../core/engine/library/library.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { prepareData } from '../../core/run/prepare.ts';
import { trainRun } from '../../core/run/train.ts';
import { settingsSchema } from '../../core/training/settings.ts';
import { testEngine } from '../engine/support.ts';
import { tabbed, workplace } from '../support/command-line.ts';
import { resumeRun } from '../support/training.ts';

const FOREIGN = /another language than the wordnet/;
const NOUNS = ['Brot', 'Suppe', 'Apfel', 'Wagen', 'Fahrrad'].flatMap((noun) =>
  ['Land', 'Stadt', 'Winter', 'Sommer', 'Sonntags'].map((start) => start + noun.toLowerCase()),
);
const GERMAN = tabbed([
  ...NOUNS.map((noun, at) => `${2 + at} ${at < 15 ? 'essen' : 'fahren'} subj:obj Enkelkind ${noun}`),
  '1 essen subj:obj man Birne',
]);

test('the form and the command give the same file, and the language warning lasts', async () => {
  const { succeed, read } = workplace({ 'data.txt': GERMAN });
  const { stderr } = succeed('train data.txt --clusters 2 --iterations 3 --min-count 2 -o new');
  succeed('resume new --iterations 2 -o further');
  succeed('train data.txt --clusters 2 --iterations 3 --min-count 2 --seed 2 -o seed');
  expect(stderr.split('\n').filter((line) => FOREIGN.test(line))).toHaveLength(1);

  const engine = testEngine();
  const run = await engine.train((await engine.read(GERMAN)).id, { iterations: 3, minCount: 2 });
  await engine.ended(run);
  const jobs = {
    new: run,
    further: await engine.api.train({ kind: 'further', name: 'Further', run, iterations: 2 }),
    seed: await engine.api.train({ kind: 'seed', name: 'Seed', run, seed: 2 }),
  };
  for (const [file, id] of Object.entries(jobs)) {
    const job = await engine.ended(id);
    const { warnings } = readRun(read(file), file);
    expect(warnings, file).toContainEqual(expect.stringMatching(FOREIGN));
    expect(new Set(job.warnings), file).toEqual(new Set(warnings));
    expect(read(file).equals(writeModelFile(new Library(engine.home).open(id))), file).toBe(true);
  }
});

test('a language that only extraction could tell stays with the run’s file', () => {
  const { tuples } = readTuples(Buffer.from(tabbed(['3 essen subj:obj Kind Brot'])), { name: 'few' });
  const [hierarchy, settings] = [bundledWordNet(), settingsSchema.parse({ clusters: 1, iterations: 1 })];
  function warningsAfterMore(languages) {
    const data = prepareData({ name: 'few', tuples, languages }, hierarchy, settings);
    const file = writeModelFile(trainRun(data, hierarchy, settings, { threads: 1 }));
    return resumeRun(readRun(file, 'few'), 1, { threads: 1 }).warnings.join();
  }
  expect(warningsAfterMore(['de'])).toMatch(/seems to be German/);
  expect(warningsAfterMore(['en'])).not.toMatch(/language/);
});
