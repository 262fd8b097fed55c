import { unpacked } from '../base/gzip.ts';
import { MAX_TEXT_BYTES } from '../base/limits.ts';
import { readWhole } from '../base/read-whole.ts';
import { decodeText, roughText } from '../base/text.ts';
import { UserError } from '../base/user-error.ts';
import { columnParts } from './column-text.ts';
import { markupText } from './markup.ts';
import { paragraphsOf } from './paragraphs.ts';
import { pdfText } from './pdf.ts';
import { plainParagraphs } from './plain-text.ts';
import { tableParts, textTable } from './spreadsheet.ts';
import type { TextFile } from './text-files.ts';
import type { Pairs, TextPart } from './text-part.ts';
import { documentMarkup } from './word-processor.ts';

const DECLARED_ENCODING = /<(?:\?xml[^>]*encoding|meta[^>]*charset)\s*=\s*["']?([\w-]+)/i;

/** A file's documents and paragraphs. A document may turn out to have none. `note` gets what a reader decided. */
export async function* readText(
  file: TextFile,
  encoding?: string,
  note: (text: string) => void = () => {},
): AsyncGenerator<TextPart> {
  const folders: Pairs = file.name
    .split('/')
    .slice(0, -1)
    .map((folder, depth) => [depth === 0 ? 'folder' : `folder${depth + 1}`, folder]);
  let hasDocument = false;
  for await (const part of ownParts(file, encoding, note)) {
    const isStart = typeof part === 'object' && 'id' in part;
    if (!isStart && !hasDocument) yield { id: file.name, metadata: folders };
    hasDocument = true;
    yield isStart ? { id: part.id, metadata: [...folders, ...part.metadata] } : part;
  }
}

async function* ownParts(file: TextFile, encoding: string | undefined, note: (text: string) => void) {
  const { name, path, format } = file;
  if (format === 'plain') return yield* plainParagraphs(file, encoding);
  if (format === 'columns') return yield* columnParts(file, encoding);
  const bytes = unpacked(readWhole(path, name), MAX_TEXT_BYTES, name);
  if (format === 'pdf') return yield* paragraphsOf(await pdfText(bytes, name));
  if (format === 'table') {
    const table = textTable(bytes, { name, encoding });
    if (!table)
      throw new UserError(`${name} has no column of running text. If it has, head that column "text".`);
    table.notes.forEach(note);
    return yield* tableParts(table, name);
  }
  const declared = DECLARED_ENCODING.exec(roughText(bytes.subarray(0, 2000)))?.[1];
  const markup =
    format === 'document' ? await documentMarkup(bytes, name) : decodeText(bytes, encoding ?? declared, name);
  const { text, metadata } = markupText(markup, name);
  yield { id: name, metadata };
  yield* paragraphsOf(text);
}
