import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { attempt } from '../../base/attempt.ts';
import { builtFile } from '../../built-file.ts';
import { evidencePathFor } from '../../corpus/evidence/layout.ts';
import { readTuples } from '../../corpus/read-tuples.ts';
import { MODEL_EXTENSION } from '../../formats/model-file.ts';
import { bundledWordNet } from '../../hierarchy/wordnet.ts';
import { prepareData } from '../../run/prepare.ts';
import type { Run } from '../../run/run.ts';
import { trainRun } from '../../run/train.ts';
import { settingsSchema } from '../../training/settings.ts';
import { type Example, EXAMPLES } from '../api/examples.ts';
import { type Overview, overviewOf } from '../clusters/overview.ts';
import { type PackedRun, packRun } from '../library/packed-run.ts';
import type { Stores } from '../library/stores.ts';

/** All that it takes to show an example. */
type MadeExample = Pick<PackedRun, 'record' | 'bytes'> & { overview: Overview };

export function addExample({ library }: Stores, example: Example): void {
  const { record, bytes, overview } = shippedExample(example) ?? makeExample(example);
  // A window opens on the newest run, so the later examples are dated just before the first.
  const first = library.list().find(({ id }) => id === EXAMPLES[0].id);
  const created = first ? first.created - EXAMPLES.findIndex(({ id }) => id === example.id) : Date.now();
  const evidence = evidencePathFor(builtFile(`examples/${example.file}`));
  const wasThere = library.hasHad(example.id);
  library.add({ id: example.id, bytes, record: { ...record, created }, evidence });
  // An earlier launch may have added it, and trained it otherwise.
  if (!wasThere) attempt(() => library.kept(example.id).overview.write(overview));
}

/** A packaged app has these files beside the counts: the model, and the rest as JSON. */
export function shippedFilesOf({ id }: Example) {
  return { model: `${id}.${MODEL_EXTENSION}`, rest: `${id}.json` };
}

function shippedExample(example: Example): MadeExample | undefined {
  const [model, rest] = Object.values(shippedFilesOf(example)).map((name) => builtFile(`examples/${name}`));
  if (!existsSync(model)) return undefined;
  return { ...(JSON.parse(readFileSync(rest, 'utf8')) as MadeExample), bytes: readFileSync(model) };
}

export function makeExample(example: Example): MadeExample {
  const run = trainExample(example);
  const { record, bytes } = packRun(example.id, run, example.name);
  return { record, bytes, overview: overviewOf(run) };
}

function trainExample({ file: name, settings: chosen }: Example): Run {
  const { tuples } = readTuples(readFileSync(builtFile(`examples/${name}`)), { name });
  const [hierarchy, settings] = [bundledWordNet(), settingsSchema.parse(chosen)];
  const data = prepareData({ name, tuples }, hierarchy, settings);
  return trainRun(data, hierarchy, settings, { threads: availableParallelism() });
}
