import { type FileKind, kindOf, startOfFile } from '../../base/file-kind.ts';
import { standsForCorpus } from '../../corpus/conllu/files.ts';
import { MAGIC } from '../../corpus/evidence/layout.ts';
import { looksLikeModel } from '../../formats/read-run.ts';

const WORDNETS: (FileKind | undefined)[] = ['lmf', 'omw', 'pac', 'princetonData', 'princetonIndex'];

/** Which part of the app a file is for, by its start alone. `name` is the user's name for it. */
export function kindOfFile(path: string, name = ''): 'corpus' | 'evidence' | 'wordnet' | 'other' {
  const start = startOfFile(path);
  if (Buffer.from(start.subarray(0, MAGIC.length)).toString() === MAGIC) return 'evidence';
  // A model in text may hold lines that look like a wordnet's or a corpus's.
  if (kindOf(start) !== 'zip' && looksLikeModel(start)) return 'other';
  if (WORDNETS.includes(kindOf(start))) return 'wordnet';
  return standsForCorpus({ name, path }) ? 'corpus' : 'other';
}
