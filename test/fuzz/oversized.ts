// Inputs past each limit of docs/limits.md. Most are small files that ask for gigabytes.
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, deflateRawSync, gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { readArchive, writeArchive } from '../../core/base/archive.ts';
import { builtFile } from '../../core/built-file.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { conllu } from '../corpus/conllu-text.ts';
import { format1Evidence } from '../support/library-fixture.ts';
import { toyRun } from '../support/toy-run.ts';
import {
  filesIn,
  format1File,
  format1Parts,
  format2File,
  format2Parts,
  sealedParams,
  sealedZip,
} from './makers.ts';
import { seedEvidence } from './parsers.ts';
import { LMF } from './seeds.ts';

const times = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('');
const uint32 = (number) => new Uint8Array(Uint32Array.of(number).buffer);

/** Deflated: `start`, and then so many megabytes of one letter. */
function deflated(start, megabytes) {
  const piece = (content) => deflateRawSync(content, { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([piece(start), ...Array(megabytes).fill(piece('a'.repeat(1e6))), deflateRawSync('')]);
}

/** Its checksum is wrong, but no reader should get so far. */
function gzipBomb(start, megabytes, declared = start.length + megabytes * 1e6) {
  return Buffer.concat([
    gzipSync('').subarray(0, 10),
    deflated(start, megabytes),
    uint32(0),
    uint32(declared),
  ]);
}

function zipBomb(megabytes, declared = megabytes * 1e6) {
  const zip = Buffer.from(zipSync({ 'run.json': deflated('', megabytes) }, { level: 0 }));
  const listed = zip.lastIndexOf('PK\x01\x02');
  zip.writeUInt16LE(8, listed + 10);
  zip.writeUInt32LE(declared, listed + 24);
  return zip;
}

/** Every entry of the directory points to the bytes of the first. */
function overlappingZip(count) {
  const others = Object.fromEntries(Array.from({ length: count - 1 }, (_, i) => [`e${i}`, Buffer.alloc(0)]));
  const zip = Buffer.from(zipSync({ 'run.json': Buffer.alloc(1.9e6), ...others }, { level: 0 }));
  const first = zip.indexOf('PK\x01\x02');
  for (let at = first; at >= 0; at = zip.indexOf('PK\x01\x02', at + 46)) {
    zip.copy(zip, at + 20, first + 20, first + 28);
    zip.writeUInt32LE(0, at + 42);
  }
  return zip;
}

const modelFiles = () => filesIn(writeModelFile(toyRun()));
const modelWith = (path, text) => sealedZip({ ...modelFiles(), [path]: Buffer.from(text, 'latin1') });
const lyingArray = () =>
  Buffer.from(modelFiles()['verbProb.npy']).toString('latin1').replace('(4,), }        ', '(999999999,), }');

/** Its slots' counts of kept edges go up and down, to be handed the same megabytes a thousand times. */
function rewindingSlots() {
  const slots = Array.from({ length: 2000 }, () => ({ name: 'obj', kind: 'nominal' }));
  const firstKept = Int32Array.from({ length: 6000 }, (_, i) => (i % 2 ? -1e6 : 1e6));
  const changed = {
    frames: [{ name: 'obj', slots }],
    'slots/firstKept': firstKept,
    'slots/keptProb': new Float64Array(1e6),
  };
  return writeArchive({ ...readArchive(writeModelFile(toyRun())), ...changed });
}

const printout = (clusters, words) =>
  `Number of Clusters ${clusters}\nNumber of Features 2\n` +
  `${times(clusters, (c) => `Cluster ${c} 0\nFeature 0\nFeature 1\n`)}${times(words, (w) => ` w${w} 0\n`)}\n`;

const params = (clusters, lines) =>
  sealedParams(
    `about/format\tverbscope-params/1\t1\t0\n${times(clusters, (c) => `start\tcluster/${c}\t0\t0\n`)}${lines}`,
  );

const ENTITIES = `<!ENTITY e0 "ha">${times(10, (i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`)}`;
export const lmfWith = (declarations, reference) =>
  LMF.replace('.dtd">', `.dtd" [${declarations}]>`).replace('&amp;', reference);

const cli = (call) => [builtFile('cli.cjs'), ...call.split(' ')];
const MODEL = cli('check input');
const TUPLES = cli('train input -o model');
const WORDNET = cli('train tuples --hierarchy input -o model');
const CORPUS = cli('extract input -o output --threads 1');
/** No command shows a sentence. */
const EVIDENCE = [
  '--input-type=module',
  '-e',
  `import { Evidence } from '${new URL('../../core/corpus/evidence/evidence.ts', import.meta.url)}';
   try {
     const evidence = new Evidence('input');
     evidence.sentencesOf([evidence.tuples.count.length - 1]);
     evidence.ownMetadataOf(0);
   } catch ({ message }) {
     console.error(message);
     process.exitCode = 1;
   }`,
];

const blockBomb = () => format1File({ ...format1Parts(format1Evidence()), packed: gzipBomb('', 1900) });
const inflated = (tuples) => ({ ...tuples, count: tuples.count.map(() => 1e8) });
const lyingFormat1 = () => format1File(format1Parts(format1Evidence()), inflated);

async function commentsBomb(folder) {
  const parts = format2Parts(await seedEvidence(folder));
  const withKey = (index) => ({ ...index, sentenceKeys: ['text_en'] });
  return format2File({ ...parts, comments: gzipBomb('', 1900) }, withKey);
}

