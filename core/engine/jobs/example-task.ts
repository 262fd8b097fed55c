import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { builtFile } from '../../built-file.ts';
import { filterTuples } from '../../corpus/filter.ts';
import { readTuples } from '../../corpus/read-tuples.ts';
import type { Run } from '../../formats/run.ts';
import { bundledWordNet } from '../../hierarchy/wordnet.ts';
import { settingsSchema } from '../../training/settings.ts';
import type { Example } from '../api/examples.ts';
import { packRun } from '../library.ts';
import type { Stores } from '../storage/stores.ts';
import { trainRun } from '../train-run.ts';

/** They come into the library together, so that a window finds the last one newest. */
export function addExamples({ library }: Stores, examples: Example[]): void {
  const runs = examples.map(trainExample);
  examples.forEach(({ id, name }, i) => library.add(packRun(id, runs[i], name)));
}

function trainExample(example: Example): Run {
  const { file: name } = example;
  const settings = settingsSchema.parse(example.settings);
  const all = readTuples(readFileSync(builtFile(`examples/${name}`)), { name }).tuples;
  const { tuples } = filterTuples(all, settings);
  return trainRun({ name, tuples }, bundledWordNet(), settings, { threads: availableParallelism() });
}
