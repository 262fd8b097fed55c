import { useState } from 'react';
import {
  type Change,
  type Changes,
  changesTable,
  isNoise,
  VERDICT_NAMES,
} from '../../../core/engine/api/compare.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { useEngine } from '../../queries/use-engine.ts';
import {
  Answered,
  EmptyState,
  Faint,
  formatCount,
  formatProbability,
  Item,
  Segmented,
  Select,
  Term,
  VirtualList,
  Word,
} from '../../ui/index.ts';
import { DifferencePane } from './DifferencePane.tsx';
import { Dumbbell, ROW_HEIGHT } from './Dumbbell.tsx';
import { goCompare, usePlace } from './go.ts';
import { type Both, coloursOf, Marker, SIDES } from './sides.tsx';
import styles from './compare.module.css';

const PLOT_WIDTH = 110;
const LISTS = [
  { value: 'verbs', label: 'Verb slots' },
  { value: 'concepts', label: 'Concepts' },
] as const;
const RANKING =
  'By the difference in probability, less its 95% margin of error. The margin grows as tokens get fewer, and as they gather in fewer documents. Between corpora, a difference counts only as far as the tuples bear it out. What seeds or samples could explain comes last, and is pale.';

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
  const [list, setList] = useState<(typeof LISTS)[number]['value']>('verbs');
  const [wantedSlot, setSlot] = useState('');
  const { row } = usePlace();
  const slots = [...new Set(changes[list].map(({ slot }) => slot))].sort();
  const slot = slots.includes(wantedSlot) ? wantedSlot : '';
  const shown = changes[list].filter((change) => slot === '' || change.slot === slot);
  const current = shown.find((change) => idOf(change) === row) ?? shown.at(0);
  const colours = coloursOf(runs.a.id, runs.b.id);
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
          <ExportMenu name="what differs most" table={() => changesTable(shown, runs.a.name, runs.b.name)} />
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
            {(at) => <ChangeCells change={shown[at]} colours={colours} />}
          </VirtualList>
        ) : (
          <EmptyState title="Nothing differs much">
            No slot that both runs have often enough has a concept that moved by .03 or more.
          </EmptyState>
        )}
        {current && (
          <footer>
            {formatCount(shown.filter(({ verdict }) => !isNoise(verdict)).length)} of{' '}
            {formatCount(shown.length)} exceed the known noise. Each line has its figures as A / B.
          </footer>
        )}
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

function ChangeCells({ change, colours }: { change: Change; colours: Both<string> }) {
  const { verb, slot, named, instead, tokens, documents, verdict, difference } = change;
  const fillers = difference > 0 ? { a: named, b: instead } : { a: instead, b: named };
  const both = (counts: (number | null)[]) =>
    counts.map((count) => (count === null ? '–' : formatCount(Math.round(count)))).join(' / ');
  return (
    <div data-pale={isNoise(verdict)}>
      <span>
        {verb !== null && (
          <strong>
            <Word>{verb}</Word>
          </strong>
        )}{' '}
        <Faint>{slot}</Faint>
        {SIDES.map((side) => {
          const filler = fillers[side];
          return (
            filler && (
              <span key={side} className={styles.filler} data-main={filler === named}>
                {' '}
                <Marker side={side} colours={colours} /> <Item kind={filler.kind} name={filler.name} />
              </span>
            )
          );
        })}
      </span>
      <small>
        p {formatProbability(change.a.value)} / {formatProbability(change.b.value)} · {both(tokens)} heads
        {documents.some((count) => count !== null) && ` · ${both(documents)} documents`}
        {verdict !== 'unknown' && ` · ${VERDICT_NAMES[verdict]}`}
      </small>
      <svg width={PLOT_WIDTH} height={ROW_HEIGHT} aria-hidden>
        <path d={`M6 0v${ROW_HEIGHT}M${PLOT_WIDTH - 6} 0v${ROW_HEIGHT}`} stroke="var(--line)" />
        <Dumbbell contrast={change} x={(p) => 6 + p * (PLOT_WIDTH - 12)} colours={colours} />
      </svg>
    </div>
  );
}
