import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { evidencePathFor } from '../../core/corpus/evidence/layout.ts';
import { readTuples } from '../../core/corpus/read-tuples.ts';
import { readAddresses } from '../examples/addresses.ts';
import { joinWithText } from '../examples/join.ts';
import { COUNTS_FILE, POSITIONS_FILE, readPositions } from '../examples/positions.ts';

const [ASSETS, TARGET] = ['assets/examples', 'dist/examples'];
/** Written last. It holds the digest of all that the folder was made from. */
const STAMP = join(TARGET, 'made-from');
const SOURCES = [`${ASSETS}/*`, 'build/**/*.ts', 'core/{base,corpus}/*.ts', 'core/corpus/evidence/*.ts'];

/** The examples' counts, and the addresses' sentences. Outside a packaged app, the first launch trains on them. */
export function buildExamples(): void {
  const addresses = readAddresses();
  const hash = createHash('sha256').update(JSON.stringify(addresses));
  for (const path of globSync(SOURCES).sort()) hash.update(readFileSync(path));
  const stamp = hash.digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp) return;

  rmSync(TARGET, { recursive: true, force: true });
  mkdirSync(TARGET);
  for (const path of globSync(`${ASSETS}/*.tuples.gz`)) copyFileSync(path, join(TARGET, basename(path)));
  const { tuples } = readTuples(readFileSync(join(ASSETS, COUNTS_FILE)), { name: COUNTS_FILE });
  const positions = readPositions(readFileSync(join(ASSETS, POSITIONS_FILE)));
  joinWithText(positions, tuples, addresses, evidencePathFor(join(TARGET, COUNTS_FILE)));
  writeFileSync(STAMP, stamp);
}
