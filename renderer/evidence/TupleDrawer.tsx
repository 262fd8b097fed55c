import { ChevronUp, X } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';
import type { TupleRow } from '../../core/engine/api/scope.ts';
import { CorrectTuple } from '../corrections/index.ts';
import { setDisplay, useDisplay } from '../state/display.ts';
import { formatCounted, formatExpected, IconButton, useStateFor } from '../ui/index.ts';
import { type Listed, NO_TUPLES, TupleList } from './TupleList.tsx';
import { TupleSentences } from './TupleSentences.tsx';
import styles from './drawer.module.css';

interface TupleDrawerProps {
  /** One, or two side by side. */
  lists: Listed[];
  /** Follows the counts. */
  note?: ReactNode;
  tools?: ReactNode;
  /** Chips for what the tuples were narrowed to. */
  children: ReactNode;
}

/** Tuples, and the sentences and corrections of one of them, at first the first. Shut, it still says how many there are. */
export function TupleDrawer({ lists, note, tools, children }: TupleDrawerProps) {
  const subject = lists.map(({ pages }) => pages.listKey).join();
  const filled = lists.findIndex(({ pages }) => pages.data?.total);
  const first: { list: number; index: number; tuple?: TupleRow } = { list: Math.max(filled, 0), index: 0 };
  const [chosen, setChosen] = useStateFor(subject, first);
  const { run, pages } = lists[chosen.list];
  // The chosen row may have scrolled out of the pages that are held.
  const tuple = chosen.index < 0 ? undefined : (pages.itemAt(chosen.index) ?? chosen.tuple);
  const choose = (list: number, index: number) =>
    setChosen({ list, index, tuple: lists[list].pages.itemAt(index) });
  const hasNone = lists.every((list) => list.pages.data === null);
  const shown = useDisplay((display) => display.drawerShown) && !hasNone;
  return (
    <section
      className={styles.drawer}
      data-shown={shown}
      data-lists={lists.length}
      aria-label="Tuples and sentences"
      aria-busy={lists.some((list) => list.pages.loading)}
    >
      <header className={styles.bar}>
        <button
          type="button"
          className={styles.toggle}
          aria-expanded={shown}
          disabled={hasNone}
          onClick={() => setDisplay({ drawerShown: !shown })}
        >
          <ChevronUp aria-hidden /> Tuples
        </button>
        {children}
        <p>
          {hasNone ? NO_TUPLES : lists.map(countsOf).join('; ')}
          {pages.data && note}
        </p>
        {tools}
      </header>
      {shown && (
        <div className={styles.panes} data-split={Boolean(tuple) || lists.length > 1}>
          {lists.map((list, at) => (
            <TupleList
              key={at}
              {...list}
              selected={at === chosen.list ? chosen.index : -1}
              onSelect={(index) => choose(at, index)}
            />
          ))}
          {tuple && (
            <TupleSentences
              run={run}
              tuple={tuple}
              actions={
                <>
                  <CorrectTuple run={run} tuple={tuple} />
                  <IconButton icon={X} label="Close the sentences" onClick={() => choose(0, -1)} />
                </>
              }
            />
          )}
        </div>
      )}
    </section>
  );
}

function countsOf({ pages: { data, error }, side }: Listed): string {
  if (data === undefined) return error ? 'Could not load the tuples' : 'Counting…';
  const counts = data
    ? `${formatCounted(data.total, 'tuple')} · ${formatExpected(data.expected)} tokens`
    : 'no tuples';
  return side ? `${side.letter}: ${counts}` : counts;
}

/** Something that the tuples are narrowed to. `label` names its button. */
export function Chip({
  label,
  onClear,
  children,
}: PropsWithChildren<{ label: string; onClear: () => void }>) {
  return (
    <span className={styles.chip}>
      <span>{children}</span>
      <button type="button" aria-label={label} onClick={onClear}>
        <X aria-hidden />
      </button>
    </span>
  );
}
