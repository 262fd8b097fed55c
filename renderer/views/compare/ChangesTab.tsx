import {
  type Change,
  type Changes,
  changesTable,
  type Grounds,
  isDoubtful,
} from '../../../core/engine/api/compare.ts';
import { withNotes } from '../../../core/engine/api/exports.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { useEngine } from '../../queries/use-engine.ts';
import { useKept } from '../../state/use-kept.ts';
import {
  Answered,
  EmptyState,
  formatCounted,
  Item,
  Segmented,
  Select,
  Term,
  VirtualList,
  Word,
} from '../../ui/index.ts';
import { ChangesFigure, describeChange, fillersOf } from './changes-figure.tsx';
import { DifferencePane } from './DifferencePane.tsx';
import { Dumbbell, ROW_HEIGHT } from './Dumbbell.tsx';
import { goCompare, usePlace } from './go.ts';
import { Method } from './GroundsNote.tsx';
import { type Both, coloursOf, Marker } from './sides.tsx';
import styles from './compare.module.css';

const PLOT_WIDTH = 110;
const LISTS = [
  { value: 'verbs', label: 'Verb slots' },
  { value: 'concepts', label: 'Concepts' },
] as const;
const RANKING =
  'Real differences come first. Then rows go by the difference in share, less its 95% margin of error, which grows as heads get fewer and gather in fewer documents. A verb’s slot has one row, for its most telling difference.';

const idOf = ({ verb, slot, named }: Change) => JSON.stringify([verb, slot, named.key]);

export function ChangesTab(runs: Both<RunSummary>) {
  const query = useEngine('listChanges', { a: runs.a.id, b: runs.b.id });
  return (
    <Answered query={query} what="what differs most">
      {(changes) => <Ranked runs={runs} changes={changes} />}
    </Answered>
  );
}

function Ranked({ runs, changes }: { runs: Both<RunSummary>; changes: Changes }) {
  const [list, setList] = useKept<(typeof LISTS)[number]['value']>('changes list', 'verbs');
  const [wantedSlot, setSlot] = useKept('changes slot', '');
  const { row } = usePlace();
  const slots = [...new Set(changes[list].map(({ slot }) => slot))].sort();
  const slot = slots.includes(wantedSlot) ? wantedSlot : '';
  const shown = changes[list].filter((change) => slot === '' || change.slot === slot);
  const current = shown.find((change) => idOf(change) === row) ?? shown.at(0);
  const colours = coloursOf(runs.a.id, runs.b.id);
  const { grounds } = changes;
  const found = shown.filter(({ real }) => real).length;
  const names = { a: runs.a.name, b: runs.b.name };
  const filter = `${list === 'verbs' ? 'verb slots' : 'concepts over all verbs'}${slot && `, in ${slot}`}`;
  const outcome = `${found === 0 ? 'No row has' : formatCounted(found, 'row has', 'rows have')} a real difference.`;
  const sideOf = ({ id }: RunSummary, change: Change) => ({
    run: id,
    clusters: null,
    verb: change.verb,
    frame: null,
    slot: change.slot,
  });

  return (
    <div className={styles.split}>
      <section className={styles.list} aria-label="What differs most">
        <header>
          <Segmented label="Rank" options={LISTS} value={list} onChange={setList} />
          <Select
            inline
            label="In"
            options={['', ...slots].map((value) => ({ value, label: value || 'all slots' }))}
            value={slot}
            onChange={setSlot}
          />
          <p className={styles.end}>
            <Term explanation={RANKING}>Ranking</Term>
          </p>
          <ExportMenu
            name="what differs most"
            figure={() => <ChangesFigure changes={shown} {...{ grounds, filter, names, colours }} />}
            table={() =>
              withNotes(
                changesTable(shown, grounds, { ...names, filter }),
                grounds.searched !== null && outcome,
              )
            }
          />
        </header>
        {current ? (
          <VirtualList
            label="Largest differences"
            listKey={list + slot}
            count={shown.length}
            rowHeight={44}
            rowClassName={styles.change}
            selected={shown.indexOf(current)}
            onSelect={(at) => goCompare({ row: idOf(shown[at]) })}
          >
            {(at) => <ChangeCells change={shown[at]} grounds={grounds} colours={colours} />}
          </VirtualList>
        ) : (
          <EmptyState title="Nothing differs much">
            No slot that both runs have often enough has a concept that moved by .03 or more.
          </EmptyState>
        )}
        <footer>
          {grounds.searched !== null && <strong>{outcome} </strong>}
          Figures are A / B. <Method grounds={grounds} />
        </footer>
      </section>
      {current && (
        <DifferencePane
          sides={{ a: sideOf(runs.a, current), b: sideOf(runs.b, current) }}
          focus={current.named}
        />
      )}
    </div>
  );
}

function ChangeCells({
  change,
  grounds,
  colours,
}: {
  change: Change;
  grounds: Grounds;
  colours: Both<string>;
}) {
  const { verb, slot, named, real } = change;
  return (
    <div data-real={real} data-pale={isDoubtful(change, grounds)}>
      <span>
        <span className={styles.owner}>
          {verb !== null && <Word>{verb}</Word>} {slot}
        </span>
        {fillersOf(change).map(({ side, filler }) => (
          <span key={side} className={styles.filler} data-main={filler === named}>
            {' '}
            <Marker side={side} colours={colours} /> <Item kind={filler.kind} name={filler.name} />
          </span>
        ))}
      </span>
      <small title={describeChange(change)}>{describeChange(change)}</small>
      <svg width={PLOT_WIDTH} height={ROW_HEIGHT} aria-hidden>
        <path d={`M6 0v${ROW_HEIGHT}M${PLOT_WIDTH - 6} 0v${ROW_HEIGHT}`} stroke="var(--line)" />
        <Dumbbell gap={change} x={(p) => 6 + p * (PLOT_WIDTH - 12)} colours={colours} />
      </svg>
    </div>
  );
}
