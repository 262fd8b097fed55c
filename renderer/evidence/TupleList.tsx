import type { Condition } from '../../core/engine/api/conditions.ts';
import { slotNames, type TuplePage, type TupleRow } from '../../core/engine/api/scope.ts';
import {
  Answered,
  EmptyState,
  formatCount,
  formatPercent,
  spaced,
  Term,
  VirtualList,
  Word,
} from '../ui/index.ts';
import type { Pages } from '../ui/PagedList.tsx';
import type { LineScope } from './Concordance.tsx';
import { Head } from './Head.tsx';
import styles from './drawer.module.css';

/** The tuples of one scope. */
export interface Listed {
  run: string;
  /** Narrows the lines, though not the tuples. */
  where?: Condition[];
  pages: Pages<TuplePage | null, TupleRow> & { input: LineScope };
  /** Where two are compared: its letter and colour, and the slot whose heads stand out. */
  side?: { letter: string; colour: string; slot: string };
}

export const NO_TUPLES = 'This model’s file does not hold the tuples that it was trained on.';

interface TupleListProps extends Listed {
  selected: number;
  onSelect: (index: number) => void;
}

export function TupleList({ pages, side, ...selection }: TupleListProps) {
  return (
    <div className={styles.tuples} style={side && { borderTop: `2px solid ${side.colour}` }}>
      <Answered query={pages} what="the tuples">
        {(page) =>
          page?.total ? (
            <>
              <ColumnHeads />
              <VirtualList
                listKey={pages.listKey}
                label={side ? `Tuples of ${side.letter}` : 'Tuples'}
                count={page.total}
                rowHeight={24}
                rowClassName={styles.row}
                onRange={pages.onRange}
                {...selection}
              >
                {(index) => <TupleCells tuple={pages.itemAt(index)} slot={side?.slot} />}
              </VirtualList>
            </>
          ) : (
            <EmptyState title={side ? `No tuples in ${side.letter}` : 'No tuples'}>
              {page ? 'No tuple of this kind has 1% of its count here.' : NO_TUPLES}
            </EmptyState>
          )
        }
      </Answered>
    </div>
  );
}

function ColumnHeads() {
  return (
    <div className={styles.heads}>
      <span>Tuple</span>
      <Term explanation="How often the tuple occurs in the training data.">Count</Term>
      <Term explanation="The part of the tuple that belongs here: p(cluster | tuple) for a cluster or a reading. With a concept chosen, it is multiplied by the share of the noun’s senses that lie under the concept. Tuples below 1% are not listed.">
        Share
      </Term>
    </div>
  );
}

function TupleCells({ tuple, slot }: { tuple: TupleRow | undefined; slot?: string }) {
  if (!tuple) return null;
  const slots = slotNames(tuple.frame);
  return (
    <>
      <span
        className={styles.tuple}
        title={`${spaced(tuple.verb)}: ${tuple.heads.map((head, at) => `${slots[at]} ${spaced(head)}`).join(', ')}`}
      >
        <Word>{tuple.verb}</Word>
        {tuple.heads.map((head, at) => (
          <span key={at} data-compared={slots[at] === slot}>
            {' '}
            <Head slot={slots[at]} head={head} />
          </span>
        ))}
      </span>
      <span>{formatCount(tuple.count)}</span>
      <span>{formatPercent(tuple.share)}</span>
    </>
  );
}
