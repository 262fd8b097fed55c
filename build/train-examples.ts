// Trains the examples into the folder that is named, for a packaged app to show at once. It needs a build.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES } from '../core/engine/api/examples.ts';
import { modelFileOf, trainExample } from '../core/engine/corpus/example-task.ts';
import { writeModelFile } from '../core/formats/model-file.ts';

const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
for (const example of EXAMPLES)
  writeFileSync(join(folder, modelFileOf(example)), writeModelFile(trainExample(example)));
