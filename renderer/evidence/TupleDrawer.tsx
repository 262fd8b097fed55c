import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { EvidenceRow } from '../../core/engine/api/clusters.ts';
import type { Page } from '../../core/engine/api/method.ts';
import { CorrectTuple } from '../corrections/index.ts';
import { useDisplay } from '../state/display.ts';
import {
  Answered,
  EmptyState,
  formatCount,
  formatCounted,
  formatExpected,
  formatPercent,
  IconButton,
  spaced,
  Term,
  VirtualList,
  Word,
} from '../ui/index.ts';
import type { Pages } from '../ui/PagedList.tsx';
import { DrawerBar } from './DrawerBar.tsx';
import { Head } from './Head.tsx';
import { TupleSentences } from './TupleSentences.tsx';
import styles from './drawer.module.css';

interface TupleDrawerProps {
  run: string;
  evidence: Pages<(Page<EvidenceRow> & { expected: number }) | null, EvidenceRow>;
  /** Follows the count of tokens. */
  note?: ReactNode;
  /** Chips for what the tuples were narrowed to. */
  children: ReactNode;
}

/** Tuples, and the sentences and corrections of one of them, at first the first. Shut, it still says how many there are. */
export function TupleDrawer({ run, evidence, note, children }: TupleDrawerProps) {
  const [choice, setChoice] = useState<{ list?: string; index: number; tuple?: EvidenceRow }>({ index: 0 });
  const chosen = choice.list === evidence.listKey ? choice.index : 0;
  // The chosen row may have scrolled out of the pages that are held.
  const tuple = chosen < 0 ? undefined : (evidence.itemAt(chosen) ?? choice.tuple);
  const choose = (index: number) =>
    setChoice({ list: evidence.listKey, index, tuple: evidence.itemAt(index) });
  const page = evidence.data;
  const shown = useDisplay((display) => display.evidenceShown) && page !== null;
  return (
    <section className={styles.drawer} data-shown={shown} aria-label="Evidence" aria-busy={evidence.loading}>
      <DrawerBar shown={shown} disabled={page === null}>
        {children}
        <p>
          {page === undefined && (evidence.error ? 'Could not load the tuples' : 'Counting…')}
          {page === null && 'This model’s file does not hold the tuples that it was trained on.'}
          {page && `${formatCounted(page.total, 'tuple')} · ${formatExpected(page.expected)} tokens`}
          {page && note}
        </p>
      </DrawerBar>
      {shown && (
        <Answered query={evidence} what="the tuples">
          {(answer) =>
            answer?.total ? (
              <div className={styles.panes} data-split={Boolean(tuple)}>
                <div className={styles.tuples}>
                  <ColumnHeads />
                  <VirtualList
                    listKey={evidence.listKey}
                    label="Tuples"
                    count={answer.total}
                    rowHeight={24}
                    rowClassName={styles.row}
                    onRange={evidence.onRange}
                    selected={chosen}
                    onSelect={choose}
                  >
                    {(index) => <TupleCells tuple={evidence.itemAt(index)} />}
                  </VirtualList>
                </div>
                {tuple && (
                  <TupleSentences
                    run={run}
                    tuple={tuple}
                    actions={
                      <>
                        <CorrectTuple run={run} tuple={tuple} />
                        <IconButton icon={X} label="Close the sentences" onClick={() => choose(-1)} />
                      </>
                    }
                  />
                )}
              </div>
            ) : (
              <EmptyState title="No tuples">No tuple of this kind has 1% of its count here.</EmptyState>
            )
          }
        </Answered>
      )}
    </section>
  );
}

function ColumnHeads() {
  return (
    <div className={styles.heads}>
      <span>Verb</span>
      <span>Arguments</span>
      <Term explanation="How often the tuple occurs in the training data.">Observed</Term>
      <Term explanation="The part of the tuple that belongs here: p(cluster | tuple) for a cluster or a reading. With a concept chosen, it is multiplied by the share of the noun’s senses that lie under the concept. Tuples below 1% are not listed.">
        Share
      </Term>
      <Term explanation="Observed × share. Expected counts carry a ≈ everywhere.">Expected</Term>
    </div>
  );
}

function TupleCells({ tuple }: { tuple: EvidenceRow | undefined }) {
  if (!tuple) return null;
  const slots = tuple.frame.split(':');
  return (
    <>
      <Word>{tuple.verb}</Word>
      <span
        className={styles.arguments}
        title={tuple.heads.map((head, at) => `${slots[at]} ${spaced(head)}`).join(', ')}
      >
        {tuple.heads.map((head, at) => (
          <span key={at}>
            <Head slot={slots[at]} head={head} />
          </span>
        ))}
      </span>
      <span>{formatCount(tuple.count)}</span>
      <span>{formatPercent(tuple.share)}</span>
      <span>{formatExpected(tuple.count * tuple.share)}</span>
    </>
  );
}
