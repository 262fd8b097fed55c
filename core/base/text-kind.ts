import { PARSE_IT } from './binary-kind.ts';
import { UserError } from './user-error.ts';

const AS_WORDNET = 'To use a wordnet, drop it on the Train view, or name it after --hierarchy.';
const AS_CORPUS = 'To count its tuples, drop it on the Train view, or run verbscope extract.';

/** A first word with twelve columns or more, whose head is not in the seventh but in the ninth or tenth. */
const CONLL_2009 = /^1(\t[^\t\n]+){5}\t(?!\d+\t)[^\t\n]+\t[^\t\n]+\t(_\t)?\d+(\t[^\t\n]+){2}/m;
/** A structure's tag on a line of its own, and below it two lines with a word each. */
const VERTICAL = /^<(s|sentence|p|doc|text)( .*)?>[\r\n]+([^\s<]+(\t.*)?[\r\n]+(<.*>[\r\n]+)*){2}/m;

/** Each kind's name, how to tell it, and what to do with such a file. The first that fits counts. */
export const TEXT_KINDS = {
  lmf: {
    label: 'XML with a WN-LMF wordnet',
    sign: /^\s*(?=<)[^]*?<(!DOCTYPE )?LexicalResource/,
    next: AS_WORDNET,
  },
  columns: {
    label: 'a vertical or CoNLL-2009 file',
    sign: {
      test: (text: string) => CONLL_2009.test(text) || (VERTICAL.test(text) && !/<(html|TEI)\b/i.test(text)),
    },
    next: AS_CORPUS,
  },
  xml: {
    label: 'XML or HTML',
    sign: /^\s*<(\?xml|!DOCTYPE|!--|html|TEI)/i,
    next: PARSE_IT,
  },
  json: { label: 'JSON', sign: /^\s*(\{\s*"|\[\s*[[{"])/, next: 'If it holds a table, save that as CSV.' },
  conllu: {
    label: 'a CoNLL-U corpus',
    sign: /^1(\t[^\t\n]+){5}\t(\d+|_)(\t[^\t\n]+){3}\t*$/m,
    next: AS_CORPUS,
  },
  omw: {
    label: 'an Open Multilingual Wordnet file',
    sign: /^"?\d{8}-[nvars]"?[\t,; ]+"?([\w-]+:)?lemma/m,
    next: AS_WORDNET,
  },
  princetonData: {
    label: "a Princeton wordnet's data.noun",
    sign: /^\d{8} \d\d n [\da-f]{2} /m,
    next: AS_WORDNET,
  },
  princetonIndex: {
    label: "a Princeton wordnet's index.noun",
    sign: /^\S+ n \d+ \d+ .*\d{8} *$/m,
    next: AS_WORDNET,
  },
  pac: { label: 'a PAC hierarchy', sign: /^\d+(\t.*)?\r?\n\s*^\t\d+(\t\d+)*\s*$/m, next: AS_WORDNET },
  tuples: {
    label: 'a tuple file',
    sign: /^[\d.]+\t[^\t\n]+\t(subj|obj)[^\t\n]*\t/m,
    next: 'To train on it, drop it on the Train view, or run verbscope train.',
  },
  prose: { label: 'unparsed text', sign: { test: isProse }, next: PARSE_IT },
};

export type TextKind = keyof typeof TEXT_KINDS;

/** What the start of a text looks like, if it is any format that users may mix up. */
export function textKind(text: string): TextKind | undefined {
  const start = text.slice(0, 20_000);
  return (Object.keys(TEXT_KINDS) as TextKind[]).find((kind) => TEXT_KINDS[kind].sign.test(start));
}

/** `wanted` is such as "a tuple file". */
export function wrongKind(name: string, kind: TextKind, wanted: string): UserError {
  const { label, next } = TEXT_KINDS[kind];
  const verdict = kind === 'prose' ? `. This is ${label}` : `: it looks like ${label}`;
  return new UserError(`${name} is not ${wanted}${verdict}. ${next}`);
}

/** Sentences fill it, and next to no line has cells. A table with a long title or with notes is not prose. */
function isProse(text: string): boolean {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
  const rows = new Set(lines.filter((line) => /\t|[,;:][\p{L}"]|"\s"|[,;]\d+$/u.test(line)));
  const running = lines.filter(
    (line) => !rows.has(line) && !/^\d+[,;]? /.test(line) && /^(\S+ +){5}| \p{L}+[.!?]$/u.test(line),
  );
  return (
    rows.size < running.length / 4 &&
    running.length >= lines.length / 3 &&
    running.some((line) => /\p{L}[.!?]["”’)]?( |$)/u.test(line))
  );
}
