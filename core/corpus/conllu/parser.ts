import { MAX_COMMENTS, MAX_SENTENCE_WORDS } from '../../base/limits.ts';
import { cellSplitter } from '../../base/text-cells.ts';
import { forEachLine } from '../../base/text-lines.ts';
import { dropLine, emptyReport, keepLine, type ImportReport } from '../../base/text-report.ts';
import type { Batch } from './batches.ts';
import { FAULTS, sentenceFault } from './faults.ts';
import { commentOf, MetadataTracker } from './metadata.ts';
import { convertLabels } from './schemes/convert.ts';
import { linkTokens, type Contraction, type Sentence, type Token } from './sentence.ts';
import { parseToken, WORD_LINE } from './token-line.ts';

const COLUMNS = 10;
/** A word's line that ends within its form or lemma. */
const BROKEN_WORD = /^\d+(\t[^\t]*){1,2}$/;
const MAX_BREAKS = 100;

interface Draft extends Sentence {
  firstLine: string;
  fault: { reason: string; line: number; text: string } | null;
}

/** `place` counts what the batch's report has read before the sentence, so a faulty one leaves a gap. */
type OnSentence = (sentence: Sentence, place: number) => void;

export function parseBatch(batch: Batch, onSentence: OnSentence): ImportReport {
  const parser = new ConlluParser(batch, onSentence);
  const addLine = (text: string, line: number) =>
    parser.addLine(text, batch.sourceLines?.[line - batch.lines - 1] ?? line);
  let { lines } = batch;
  for (const text of batch.texts) lines = forEachLine(text, batch.file.name, addLine, lines);
  return parser.finish();
}

/**
 * Turns the lines of one CoNLL-U file into sentences with UD labels. A sentence ends where the numbering
 * starts again, so lost or doubled blank lines do no harm. A faulty sentence is left out whole, and reported.
 */
class ConlluParser {
  private readonly report: ImportReport;
  private readonly onSentence: OnSentence;
  private readonly metadata: MetadataTracker;
  private readonly split = cellSplitter('\t');
  private comments: string[] = [];
  private draft: Draft | null = null;
  private afterGap = true;
  /** The start of a word's line that a line break in the word has cut, and its pieces as they were written. */
  private broken: { text: string; pieces: [raw: string, line: number][] } | null = null;

  constructor({ file, inherited }: Batch, onSentence: OnSentence) {
    this.report = emptyReport(file.name, 'sentence');
    this.metadata = new MetadataTracker(file.name, inherited);
    this.onSentence = onSentence;
  }

  finish(): ImportReport {
    this.giveUpJoining();
    this.endSentence();
    return this.report;
  }

  addLine(raw: string, line: number): void {
    if (this.broken && this.join(raw, line)) return;
    // Nearly every line is the next word, cleanly written.
    const token = this.afterGap || raw === '' ? undefined : parseToken(raw);
    const tokens = this.draft?.tokens;
    if (token && token.index === tokens?.length && token.index < MAX_SENTENCE_WORDS && isClean(token)) {
      tokens.push(token);
      return;
    }
    if (BROKEN_WORD.test(raw)) this.broken = { text: raw, pieces: [[raw, line]] };
    else this.addOtherLine(raw, line);
  }

  /** Whether this line goes on with the broken one. */
  private join(raw: string, line: number): boolean {
    const { text, pieces } = this.broken!;
    const joined = `${text} ${raw}`;
    const columns = joined.split('\t').length;
    if (columns > COLUMNS || pieces.length > MAX_BREAKS || /^(#|\d+\t)/.test(raw)) {
      this.giveUpJoining();
      return false;
    }
    this.broken = columns < COLUMNS ? { text: joined, pieces: [...pieces, [raw, line]] } : null;
    if (columns === COLUMNS) this.addWord(joined, pieces[0][1]);
    return true;
  }

  private giveUpJoining(): void {
    for (const [raw, line] of this.broken?.pieces ?? []) this.addOtherLine(raw, line);
    this.broken = null;
  }

  private addOtherLine(raw: string, line: number): void {
    const text = commentOf(raw);
    if (text.startsWith('#')) {
      if (this.comments.length < MAX_COMMENTS) this.comments.push(text);
    } else if (this.goesOnWithText(text)) return;
    else if (WORD_LINE.test(text)) return this.addWord(text, line);
    else if (text) dropLine(this.report, FAULTS.stray, line, text);
    this.afterGap = true;
  }

  /** A line break in a sentence also breaks the comment that gives its text. */
  private goesOnWithText(text: string): boolean {
    const isWord =
      text.includes('\t') || /^\d+(\s+\S+){5}\s+(\d+|_)\s/.test(text) || /^\d+-\d+ .* _/.test(text);
    return !isWord && /^#\s*text\s*=/.test(this.comments.at(-1) ?? '');
  }

  private endSentence(): void {
    const { draft, report } = this;
    if (!draft) return;
    this.draft = null;
    if (draft.fault) return dropLine(report, draft.fault.reason, draft.fault.line, draft.fault.text);
    const fault = sentenceFault(draft.tokens);
    if (fault) return dropLine(report, fault, draft.line, draft.firstLine);
    keepLine(report);
    linkTokens(draft.tokens);
    convertLabels(draft.tokens);
    this.onSentence(draft, report.read - 1);
  }

  private addWord(text: string, line: number): void {
    let token = parseToken(text);
    if (!token || !isClean(token)) token = parseToken(this.tidied(text));
    const id = token && token.index >= 0 ? String(token.index + 1) : (/[\d.-]+/.exec(text)?.[0] ?? '');
    const draft = this.draftFor(id, text, line);
    if (draft.fault) return;
    let reason: string | undefined;
    if (!token) reason = FAULTS.columns;
    else if (draft.tokens.length >= MAX_SENTENCE_WORDS) reason = FAULTS.long;
    else if (token.index === draft.tokens.length) draft.tokens.push(token);
    else if (/^\d+-\d+$/.test(id)) draft.contractions.push(contractionOf(id, token));
    else if (!/^\d+\.\d+$/.test(id)) reason = FAULTS.numbering;
    if (reason) draft.fault = { reason, line, text };
  }

  /** Without a spreadsheet's quotation marks and stray spaces, and with tabs where spaces were typed. */
  private tidied(text: string): string {
    if (text.includes('\t')) return this.split(text).join('\t');
    const cells = text.split(/\s+/);
    return cells.length === COLUMNS ? cells.join('\t') : text;
  }

  private draftFor(id: string, text: string, line: number): Draft {
    const { draft } = this;
    if (draft && (draft.tokens.length > 0 || (draft.fault && this.afterGap))) {
      const isNext = parseInt(id) >= draft.tokens.length && !draft.fault;
      if (id === '1' || id === '0.1' || id.startsWith('1-') || (this.afterGap && !isNext)) this.endSentence();
    }
    this.afterGap = false;
    if (this.draft) return this.draft;
    const metadata = this.metadata.next(this.comments);
    const { document } = this.metadata;
    this.comments = [];
    this.draft = { line, document, metadata, tokens: [], contractions: [], firstLine: text, fault: null };
    return this.draft;
  }
}

function isClean({ form, upos, head }: Token): boolean {
  return form !== '""""' && head >= -1 && upos !== '_';
}

function contractionOf(id: string, { form, misc }: Token): Contraction {
  const [first, last] = id.split('-').map((number) => Number(number) - 1);
  return { first, last, form, misc };
}
