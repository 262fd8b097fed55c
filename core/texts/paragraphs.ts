/** A parser's memory grows with its longest paragraph. */
const MOST_IN_PARAGRAPH = 5000;
/** Longer lines were not wrapped. */
const WIDEST_WRAP = 250;

const ENDS_SENTENCE = /[.!?…:。！？]["'”’“«»)\]]*$/;
const BEGINS_SMALL = /^\p{Ll}/u;
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}、。]/u;
/** "pre- and post-war", "Ein- und Ausgang". */
const CONJUNCTION = /^(and|or|und|oder|bzw|sowie|en|of|och|og|eller)$/;
/** Where to cut a long text, from the best place to the worst. */
const CUTS = [/\n\s*\n/g, /\p{Ll}{3}[.!?]["'”’)]*\s+(?=\P{Ll})|[。！？]/gu, /\n/g, /\s/g];

/** The paragraphs of a text, each on one line, whether or not the text was wrapped. */
export function paragraphsOf(text: string): string[] {
  const lines = tidied(text)
    .split(/[\n\f\v\u0085\u2028\u2029]/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  const width = wrapWidth(lines);
  let words: Set<string> | undefined;
  const isKnown = (word: string) => (words ??= vocabularyOf(text)).has(word.toLowerCase());
  const paragraphs: string[] = [];
  let open: string[] = [];
  for (const [at, line] of lines.entries()) {
    if (line === '') continue;
    const next = lines.at(at + 1) ?? '';
    if (runsOn(line, next, width, open.length === 0)) open.push(withJoint(line, next, isKnown));
    else {
      paragraphs.push([...open, line].join('').replaceAll('\u00ad', ''));
      open = [];
    }
  }
  return paragraphs.flatMap(inPieces).filter((paragraph) => /[\p{L}\p{N}]/u.test(paragraph));
}

/** The best place to cut `text` within its first `most` characters. */
export function cutPoint(text: string, most: number): number {
  const from = most / 2;
  const window = text.slice(from, most);
  for (const cut of CUTS) {
    const last = [...window.matchAll(cut)].at(-1);
    if (last) return from + last.index + last[0].length;
  }
  return /[\ud800-\udbff]/.test(text[most - 1]) ? most - 1 : most;
}

function tidied(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200b\u2060\ufeff\p{Cs}]/gu, '')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .normalize();
}

/** Judged by the lines that another follows directly. */
function wrapWidth(lines: string[]): number {
  const lengths = lines.filter((line, at) => line && lines[at + 1]).map(({ length }) => length);
  return lengths.sort((a, b) => a - b).at(0.9 * lengths.length) ?? 0;
}

function runsOn(line: string, next: string, width: number, isFirst: boolean): boolean {
  if (next === '') return false;
  const isComplete = ENDS_SENTENCE.test(line.slice(-10));
  if (!isComplete && (BEGINS_SMALL.test(next) || /[,\u00ad]$/.test(line))) return true;
  if (width > WIDEST_WRAP) return false;
  // A line was ended on purpose if the next word would have fitted. A short first line is a heading.
  const hadRoom = line.length + next.split(' ', 1)[0].length < 0.75 * width;
  return !(hadRoom && (isComplete || isFirst));
}

/** A hyphen at a line's end is the word's own if the text spells it so elsewhere, or has both halves as words. */
function withJoint(line: string, next: string, isKnown: (word: string) => boolean): string {
  const [, first, hyphen] = /(\p{L}+)([-‐¬\u00ad])$/u.exec(line.slice(-50)) ?? [];
  const second = /^\p{L}+/u.exec(next)?.[0];
  if (!first || !second) return UNSPACED.test(line.slice(-1)) ? line : `${line} `;
  if (/[¬\u00ad]/.test(hyphen) || isKnown(first + second)) return line.slice(0, -1);
  if (CONJUNCTION.test(second)) return `${line} `;
  const isOwn =
    !BEGINS_SMALL.test(second) || isKnown(`${first}-${second}`) || (isKnown(first) && isKnown(second));
  return isOwn ? line : line.slice(0, -1);
}

function vocabularyOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/\p{L}+(?:[-‐]\s*\p{L}+)?/gu) ?? [];
  return new Set(words.filter((word) => !/\s/.test(word)));
}

function inPieces(paragraph: string): string[] {
  const pieces = [];
  let rest = paragraph;
  while (rest.length > MOST_IN_PARAGRAPH) {
    const end = cutPoint(rest, MOST_IN_PARAGRAPH);
    pieces.push(rest.slice(0, end).trim());
    rest = rest.slice(end);
  }
  return [...pieces, rest.trim()];
}
