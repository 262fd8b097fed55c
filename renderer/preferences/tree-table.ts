import type { Table } from '../../core/engine/api/exports.ts';
import { columnsOf } from '../export/columns.ts';
import { spaced } from '../ui/index.ts';
import type { Tree } from './PreferenceTree.tsx';
import { rowName } from './RowLabel.tsx';

export function treeTable(caption: string, { rows, score, nouns }: Tree): Table {
  return {
    caption,
    columns: columnsOf('level#', 'concept', 'identifier', 'p#', 'prior#', `${score}#`, 'attested nouns'),
    rows: rows.map((row) => [
      row.depth + 1,
      row.kind === 'concept' ? rowName(row).toUpperCase() : rowName(row),
      row.kind === 'concept' ? row.key : null,
      row.p,
      row.q,
      row.score,
      spaced((nouns.get(row.id) ?? []).map(({ noun }) => noun).join(', ')),
    ]),
  };
}
