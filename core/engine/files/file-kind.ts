import { type FileKind, kindOf, startOfFile } from '../../base/file-kind.ts';
import { readWhole } from '../../base/read-whole.ts';
import { roughText } from '../../base/text.ts';
import { standsForCorpus } from '../../corpus/conllu/files.ts';
import { MAGIC } from '../../corpus/evidence/layout.ts';
import { looksLikeModel } from '../../formats/read-run.ts';
import { looksLikeTextTable } from '../../texts/spreadsheet.ts';
import { formatOf } from '../../texts/text-files.ts';

const WORDNETS: (FileKind | undefined)[] = ['lmf', 'omw', 'pac', 'princetonData', 'princetonIndex'];

/** Which part of the app a file is for, by its start alone. `name` is the user's name for it. */
export function kindOfFile(path: string, name = ''): 'corpus' | 'texts' | 'evidence' | 'wordnet' | 'other' {
  const start = startOfFile(path);
  if (Buffer.from(start.subarray(0, MAGIC.length)).toString() === MAGIC) return 'evidence';
  // A model in text may hold lines that look like a wordnet's or a corpus's.
  if (kindOf(start) !== 'zip' && looksLikeModel(start)) return 'other';
  if (WORDNETS.includes(kindOf(start))) return 'wordnet';
  if (standsForCorpus({ name, path })) return 'corpus';
  return isText(path, name, kindOf(start)) ? 'texts' : 'other';
}

/** A table or a .txt file may as well hold tuples, and then that reader has the better message. */
function isText(path: string, name: string, kind: FileKind | undefined): boolean {
  const format = formatOf({ name, kind });
  if (format !== 'table') return format === 'plain' ? kind === 'prose' : format !== undefined;
  const bytes = kind === 'workbook' ? readWhole(path, name) : Buffer.from(roughText(startOfFile(path)));
  return looksLikeTextTable(bytes, name);
}
