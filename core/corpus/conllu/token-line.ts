import { columnCache } from './column-cache.ts';
import { interned, labelOf } from './labels.ts';
import type { Token } from './sentence.ts';

/** Each tag stands for itself, so that tokens hold these very strings, which compare fastest. */
const UPOS = new Map(
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'
    .split(' ')
    .map((tag) => [tag, tag]),
  // spaCy makes a token of a line break.
).set('SPACE', 'PUNCT');

const readUpos = columnCache((tag) => UPOS.get(tag) ?? '_');
const readXpos = columnCache(interned);
const readLabel = columnCache(labelOf);

/** A line that is meant for a word, however faulty. */
export const WORD_LINE = /^"?\d/;

/** Not NaN, with which V8 would box the numbers of every token. */
const NOT_A_NUMBER = -1;

/**
 * Reads a line of ten columns or more, with tabs between. `index` and `head` are below -1 where their column is no
 * whole number. This runs for every word of a corpus, and `split` would take most of extraction's time.
 */
export function parseToken(line: string): Token | undefined {
  const form = line.indexOf('\t') + 1;
  const lemma = nextColumn(line, form);
  const upos = nextColumn(line, lemma);
  const xpos = nextColumn(line, upos);
  const feats = nextColumn(line, xpos);
  const head = nextColumn(line, feats);
  const relation = nextColumn(line, head);
  const deps = nextColumn(line, relation);
  const misc = nextColumn(line, deps);
  if (misc === 0) return undefined;
  const isBlank = misc === line.length - 1 && line[misc] === '_';
  const further = isBlank ? 0 : nextColumn(line, misc);
  const writtenLemma = line.slice(lemma, upos - 1) || '_';
  const label = readLabel(line, relation, deps - 1);
  return {
    index: wholeNumber(line, 0, form - 1) - 1,
    form: line.slice(form, lemma - 1),
    lemma: writtenLemma,
    writtenLemma,
    upos: readUpos(line, upos, xpos - 1),
    xpos: readXpos(line, xpos, feats - 1),
    feats: line.slice(feats, head - 1),
    head: wholeNumber(line, head, relation - 1) - 1,
    relation: label.relation,
    base: label.base,
    scheme: label.scheme,
    misc: isBlank ? '_' : line.slice(misc, further ? further - 1 : line.length).trimEnd(),
    parent: null,
    children: [],
  };
}

/** 0 from the first missing column on. */
function nextColumn(line: string, start: number): number {
  return start && line.indexOf('\t', start) + 1;
}

function wholeNumber(line: string, start: number, end: number): number {
  let number = start < end ? 0 : NOT_A_NUMBER;
  for (let at = start; at < end; at++) {
    const digit = line.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9 || number > 1e6) return NOT_A_NUMBER;
    number = 10 * number + digit;
  }
  return number;
}
