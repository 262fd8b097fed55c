import { clsx } from 'clsx';
import { ChevronRight, ChevronsRight, Ellipsis } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Opening } from '../../core/engine/api/clusters.ts';
import { setDisplay, useDisplay } from '../state/display.ts';
import { formatCounted, RowTip } from '../ui/index.ts';
import styles from './grid.module.css';

const MORE_BRANCHES = 10;
/** In pixels, as the guide lines are spaced. */
const INDENT = 16;

export interface GridRow {
  id: string;
  parentId: string;
  depth: number;
  kind: 'concept' | 'word' | 'remainder';
  open?: boolean;
  /** The concepts folded away above it. */
  via?: string[];
}

interface TreeGridProps<Row> {
  label: string;
  /** It sets `--columns` and `--gap`. */
  className: string;
  heads: ReactNode;
  rows: Row[];
  chosen: Row[];
  /** Never for a remainder, which shows more rows. */
  onChoose: (row: Row) => void;
  onOpen: (opening: Opening) => void;
  /** `data-` attributes for a row's styles. */
  marksOf?: (row: Row) => Record<`data-${string}`, string | boolean>;
  /** The first cell, after the chevron. */
  nameOf: (row: Row) => ReactNode;
  cardOf: (row: Row) => ReactNode;
  /** The other cells. */
  children: (row: Row) => ReactNode;
}

export function restName({ depth, hidden }: { depth: number; hidden: number }): string {
  return depth === 0 ? 'everything else' : formatCounted(hidden, 'other');
}

/** An indented table of concepts that is one tab stop. The row under the pointer or the focus shows its card. */
export function TreeGrid<Row extends GridRow>(props: TreeGridProps<Row>) {
  const { label, className, heads, rows, chosen, onChoose, onOpen, marksOf, nameOf, cardOf, children } =
    props;
  const [focused, setFocused] = useState(0);
  const [explained, setExplained] = useState(-1);
  const cardId = useId();
  const body = useRef<HTMLTableSectionElement>(null);
  const chosenId = chosen.at(0)?.id;
  const isDrawerOpen = useDisplay((display) => display.drawerShown);
  useEffect(() => {
    const selected =
      body.current?.querySelector('[aria-selected=true]:focus') ??
      body.current?.querySelector('[aria-selected=true]');
    selected?.scrollIntoView({ block: 'nearest' });
  }, [chosenId, isDrawerOpen]);

  function toggle(row: Row) {
    const shown = rows.filter((other) => other.parentId === row.parentId && other !== row).length;
    if (row.kind === 'remainder') onOpen([row.parentId, shown + MORE_BRANCHES]);
    else if (row.kind === 'concept') onOpen([row.id, !row.open]);
  }
  const choose = (row: Row) => (row.kind === 'remainder' ? toggle(row) : onChoose(row));

  function onKeyDown(event: KeyboardEvent, row: Row, at: number) {
    const focus = (index: number) => body.current?.rows[index]?.focus();
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => focus(at + 1),
      ArrowUp: () => focus(at - 1),
      Home: () => focus(0),
      End: () => focus(rows.length - 1),
      ArrowRight: () => (row.open ? focus(at + 1) : toggle(row)),
      ArrowLeft: () => (row.open ? toggle(row) : focus(rows.findIndex(({ id }) => id === row.parentId))),
      ' ': () => choose(row),
      Enter() {
        choose(row);
        if (row.kind !== 'remainder') setDisplay({ drawerShown: true });
      },
    };
    const action = actions[event.key];
    if (event.altKey || !action) return;
    event.preventDefault();
    action();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA in HTML allows any role on a table
    <table className={clsx(styles.tree, className)} role="treegrid" aria-label={label}>
      <thead>
        <tr className={styles.heads}>{heads}</tr>
      </thead>
      <tbody ref={body}>
        {/* Keyed by position: the next tree reuses these elements, and an opened remainder keeps the focus. */}
        {rows.map((row, at) => (
          <tr
            key={at}
            className={styles.row}
            data-kind={row.kind}
            {...marksOf?.(row)}
            tabIndex={at === Math.min(focused, rows.length - 1) ? 0 : -1}
            aria-level={row.depth + 1}
            aria-expanded={row.kind === 'concept' ? row.open : undefined}
            aria-selected={chosen.includes(row)}
            aria-describedby={at === explained ? cardId : undefined}
            onFocus={() => {
              setFocused(at);
              setExplained(at);
            }}
            onBlur={() => setExplained(-1)}
            onPointerMove={() => setExplained(at)}
            onPointerLeave={() => setExplained(-1)}
            onClick={() => choose(row)}
            onKeyDown={(event) => onKeyDown(event, row, at)}
          >
            <td
              className={styles.label}
              style={{ paddingLeft: row.depth * INDENT, backgroundSize: `${row.depth * INDENT}px` }}
            >
              <Twisty row={row} onToggle={() => toggle(row)} />
              {nameOf(row)}
              {at === explained && (
                <RowTip id={cardId} onEscape={() => setExplained(-1)}>
                  {cardOf(row)}
                </RowTip>
              )}
            </td>
            {children(row)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Twisty({ row: { kind, via }, onToggle }: { row: GridRow; onToggle: () => void }) {
  const Icon = kind === 'remainder' ? Ellipsis : via?.length ? ChevronsRight : ChevronRight;
  return (
    <span
      className={styles.twisty}
      aria-hidden
      onClick={(event) => {
        event.stopPropagation();
        onToggle();
      }}
    >
      {kind !== 'word' && <Icon />}
    </span>
  );
}
