import { ArrowRightToLine } from 'lucide-react';
import { type ItemRow, THIN_COUNT, type TreeRow } from '../../core/engine/api/clusters.ts';
import { Badge, Item, spaced } from '../ui/index.ts';
import { restName } from './TreeGrid.tsx';
import grid from './grid.module.css';
import styles from './tree.module.css';

/** It looks preferred, but on few heads. */
export function isThin({ total, source }: ItemRow, observed: number | null): boolean {
  return observed !== null && source !== 'prior' && total.p > total.q && total.p * observed < THIN_COUNT;
}

/** A visible part of its probability comes by other paths, and is counted in other rows. */
export function isPart({ p, total }: ItemRow): boolean {
  return total.p - p >= 0.0005;
}

export function rowName(row: TreeRow): string {
  return row.kind === 'remainder' ? restName(row) : spaced(row.name);
}

/** What a row's badges say. */
export function remarksOf(row: TreeRow, observed: number | null): string[] {
  if (row.kind === 'remainder') return [];
  const remarks = [
    row.parents.length > 1 && `${row.parents.length} parents`,
    isPart(row) && 'part',
    isThin(row, observed) && 'thin',
  ];
  return remarks.filter((remark) => remark !== false);
}

export function RowLabel({ row, observed }: { row: ItemRow; observed: number | null }) {
  return (
    <>
      <span className={grid.name} data-top={row.top} data-source={row.source}>
        <Item kind={row.kind} name={row.name} />
      </span>
      {row.source === 'end' && (
        <ArrowRightToLine className={styles.end} aria-label="the slot’s own model ends here" />
      )}
      {remarksOf(row, observed).map((remark) => (
        <Badge key={remark} tone={remark === 'thin' ? 'warning' : undefined}>
          {remark}
        </Badge>
      ))}
      {row.kind === 'concept' && <span className={styles.gloss}>{row.gloss}</span>}
    </>
  );
}
