import { type KeyboardEvent, type MouseEvent, useRef } from 'react';
import type { Overview as Matrix } from '../../../core/engine/api/clusters.ts';
import { openWord, select } from '../../state/selection.ts';
import { Cells, ClusterHeads, MATRIX, MatrixKey, type MatrixRow, VerbHeads } from './Matrix.tsx';
import figure from '../../charts/figure.module.css';
import styles from './overview.module.css';

const STEPS = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);

/** −1 is the heads. */
export interface Cursor {
  row: number;
  column: number;
}

export interface GridProps {
  overview: Matrix;
  rows: MatrixRow[];
  cursor: Cursor;
}

/** The matrix in four parts, so that its heads stay in sight. */
export function OverviewGrid({
  overview,
  rows,
  cursor,
  onMove,
}: GridProps & { onMove: (cursor: Cursor) => void }) {
  const { cell, left, top } = MATRIX;
  const [width, height] = [overview.verbs.length * cell, rows.length * cell];
  const scroller = useRef<HTMLDivElement>(null);
  const within = (row: number, column: number) => ({
    row: Math.max(-1, Math.min(row, rows.length - 1)),
    column: Math.max(-1, Math.min(column, overview.verbs.length - 1)),
  });

  function under({ clientX, clientY }: MouseEvent): Cursor {
    const view = scroller.current!;
    const { x, y } = view.getBoundingClientRect();
    const place = (inside: number, scrolled: number) =>
      inside < 0 ? -1 : Math.floor((inside + scrolled) / cell);
    return within(place(clientY - y - top, view.scrollTop), place(clientX - x - left, view.scrollLeft));
  }

  function open({ row, column }: Cursor): void {
    const cluster = rows[row]?.cluster;
    if (overview.verbs[column]) openWord({ kind: 'verb', key: overview.verbs[column] }, { cluster });
    else if (rows[row]) select({ overview: false, cluster });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Enter') open(cursor);
    const step = STEPS.get(event.key);
    if (!step || event.altKey) return;
    event.preventDefault();
    const next = within(cursor.row + step[0], cursor.column + step[1]);
    const view = event.currentTarget;
    const showing = (at: number, scrolled: number, room: number) =>
      Math.min(Math.max(scrolled, (at + 1) * cell - room), at * cell);
    view.scrollTo(
      showing(next.column, view.scrollLeft, view.clientWidth - left),
      showing(next.row, view.scrollTop, view.clientHeight - top),
    );
    onMove(next);
  }

  const rowBand = <rect className={styles.band} y={cursor.row * cell} width="100%" height={cell} />;
  const columnBand = <rect className={styles.band} x={cursor.column * cell} width={cell} height="100%" />;
  const part = { className: figure.figure, 'aria-hidden': true };
  return (
    <div
      ref={scroller}
      className={styles.matrix}
      aria-label="Verbs by clusters"
      {...{ role: 'application', tabIndex: 0, onKeyDown }}
    >
      <div {...{ onClick: (event) => open(under(event)) }} onPointerMove={(event) => onMove(under(event))}>
        <svg {...part} width={left} height={top}>
          <MatrixKey />
        </svg>
        <svg {...part} width={width} height={top}>
          {columnBand}
          <VerbHeads verbs={overview.verbs} />
        </svg>
        <svg {...part} width={left} height={height}>
          {rowBand}
          <ClusterHeads rows={rows} />
        </svg>
        <svg {...part} width={width} height={height}>
          {rowBand}
          {columnBand}
          <Cells overview={overview} />
        </svg>
      </div>
    </div>
  );
}
