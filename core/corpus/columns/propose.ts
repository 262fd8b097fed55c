import { labelOf } from '../conllu/labels.ts';
import { type Role, roleNamed } from './roles.ts';
import type { RowSentence } from './rows.ts';
import { sharedTaskScheme } from './shared-task-labels.ts';
import { isUniversalTag, universalTag } from './tagsets.ts';

/** CoNLL-U Plus, and the vertical files of Korp. */
const HEADER = /^(?:# *global\.columns *=|<!-- *#vrt positional-attributes:)([^\n>]*?)(?:-->)?\s*$/m;
const MOST_COLUMNS = 100;

/** A column's values, sentence by sentence. */
type Column = string[][];

export function namedRoles(start: string): Role[] | undefined {
  const names = HEADER.exec(start)?.[1].trim().split(/\s+/);
  // Korp's `pos` may be universal, and of two names for one thing the first counts.
  return names
    ?.map((name) => roleNamed(name) ?? '-')
    .map((role, at, all) => (all.indexOf(role) === at ? role : '-'));
}

/** Tells the columns by their values. Of two that fit a role equally, such as gold and predicted, the first gets it. */
export function proposeRoles(sentences: RowSentence[]): Role[] {
  const widths = sentences.flatMap(({ rows }) => rows.map(({ cells }) => cells.length)).sort((a, b) => a - b);
  const width = Math.min(widths.at(widths.length / 2) ?? 0, MOST_COLUMNS);
  const columns = Array.from({ length: width }, (_, at) =>
    sentences.map(({ rows }) =>
      rows.filter(({ cells }) => isWord(cells)).map(({ cells }) => cells[at] ?? '_'),
    ),
  );
  const roles: Role[] = columns.map(() => '-');

  /** `fit` is from 0 to 1, and must be above a half. */
  function assign(role: Role, fit: (column: Column, values: string[]) => number): string[] | undefined {
    const fits = columns.map((column, at) => (roles[at] === '-' ? fit(column, column.flat()) : 0));
    const best = Math.max(...fits);
    if (!(best > 0.5)) return undefined;
    roles[fits.indexOf(best)] = role;
    return columns[fits.indexOf(best)].flat();
  }

  assign('id', (column) =>
    share(column, (ids) => ids.every((id, at) => Number(id) === Number(ids[0]) + at && +id > 0)),
  );
  const forms = assign('form', () => 1) ?? [];
  const ids = columns[roles.indexOf('id')] as Column | undefined;
  const hasHeads = assign('head', (column) =>
    share(column, (heads, at) => isTree(heads.map((head) => headNumber(head, ids?.[at])))),
  );
  if (!hasHeads) assign('offset', (column) => share(column, (offsets) => isTree(offsets.map(offsetHead))));
  assign('upos', (_, tags) => share(tags, isUniversalTag));
  assign('xpos', (_, tags) => share(tags, (tag) => universalTag(tag) !== undefined));
  assign('lemma', (_, lemmas) => lemmaFit(lemmas, forms));
  if (roles.includes('head') || roles.includes('offset')) {
    const known = assign('deprel', (_, labels) =>
      sharedTaskScheme(labels) ? 1 : share(labels, (label) => labelOf(label).scheme !== 'unknown'),
    );
    // Labels of another scheme are refused as such, and not as missing.
    const after = roles.findIndex((role) => role === 'head' || role === 'offset');
    if (!known)
      assign('deprel', (column, labels) => +(columns.indexOf(column) > after) * share(labels, isLabel));
  }
  assign('misc', (_, values) => +values.some((value) => /SpaceAfter=|NER=/.test(value)));
  assign('feats', (_, values) => +values.some((value) => /^[A-Z]\w+=\w/.test(value)));
  return roles;
}

/** CoNLL-U's lines for a contraction or an empty node are none. */
export const isWord = (cells: string[]) =>
  !(/^\d+[-.]\d+$/.test(cells[0]) && cells.length >= 10 && cells[6] === '_');

/** The place in its sentence of the word that `head` names, counted from 1. */
export function headNumber(head: string, ids: string[] | undefined): number {
  if (!/^\d+$/.test(head)) return NaN;
  return head === '0' || !ids ? Number(head) : ids.indexOf(head) + 1 || NaN;
}

export function offsetHead(offset: string, at: number): number {
  if (!/^[-+]?\d+$/.test(offset)) return NaN;
  return Number(offset) === 0 ? 0 : at + 1 + Number(offset) || NaN;
}

/** Sketch Engine's "goat-n". */
export const LEMPOS = /(?<=.)-[a-z]$/;

const isLabel = (value: string) => /^[\p{L}]/u.test(value);

function share<Item>(items: Item[], fits: (item: Item, at: number) => boolean): number {
  return items.filter(fits).length / (items.length || 1);
}

function isTree(heads: number[]): boolean {
  return heads.includes(0) && heads.every((head, at) => head >= 0 && head <= heads.length && head !== at + 1);
}

/** A lemma begins as its word does. A column of the words in lower case does so too, and comes second. */
function lemmaFit(lemmas: string[], forms: string[]): number {
  const alike = share(lemmas, (lemma, at) => lemma[0]?.toLowerCase() === forms[at][0]?.toLowerCase());
  if (alike < 0.4) return 0;
  return lemmas.every((lemma, at) => lemma.toLowerCase() === forms[at].toLowerCase()) ? 0.6 : 1;
}
