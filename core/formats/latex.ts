/** What TeX would obey, join into a ligature, or take for an argument of the `\\` before it. */
const COMMANDS = new Map([
  ['\\', '\\textbackslash{}'],
  ['~', '\\textasciitilde{}'],
  ['^', '\\textasciicircum{}'],
  ['<', '\\textless{}'],
  ['>', '\\textgreater{}'],
  ['|', '\\textbar{}'],
  ['"', '\\textquotedbl{}'],
  ['`', '\\textasciigrave{}'],
  ...Array.from('#$%&_{}', (sign) => [sign, `\\${sign}`] as const),
  ...Array.from('[]*(', (sign) => [sign, `{${sign}}`] as const),
]);

/** What pdflatex sets in the T1 encoding without help: ASCII, most Latin letters, and some punctuation. */
const KNOWN_TO_PDFLATEX =
  /[\n -~\u00a0-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017e–—‘’‚“”„…‹›€→←]/;

/** Signs that the app's own headings use. */
const MATHS = new Map(
  Object.entries({
    '−': '-',
    '≈': '\\approx',
    '≤': '\\leq',
    '≥': '\\geq',
    '↔': '\\leftrightarrow',
    '∞': '\\infty',
    '₂': '{}_2',
    Δ: '\\Delta',
    Σ: '\\Sigma',
    λ: '\\lambda',
    ρ: '\\rho',
    τ: '\\tau',
  }),
);

/** No less than what Latin Modern's small sizes give each letter, in ems. The first that matches counts. */
const WIDTHS: [RegExp, number][] = [
  [/[il.,:;!'|[\]‘’]/, 0.3],
  [/[ fj-]/, 0.36],
  [/[Irst()]/, 0.42],
  [/[cez]/, 0.48],
  [/[\dag/]/, 0.535],
  [/[a-ln-vxyJS]/, 0.6],
  [/[wBCEFLPRTZ]/, 0.785],
  [/[mADGHKNOQUVXY]/, 0.885],
  [/[à-åç-ïñ-öø-ÿ"*?$“”–]/, 0.6],
];
const WIDEST_LETTER = 1.12;
/** Of a letter that is shown by its code point. */
const CODE_POINT_WIDTH = 5.7;
const knownWidths = new Map<string, number>();

/** A4 within its margins, in points, less a little for rounding. */
export const TEXT_AREA = { width: 491, height: 738 };
/** A word of a paragraph may be broken when it is wider than this, in ems. */
const LONGEST_WORD = 30;

const isForeign = (letter: string) => !KNOWN_TO_PDFLATEX.test(letter) && !MATHS.has(letter);

/** At least the width that pdflatex gives a text, in ems. */
export function widthOf(text: string): number {
  let width = 0;
  for (const letter of text) {
    if (!knownWidths.has(letter)) {
      const own = WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? WIDEST_LETTER;
      knownWidths.set(letter, isForeign(letter) ? CODE_POINT_WIDTH : own);
    }
    width += knownWidths.get(letter)!;
  }
  return width;
}

/** A text on one line, without what cannot be printed. */
export function printable(text: string): string {
  return text.normalize().replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]+/gu, ' ');
}

/** Where a word breaks best: subj:obj, HUMAN/ANIMAL. */
export const partsOf = (word: string) => word.split(/(?<=[/:_=|-])/);

/** A word as pieces that are no wider than `ems`, unless one letter is. */
export function piecesOf(word: string, ems: number): string[] {
  if (widthOf(word) <= ems) return [word];
  return partsOf(word).flatMap((part) => (widthOf(part) <= ems ? part : Array.from(part)));
}

/** Any text, as text. A word that is wider than `ems` may be broken. */
export function latexText(text: string, ems = LONGEST_WORD): string {
  const joined = (word: string, piece: string) =>
    // A foreign letter brings its own break, and stays joined to its neighbours for XeLaTeX.
    word + (word && !isForeign(piece[0]) ? '\\allowbreak{}' : '') + escaped(piece);
  return printable(text).replace(/[^ ]+/g, (word) => piecesOf(word, ems).reduce(joined, ''));
}

function escaped(word: string): string {
  return word.replace(/[ -~]/g, (sign) => COMMANDS.get(sign) ?? sign).replace(/([-,'])(?=\1)/g, '$1{}');
}

/** Whole numbers in full, and others with three significant digits or more: no fewer than the window shows. */
export function digitsOf(value: number): string {
  const size = Math.abs(value);
  if (!Number.isFinite(size)) return Number.isNaN(size) ? '' : '∞';
  if ((size > 0 && size < 0.0001) || size >= 1e15) return size.toExponential(2);
  if (Number.isInteger(size)) return String(size);
  return size < 0.1 ? size.toPrecision(3) : size.toFixed(size < 10 ? 3 : size < 1000 ? 2 : 1);
}

export function latexNumber(value: number): string {
  const digits = digitsOf(value).replace(/(.*)e\+?(.*)/, '$$$1{\\cdot}10^{$2}$$');
  return `${value < 0 ? '$-$' : ''}${digits}`;
}

/**
 * A document around `body`, on A4. The body keeps every letter, for XeLaTeX and LuaLaTeX.
 * pdflatex shows those that it has no font for by their code points.
 */
export function latexDocument(body: string): string {
  const declarations = [...new Set(body)]
    .filter((letter) => !KNOWN_TO_PDFLATEX.test(letter))
    .map((letter) => {
      const code = letter.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
      const shown = MATHS.has(letter) ? `\\ensuremath{${MATHS.get(letter)}}` : `\\hspace{0pt}[U+${code}]`;
      return `  \\DeclareUnicodeCharacter{${code}}{${shown}}`;
    });
  return [
    '\\documentclass{article}',
    '\\usepackage[paperwidth=210mm,paperheight=297mm,margin=52pt]{geometry}',
    '\\usepackage{array,booktabs,iftex,longtable,pdflscape}',
    '\\ifPDFTeX',
    '  \\usepackage[T1]{fontenc}',
    '  \\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}',
    ...declarations,
    '\\fi',
    '\\usepackage[font=small,justification=raggedright]{caption}',
    '\\raggedright',
    '\\begin{document}',
    '',
    body,
    '',
    '\\end{document}',
    '',
  ].join('\n');
}
