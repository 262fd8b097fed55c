// Trains the examples into the folder that is named, for a packaged app to show at once. It needs a build.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES } from '../core/engine/api/examples.ts';
import { makeExample, shippedFilesOf } from '../core/engine/corpus/example-task.ts';

const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
for (const example of EXAMPLES) {
  const { bytes, ...rest } = makeExample(example);
  const files = shippedFilesOf(example);
  writeFileSync(join(folder, files.model), bytes);
  writeFileSync(join(folder, files.rest), JSON.stringify(rest));
}
