import { THIN_COUNT, type TreeRow } from '../../core/engine/api/clusters.ts';
import { type Table, tableOf, withNotes } from '../../core/engine/api/exports.ts';
import { useDisplay } from '../state/display.ts';
import { spaced } from '../ui/index.ts';
import type { Tree } from './PreferenceTree.tsx';
import { remarksOf, rowName } from './RowLabel.tsx';

export const THIN_SLOT =
  'Thin evidence: few of this slot’s heads are known, so patterns do not name its preference.';

/** What the window says around a slot's rows. */
export interface SlotFacts {
  title: string;
  /** "≈120 heads" */
  heads: string | null;
  isThin: boolean;
}

export function slotNotes({ heads, isThin }: SlotFacts): string[] {
  const { score, minSupport } = useDisplay.getState();
  return [
    heads !== null && `It rests on ${heads}.`,
    isThin && THIN_SLOT,
    score === 'div' && `div is left out where both p and the prior are below ${minSupport}.`,
  ].filter((note) => note !== false);
}

/** The slot's notes, and the meaning of each remark that a row has. */
export function treeNotes(facts: SlotFacts, { rows, observed }: Tree): string[] {
  const remarks = new Set(rows.flatMap((row) => remarksOf(row, observed)));
  return [
    ...slotNotes(facts),
    remarks.has('thin') && `“Thin”: preferred, but on fewer than ${THIN_COUNT} heads.`,
    remarks.has('part') && '“Part”: the rest of the concept is counted in other rows.',
  ].filter((note) => note !== false);
}

const SOURCES = { own: 'own', end: 'own model ends', prior: 'shared out by the prior' };

export function treeTable(facts: SlotFacts, tree: Tree): Table {
  const { rows, score, nouns, observed } = tree;
  const itemOf = (row: TreeRow) => (row.kind === 'remainder' ? undefined : row);
  const remarks = (row: TreeRow) =>
    [
      itemOf(row)?.top && 'top',
      ...remarksOf(row, observed),
      itemOf(row)?.source === 'prior' && 'from the prior',
    ]
      .filter(Boolean)
      .join(', ');
  const table = tableOf(facts.title, rows, [
    ['level', (row) => row.depth + 1],
    ['concept', (row) => (row.kind === 'concept' ? rowName(row).toUpperCase() : rowName(row))],
    ['identifier', (row) => (row.kind === 'concept' ? row.key : null)],
    ['p', (row) => row.p],
    ['prior', (row) => row.q],
    [score, (row) => row.score],
    ['attested nouns', (row) => spaced((nouns.get(row.id) ?? []).map(({ noun }) => noun).join(', '))],
    ['remarks', remarks],
    ['estimate', (row) => (row.kind === 'remainder' ? null : SOURCES[row.source])],
    ['levels folded above', (row) => spaced(itemOf(row)?.via.join(' > ') ?? '')],
    ['gloss', (row) => (row.kind === 'concept' ? row.gloss : null)],
    ['heads of the slot', () => observed],
    facts.isThin && ['evidence of the slot', () => 'thin'],
  ]);
  const unprinted = [
    'identifier',
    'estimate',
    'levels folded above',
    'gloss',
    'heads of the slot',
    'evidence of the slot',
  ];
  return withNotes({ ...table, unprinted }, ...treeNotes(facts, tree));
}
