// The lines of a vertical or CoNLL file, gathered into sentences. What the columns mean is left to others.
import { decodeXML } from 'entities/decode';
import { MAX_COMMENTS, MAX_NESTING, MAX_SENTENCE_WORDS } from '../../base/limits.ts';
import { forEachLine } from '../../base/text-lines.ts';

export interface Row {
  line: number;
  cells: string[];
  /** No space follows the word. */
  isGlued: boolean;
}

export interface RowSentence {
  rows: Row[];
  /** The attributes of the document that begins here, if one does. */
  opens: Map<string, string> | null;
  /** Those of the other structures around it, named as CWB does: `u_who`. */
  attributes: Map<string, string>;
  comments: string[];
}

const TAG = /^<(\/?)([\p{L}_][\w.:-]*)(\s[^\t]*?)?(\/?)>$/u;
const ATTRIBUTE = /\s([\p{L}\d_.:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))/gu;
const DOCUMENT = /^(doc|document|text|article)$/;
const ENDS_SENTENCE = /^(s|sent|sentence|p|paragraph|u|head)$/;

export class RowReader {
  readonly #name: string;
  readonly #open: { tag: string; attributes: Map<string, string>; isDocument: boolean }[] = [];
  #done: RowSentence[] = [];
  #next = emptySentence();
  #lines = 0;
  #hasTags = false;

  constructor(name: string) {
    this.#name = name;
  }

  /** Takes whole lines, and returns the sentences that end in them. */
  add(text: string): RowSentence[] {
    this.#lines = forEachLine(
      text,
      this.#name,
      (each, line) => this.#addLine(each.trim(), line),
      this.#lines,
    );
    return this.#done.splice(0);
  }

  finish(): RowSentence[] {
    this.#endSentence();
    return this.#done.splice(0);
  }

  #addLine(text: string, line: number): void {
    const tag = text.startsWith('<') && TAG.exec(text);
    if (tag) return this.#addTag(tag);
    if (/^<[!?].*>$/.test(text)) return;
    if (text === '')
      return this.#open.some(({ tag }) => /^s(ent|entence)?$/.test(tag)) ? undefined : this.#endSentence();
    const { rows, comments, attributes } = this.#next;
    if (/^#[^\t]+$/.test(text) && !(this.#hasTags && /^\S+$/.test(text))) {
      if (comments.length < MAX_COMMENTS) comments.push(text);
      return;
    }
    if (rows.length === 0) {
      for (const each of this.#open.filter(({ isDocument }) => !isDocument))
        for (const [key, value] of each.attributes) attributes.set(`${each.tag}_${key}`, value);
    }
    const plain = this.#hasTags && text.includes('&') ? decodeXML(text).replace(/[\r\n]/g, ' ') : text;
    rows.push({
      line,
      cells: plain.split(plain.includes('\t') || this.#hasTags ? '\t' : / +/),
      isGlued: false,
    });
    // A file may mark no sentences at all. Extraction reports this one as too long.
    if (rows.length > MAX_SENTENCE_WORDS) this.#endSentence();
  }

  #addTag([, closes, name, written = '', isEmpty]: string[]): void {
    const tag = name.toLowerCase();
    this.#hasTags = true;
    const last = this.#next.rows.at(-1);
    if (tag === 'g' && last) last.isGlued = true;
    if (DOCUMENT.test(tag) || ENDS_SENTENCE.test(tag)) this.#endSentence();
    if (isEmpty || tag === 'g') return;
    // Structures may overlap, and one that is opened again was closed.
    const same = this.#open.findIndex((each) => each.tag === tag);
    if (same >= 0) this.#open.splice(same, 1);
    if (closes || this.#open.length >= MAX_NESTING) return;
    const pairs = Array.from(written.matchAll(ATTRIBUTE), ([, key, ...values]): [string, string] => [
      key,
      decodeXML(values.find(Boolean) ?? ''),
    ]);
    const attributes = new Map(pairs.slice(0, MAX_COMMENTS));
    const isDocument = DOCUMENT.test(tag) && !this.#open.some((each) => each.isDocument);
    this.#open.push({ tag, attributes, isDocument });
    if (isDocument) this.#next.opens = attributes;
  }

  #endSentence(): void {
    if (this.#next.rows.length === 0) return;
    this.#done.push(this.#next);
    this.#next = emptySentence();
  }
}

function emptySentence(): RowSentence {
  return { rows: [], opens: null, attributes: new Map(), comments: [] };
}
