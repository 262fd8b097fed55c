import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { builtFile } from '../../built-file.ts';
import { readTuples } from '../../corpus/read-tuples.ts';
import { MODEL_EXTENSION, readModelFile } from '../../formats/model-file.ts';
import { bundledWordNet } from '../../hierarchy/wordnet.ts';
import { prepareData } from '../../run/prepare.ts';
import type { Run } from '../../run/run.ts';
import { trainRun } from '../../run/train.ts';
import { settingsSchema } from '../../training/settings.ts';
import type { Example } from '../api/examples.ts';
import { type PackedRun, packRun } from '../library/library.ts';
import { recordOf } from '../library/run-record.ts';
import type { Stores } from '../library/stores.ts';

/** They come into the library together, so that a window finds the last one newest. */
export function addExamples({ library }: Stores, examples: Example[]): void {
  for (const packed of examples.map(packExample)) library.add(packed);
}

/** A packaged app has this file beside the counts. */
export function modelFileOf({ id }: Example): string {
  return `${id}.${MODEL_EXTENSION}`;
}

function packExample(example: Example): PackedRun {
  const { id, name } = example;
  const path = builtFile(`examples/${modelFileOf(example)}`);
  if (!existsSync(path)) return packRun(id, trainExample(example), name);
  const bytes = readFileSync(path);
  return { id, bytes, record: recordOf(readModelFile(bytes), name) };
}

export function trainExample({ file: name, settings: chosen }: Example): Run {
  const { tuples } = readTuples(readFileSync(builtFile(`examples/${name}`)), { name });
  const [hierarchy, settings] = [bundledWordNet(), settingsSchema.parse(chosen)];
  const data = prepareData({ name, tuples }, hierarchy, settings);
  return trainRun(data, hierarchy, settings, { threads: availableParallelism() });
}
