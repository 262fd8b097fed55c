import { statSync } from 'node:fs';
import { MAX_COMMENTS } from '../../base/limits.ts';
import { textKind, wrongKind } from '../../base/text-kind.ts';
import { type ColumnOptions, type ConlluPiece, conlluPieces } from '../columns/stream.ts';
import { sum } from '../totals.ts';
import type { CorpusFile } from './files.ts';
import { commentOf, type Inherited, MetadataTracker } from './metadata.ts';
import { WORD_LINE } from './token-line.ts';

export interface CorpusOptions extends ColumnOptions {
  /** Gets the share of the bytes read so far, 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

/** Whole sentences of one file, with all that is needed to parse them on any thread. Plain data. */
export interface Batch extends Pick<ConlluPiece, 'sourceLines' | 'columns'> {
  file: CorpusFile;
  /** Pieces of whole lines. Joined, they would be slower to make and to read. */
  texts: string[];
  /** How many lines of the file come before it. */
  lines: number;
  inherited: Inherited;
  isLast: boolean;
}

const BATCH_CHARACTERS = 1_000_000;
/** Only a file that is no CoNLL-U runs on for so long without a new sentence. */
const MAX_BATCH_CHARACTERS = 8 * BATCH_CHARACTERS;
const [ZERO, NINE] = [48, 57];
/** A word's line, before any comments and the first word of the next sentence. */
const SENTENCE_END = /^"?\d+["\t ].*\n\s*(?=(?:"?#.*\n\s*)*"?1["\t -])/m;

/** Streams the files in order. Each gives at least one batch. */
export async function* batchesOf(files: CorpusFile[], options: CorpusOptions): AsyncGenerator<Batch> {
  const sizes = files.map(({ path }) => statSync(path).size);
  const total = sum(sizes);
  let bytesBefore = 0;
  for (const [i, file] of files.entries()) {
    const cutter = new BatchCutter(file);
    for await (const piece of conlluPieces(file, options)) {
      options.signal?.throwIfAborted();
      const batch = cutter.add(piece);
      if (batch) yield batch;
      options.onProgress?.((bytesBefore + piece.bytesRead) / total);
    }
    yield cutter.cut(true);
    bytesBefore += sizes[i];
  }
}

/** Reads only line ends and comments, which is all that a batch needs to know of those before it. */
class BatchCutter {
  private readonly file: CorpusFile;
  private readonly metadata: MetadataTracker;
  private texts: string[] = [];
  private characters = 0;
  private lines = 0;
  private comments: string[] = [];
  private sourceLines: number[] | undefined;
  private columns: ConlluPiece['columns'];

  constructor(file: CorpusFile) {
    this.file = file;
    this.metadata = new MetadataTracker(file.name);
  }

  /** Returns the batch that ends within this text, if one does. */
  add({ text, sourceLines, columns }: ConlluPiece): Batch | null {
    if (sourceLines)
      [this.sourceLines, this.columns] = [(this.sourceLines ?? []).concat(sourceLines), columns];
    const end = this.characters >= BATCH_CHARACTERS && SENTENCE_END.exec(text);
    const at = end ? end.index + end[0].length : text.length;
    this.texts.push(text.slice(0, at));
    this.characters += at;
    if (!end && this.characters < MAX_BATCH_CHARACTERS) return null;
    const batch = this.cut(false);
    [this.texts, this.characters] = [[text.slice(at)], text.length - at];
    return batch;
  }

  cut(isLast: boolean): Batch {
    const { file, texts, lines } = this;
    if (lines === 0) checkStart(texts.join(''), file.name);
    const inherited = this.metadata.inherited();
    if (!isLast) for (const text of texts) this.skim(text);
    const sourceLines = this.sourceLines?.splice(0, isLast ? Infinity : this.lines - lines);
    return { file, texts, lines, inherited, isLast, sourceLines, columns: this.columns };
  }

  private skim(text: string): void {
    for (
      let start = 0, end = text.indexOf('\n');
      end >= 0;
      start = end + 1, end = text.indexOf('\n', start)
    ) {
      this.lines++;
      const first = text.charCodeAt(start);
      const isPlainWord = first >= ZERO && first <= NINE;
      if (isPlainWord && this.comments.length === 0 && this.metadata.document >= 0) continue;
      const line = commentOf(text.slice(start, end));
      if (line.startsWith('#') && this.comments.length < MAX_COMMENTS) this.comments.push(line);
      else if (WORD_LINE.test(line)) this.metadata.next(this.comments.splice(0));
    }
  }
}

function checkStart(text: string, name: string): void {
  const kind = textKind(text);
  if (kind && kind !== 'conllu') throw wrongKind(name, kind, 'a CoNLL-U corpus');
}
