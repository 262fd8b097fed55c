import { unpackedStart } from '../base/gzip.ts';
import { readStart } from '../base/read-whole.ts';
import { textKind } from '../base/text-kind.ts';
import { CORPUS_EXTENSION } from '../corpus/conllu/extension.ts';
import { MAGIC } from '../corpus/evidence/layout.ts';

const START_BYTES = 40_000;

/** Tells the files that may be too large to read whole. `name` is the user's name for it. */
export function kindOfFile(path: string, name = ''): 'corpus' | 'evidence' | 'other' {
  const start = Buffer.from(unpackedStart(readStart(path, START_BYTES)).subarray(0, START_BYTES)).toString();
  if (start.startsWith(MAGIC)) return 'evidence';
  const kind = textKind(start);
  return kind === 'conllu' || (!kind && CORPUS_EXTENSION.test(name)) ? 'corpus' : 'other';
}
