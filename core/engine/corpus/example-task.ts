import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { builtFile } from '../../built-file.ts';
import { evidencePathFor } from '../../corpus/evidence/layout.ts';
import { readTuples } from '../../corpus/read-tuples.ts';
import { MODEL_EXTENSION, readModelFile } from '../../formats/model-file.ts';
import { bundledWordNet } from '../../hierarchy/wordnet.ts';
import { prepareData } from '../../run/prepare.ts';
import type { Run } from '../../run/run.ts';
import { trainRun } from '../../run/train.ts';
import { settingsSchema } from '../../training/settings.ts';
import { type Example, EXAMPLES } from '../api/examples.ts';
import { type PackedRun, packRun } from '../library/library.ts';
import { recordOf } from '../library/run-record.ts';
import type { Stores } from '../library/stores.ts';

export function addExample({ library }: Stores, example: Example): void {
  const { record, ...packed } = packExample(example);
  // A window opens on the newest run, so the later examples are dated just before the first.
  const first = library.list().find(({ id }) => id === EXAMPLES[0].id);
  const created = first ? first.created - EXAMPLES.findIndex(({ id }) => id === example.id) : record.created;
  const evidence = evidencePathFor(builtFile(`examples/${example.file}`));
  library.add({ ...packed, record: { ...record, created }, evidence });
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
