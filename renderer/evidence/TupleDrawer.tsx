import { ChevronUp, Maximize2, Minimize2, X } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';
import type { ListedLine, TupleKey } from '../../core/engine/api/sentences.ts';
import { CorrectTuple } from '../corrections/index.ts';
import { setDisplay, useDisplay } from '../state/display.ts';
import { useKept } from '../state/use-kept.ts';
import { formatCounted, formatExpected, IconButton, Segmented, Word } from '../ui/index.ts';
import { Concordance } from './Concordance.tsx';
import { type Listed, NO_TUPLES, TupleList } from './TupleList.tsx';
import styles from './drawer.module.css';

interface TupleDrawerProps {
  /** One, or two side by side. */
  lists: Listed[];
  /** Follows the counts. */
  note?: ReactNode;
  tools?: ReactNode;
  /** Buttons for the line that is opened. */
  actions?: (line: ListedLine) => ReactNode;
  /** Chips for what the tuples were narrowed to. */
  children: ReactNode;
}

/** The list whose lines are shown, and the tuple that they are narrowed to. */
interface Chosen {
  list: number | null;
  index: number;
  tuple: TupleKey | null;
}

const NOTHING_CHOSEN: Chosen = { list: null, index: -1, tuple: null };

/** A selection's concordance, beside the tuples that can narrow it. Shut, it still says how many those are. */
export function TupleDrawer({ lists, note, tools, actions, children }: TupleDrawerProps) {
  const subject = JSON.stringify(lists.map(({ pages, where }) => [pages.input, where]));
  const [{ tuple, ...chosen }, setChosen] = useKept('drawer: tuple', NOTHING_CHOSEN, subject);
  const [isTall, setTall] = useKept('drawer: tall', false);
  const current =
    chosen.list ??
    Math.max(
      lists.findIndex(({ pages }) => pages.data?.total),
      0,
    );
  const { run, where, pages } = lists[current];
  function choose(list: number, index: number): void {
    const row = lists[list].pages.itemAt(index);
    setChosen({ list, index, tuple: row ? { verb: row.verb, frame: row.frame, heads: row.heads } : null });
  }
  const hasNone = lists.every((list) => list.pages.data === null);
  const shown = useDisplay((display) => display.drawerShown) && !hasNone;
  return (
    <section
      className={styles.drawer}
      data-shown={shown}
      data-tall={isTall}
      aria-label="Tuples and lines"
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
          <ChevronUp aria-hidden /> Concordance
        </button>
        {children}
        {shown && lists.length > 1 && (
          <Segmented
            label="Lines of"
            value={String(current)}
            options={lists.map(({ side }, at) => ({ value: String(at), label: side?.letter ?? '' }))}
            onChange={(list) => choose(Number(list), -1)}
          />
        )}
        {tuple && (
          <>
            <Chip label="Clear the tuple" onClear={() => choose(current, -1)}>
              <Word>{[tuple.verb, ...tuple.heads].join(' ')}</Word>
            </Chip>
            <CorrectTuple run={run} tuple={tuple} />
          </>
        )}
        <p>
          {hasNone ? NO_TUPLES : lists.map(countsOf).join('; ')}
          {pages.data && note}
        </p>
        {tools}
        {shown && (
          <IconButton
            data-repeats
            icon={isTall ? Minimize2 : Maximize2}
            label={isTall ? 'Make the concordance lower' : 'Make the concordance taller'}
            onClick={() => setTall(!isTall)}
          />
        )}
      </header>
      {shown && (
        <div className={styles.panes} data-list={current}>
          {lists.map((list, at) => (
            <TupleList
              key={at}
              {...list}
              selected={at === current ? chosen.index : -1}
              onSelect={(index) => choose(at, index)}
            />
          ))}
          <Concordance scope={{ ...pages.input, tuple }} where={where} actions={actions} />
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