async function lyingEvidence(folder) {
  const parts = format2Parts(await seedEvidence(folder));
  return format2File({ ...parts, tuples: inflated(parts.tuples) });
}

/** What it is, Node's arguments, the message, the content and, for a file that goes on with a hole, its size. */
const CASES = [
  ['Text of 1.9 GB', TUPLES, 'limit of 500 MB', () => 'text '.repeat(10), 1.9e9],
  ['Gzipped text of 1.9 GB', TUPLES, 'limit of 500 MB', () => gzipBomb('', 1900)],
  ['Gzipped parameters of 1.9 GB', MODEL, 'limit of 500 MB', () => gzipBomb(params(1, ''), 1900)],
  ['A model of 2.1 GB', MODEL, 'limit of 2 GB', () => writeModelFile(toyRun()), 2.1e9],
  ['A gzipped model of 3 GB', MODEL, 'limit of 2 GB', () => gzipBomb('PK\x03\x04', 3000)],
  ['The same, declaring 1 kB', MODEL, 'limit of 50 times its size', () => gzipBomb('PK\x03\x04', 3000, 1000)],
  ['A zip entry of 3 GB', MODEL, 'limit of 2 GB', () => zipBomb(3000)],
  ['A zip entry of 3 GB, declaring 1 kB', MODEL, 'cannot be unpacked', () => zipBomb(3000, 1000)],
  ['1,001 zip entries', MODEL, 'limit of 1,000 entries', () => overlappingZip(1001)],
  ['100 zip entries that share their bytes', MODEL, 'cannot be unpacked', () => overlappingZip(100)],
  ['An array that declares 4 GB', MODEL, 'cannot be unpacked', () => modelWith('verbProb.npy', lyingArray())],
  ['Slots that declare 8 GB', MODEL, 'damaged', rewindingSlots],
  ['JSON 30 million deep', MODEL, 'limit of 100 levels', () => modelWith('run.json', '['.repeat(3e7))],
  [
    'JSON of 51 million numbers',
    MODEL,
    'limit of 50,000,000 values',
    () => modelWith('run.json', `[${'0,'.repeat(51e6)}0]`),
  ],
  [
    'JSON of 20 million objects',
    MODEL,
    'limit of 10,000,000 lists',
    () => modelWith('run.json', `[${'{},'.repeat(2e7)}0]`),
  ],
  [
    'An LSC model that declares 2 billion words',
    MODEL,
    'truncated',
    () => Int32Array.of(32_768, 2, 2e9, 0, 0),
  ],
  ['lsc-print text of 32,769 clusters', MODEL, 'limit of 32,768 clusters', () => printout(32_769, 1)],
  ['lsc-print text of 30,000 clusters × 30,000 words', MODEL, 'limit of 2 GB', () => printout(3e4, 3e4)],
  [
    'Parameters of 30,000 clusters × 30,000 verbs',
    MODEL,
    'limit of 2 GB',
    () =>
      params(
        3e4,
        times(3e4, (v) => `verbs/0\tverb/${v}\t0\t0\n`),
      ),
  ],
  [
    'Parameters that declare 30,000 clusters × 30,000 slots',
    MODEL,
    'lacks the slot',
    () => params(3e4, `frames/0\tframe/${'a:'.repeat(3e4)}a\t0\t0`),
  ],
  [
    'A tuple line of 2 MB',
    TUPLES,
    'limit of 1,000,000 characters',
    () => `1\teat\tobj\t${'a'.repeat(2e6)}\n`,
  ],
  [
    'A frame of 33 slots',
    TUPLES,
    'more than 32 slots',
    () => `1\teat\t${'a:'.repeat(32)}a${'\tb'.repeat(33)}\n`,
  ],
  ['A gzipped corpus line of 3 GB', CORPUS, 'limit of 1,000,000 characters', () => gzipBomb('', 3000)],
  [
    'A chain of 100,000 dependencies',
    CORPUS,
    'limit of 2,000 words',
    () => conllu(times(1e5, (i) => `go/VERB/${i}/xcomp `)),
  ],
  ['XML 10 million deep', WORDNET, 'limit of 100 levels', () => `<LexicalResource>${'<a>'.repeat(1e7)}`],
  ['An XML entity of 20 GB', WORDNET, 'is not expanded', () => lmfWith(ENTITIES, '&e10;')],
  [
    'A wordnet 1,001 deep',
    WORDNET,
    'limit of 1,000 concepts',
    () => `${times(1000, (i) => `${i}\ta\n\t${i + 1}\n`)}1000\ttea\n`,
  ],
  ['An evidence block of 1.9 GB', EVIDENCE, 'limit of 100 MB', blockBomb],
  ['Metadata of 1.9 GB in evidence', EVIDENCE, 'limit of 100 MB', commentsBomb],
  ['Evidence of 0.2.0 that declares 100 million occurrences', EVIDENCE, 'truncated or damaged', lyingFormat1],
  ['Evidence that declares 100 million occurrences', EVIDENCE, 'truncated or damaged', lyingEvidence],
] as const;

/** Node is to run with `args` in the folder that `write` gets. */
export const OVERSIZED = CASES.map(([what, args, message, content, size]) => ({
  what,
  args,
  message,
  write: async (folder) => {
    writeFileSync(join(folder, 'tuples'), '1\tsip\tobj\ttea\n');
    writeFileSync(join(folder, 'input'), await content(folder));
    if (size) truncateSync(join(folder, 'input'), size);
  },
}));
