import { type Table, tableOf } from '../../core/engine/api/exports.ts';
import { spaced } from '../ui/index.ts';
import type { Tree } from './PreferenceTree.tsx';
import { rowName } from './RowLabel.tsx';

export function treeTable(caption: string, { rows, score, nouns }: Tree): Table {
  return tableOf(caption, rows, [
    ['level', (row) => row.depth + 1],
    ['concept', (row) => (row.kind === 'concept' ? rowName(row).toUpperCase() : rowName(row))],
    ['identifier', (row) => (row.kind === 'concept' ? row.key : null)],
    ['p', (row) => row.p],
    ['prior', (row) => row.q],
    [score, (row) => row.score],
    ['attested nouns', (row) => spaced((nouns.get(row.id) ?? []).map(({ noun }) => noun).join(', '))],
  ]);
}
