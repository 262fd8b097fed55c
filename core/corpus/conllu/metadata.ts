import { MAX_COMMENTS } from '../../base/limits.ts';
import { cellSplitter } from '../../base/text-cells.ts';

const split = cellSplitter('\t');
const NEWDOC = /^#\s*newdoc([ _]id)?\s*(=|$)/;

/** A line without stray spaces, and a comment without a spreadsheet's quotation marks. */
export function commentOf(line: string): string {
  return (line.startsWith('"#') ? split(line)[0] : line).trim();
}

/** The key under which a comment is filed: "genre" for "meta::genre", "document" for "newdoc id". */
export function metadataKey(written: string): string {
  if (written === 'newdoc id' || written === 'newdoc_id' || written === 'newdoc') return 'document';
  if (written.startsWith('meta::')) return written.slice('meta::'.length);
  return written.startsWith('newdoc ') ? written.slice('newdoc '.length) : written;
}

/** A sentence's keys and values. It is valid until the next sentence is read. */
export class Metadata {
  private readonly scopes: Map<string, string>[];

  /** The first scope that has a key decides. */
  constructor(scopes: Map<string, string>[]) {
    this.scopes = scopes;
  }

  /** '' for a key that it lacks. */
  get(key: string): string {
    for (const scope of this.scopes) {
      const value = scope.get(key);
      if (value !== undefined) return value;
    }
    return '';
  }

  /** Keys and values by turns, as cheaply as can be. A key may come again, and then its first value holds. */
  listWithout(keys: ReadonlySet<string>): string[] {
    const list: string[] = [];
    for (const scope of this.scopes)
      for (const [key, value] of scope) if (!keys.has(key)) list.push(key, value);
    return list;
  }

  keys(): Set<string> {
    return new Set(this.scopes.flatMap((scope) => [...scope.keys()]));
  }
}

/** What the comments so far leave to the sentences that follow. */
export interface Inherited {
  document: number;
  ofDocument: [key: string, value: string][];
  ofParagraph: [key: string, value: string][];
}

/**
 * Follows the comments of one file. What stands around `newdoc`, before the next `newpar`, `sent_id` or `text`,
 * holds for the document, as every `meta::` key does; what follows `newpar` likewise holds for the paragraph.
 */
export class MetadataTracker {
  /** Counts from 0. */
  document: number;
  private readonly ofFile: Map<string, string>;
  private ofDocument: Map<string, string>;
  private ofParagraph: Map<string, string>;

  constructor(file: string, inherited?: Inherited) {
    this.ofFile = new Map([['file', file]]);
    this.document = inherited?.document ?? -1;
    this.ofDocument = new Map(inherited?.ofDocument);
    this.ofParagraph = new Map(inherited?.ofParagraph);
  }

  inherited(): Inherited {
    return { document: this.document, ofDocument: [...this.ofDocument], ofParagraph: [...this.ofParagraph] };
  }

  /** The metadata of the next sentence, given the comment lines above it. */
  next(comments: string[]): Metadata {
    const own = new Map<string, string>();
    let scope = own;
    let isNewDocument = this.document < 0;
    let isAboveNewdoc = comments.some((comment) => NEWDOC.test(comment));
    if (isAboveNewdoc) scope = this.beginDocument();
    for (const comment of comments) {
      const equals = comment.indexOf('=');
      const written = comment.slice(1, equals < 0 ? comment.length : equals).trim();
      const key = metadataKey(written);
      if (key === 'document') {
        isNewDocument = true;
        scope = isAboveNewdoc ? this.ofDocument : this.beginDocument();
        isAboveNewdoc = false;
      } else if (key === 'newpar' || key === 'newpar id')
        scope = this.ofParagraph = new Map<string, string>();
      else if (key === 'sent_id' || key === 'text') scope = own;
      if (equals < 0) continue;
      const target = key === written ? scope : this.ofDocument;
      // A key that single sentences set was never the document's.
      if (target === own && !isNewDocument) this.ofDocument.delete(key);
      if (target.size < MAX_COMMENTS || target.has(key)) target.set(key, comment.slice(equals + 1).trim());
    }
    if (isNewDocument) this.document++;
    return new Metadata([this.ofFile, own, this.ofParagraph, this.ofDocument]);
  }

  private beginDocument(): Map<string, string> {
    this.ofParagraph = new Map();
    return (this.ofDocument = new Map<string, string>());
  }
}
