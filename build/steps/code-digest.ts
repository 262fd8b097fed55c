import { createHash } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';

/** Tells the code that computes, so that what other code has kept beside a run is not shown. */
export function buildCodeDigest(): void {
  const hash = createHash('sha256');
  for (const path of globSync(['core/**/*.*', 'package.json']).sort()) hash.update(readFileSync(path));
  writeFileSync('dist/code-digest', hash.digest('hex'));
}
