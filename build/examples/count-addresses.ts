// Remakes the addresses' files in assets/examples from the parse that is named. It needs a build.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Evidence } from '../../core/corpus/evidence/evidence.ts';
import { extractCorpus } from '../../core/corpus/extract/extract.ts';
import { writeTuples } from '../../core/corpus/write-tuples.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { readAddresses } from './addresses.ts';
import { COUNTS_FILE, POSITIONS_FILE, writePositions } from './positions.ts';
import { takePositions } from './take-positions.ts';

const parse = { name: basename(process.argv[2]), path: process.argv[2] };
const folder = mkdtempSync(join(tmpdir(), 'verbscope-'));
try {
  const path = join(folder, 'evidence');
  await extractCorpus([parse], { hierarchy: bundledWordNet(), evidencePath: () => path });
  const { positions, tuples } = await takePositions(readAddresses(), parse, new Evidence(path));
  writeFileSync(join('assets/examples', COUNTS_FILE), gzipSync(writeTuples(tuples), { level: 9 }));
  writeFileSync(join('assets/examples', POSITIONS_FILE), writePositions(positions));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
