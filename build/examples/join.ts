import { PassagePacker } from '../../core/corpus/evidence/packer.ts';
import { EvidenceWriter } from '../../core/corpus/evidence/writer.ts';
import { hashTuples } from '../../core/corpus/hash.ts';
import type { Tuples } from '../../core/corpus/tuples.ts';
import { type Address, PACKAGE } from './addresses.ts';
import { digestOf, type Positions, startAfter } from './positions.ts';

/** The addresses pass for one file, which has a sentence on each line. */
const FILE = 'State of the Union';

/** Writes the evidence file of `tuples`. */
export function joinWithText(positions: Positions, tuples: Tuples, addresses: Address[], path: string): void {
  if (positions.tuples !== hashTuples(tuples))
    throw new Error('The positions in the addresses belong to other counts. See docs/examples.md.');
  const rows = Array.from(tuples.count.keys());
  const writer = new EvidenceWriter(path);
  try {
    let place = 0;
    positions.addresses.forEach(({ file, digest, sentences }, document) => {
      const { text, metadata } = addressWith(addresses, file, digest);
      const pairs = Object.entries({ file: FILE, ...metadata }).flat();
      const packer = new PassagePacker();
      let end = 0;
      sentences.forEach(({ length, words, tokens }, number) => {
        const start = startAfter(text, end);
        end = start + length;
        packer.add({
          id: `${metadata.document}-${number + 1}`,
          text: text.slice(start, end),
          place,
          line: ++place,
          document: 0,
          words,
          metadata: pairs,
          verbs: tokens,
          types: tokens.map(({ row }) => row),
          clauses: tokens.map(({ marks }) => marks),
        });
      });
      writer.add(packer.finish(), rows, { document, place: 0 });
    });
    writer.finish(tuples, Int32Array.from(rows));
  } finally {
    writer.cleanUp();
  }
}

function addressWith(addresses: Address[], file: string, digest: string): Address {
  const address = addresses.find((each) => each.file === file);
  if (address && digestOf(address.text) === digest) return address;
  throw new Error(
    `${file} of ${PACKAGE} is ${address ? 'not the text that the example’s positions were taken from' : 'missing'}. ` +
      'Run "npm ci". Another version of that package needs new positions: see docs/examples.md.',
  );
}
