import { useState } from 'react';
import { type NamedKey, type SlotSide, type SlotTuple } from '../../../core/engine/api/compare.ts';
import { tableOf } from '../../../core/engine/api/exports.ts';
import { Chip, DrawerBar } from '../../evidence/DrawerBar.tsx';
import { Head } from '../../evidence/Head.tsx';
import { TupleSentences } from '../../evidence/TupleSentences.tsx';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { engine } from '../../queries/engine.ts';
import { AFTER_FIRST_DRAW } from '../../queries/use-engine.ts';
import { usePages } from '../../queries/use-pages.ts';
import { useDisplay } from '../../state/display.ts';
import {
  Answered,
  EmptyState,
  Faint,
  formatCount,
  formatPercent,
  Item,
  VirtualList,
  Word,
} from '../../ui/index.ts';
import { type Both, keyText, LETTERS, Marker, SIDES } from './sides.tsx';
import styles from './difference.module.css';

const EXPORT_PAGE = 1000;

interface SlotTuplesProps {
  sides: Both<SlotSide>;
  colours: Both<string>;
  chosen: NamedKey | null;
  onClear: () => void;
}

/** The tuples of both slots under the chosen row, and the sentences of one of them. */
export function SlotTuples({ sides, colours, chosen, onClear }: SlotTuplesProps) {
  const shown = useDisplay((display) => display.evidenceShown);
  const key = chosen?.key ?? null;
  const pages = {
    a: usePages('listSlotTuples', { ...sides.a, key }, AFTER_FIRST_DRAW),
    b: usePages('listSlotTuples', { ...sides.b, key }, AFTER_FIRST_DRAW),
  };
  const subject = JSON.stringify([sides, key]);
  const [picked, setPicked] = useState({ subject: '', side: SIDES[0] as 'a' | 'b', index: 0 });
  const pick =
    picked.subject === subject ? picked : ({ side: pages.a.data?.total ? 'a' : 'b', index: 0 } as const);
  const tuple =
    pages[pick.side].loading && picked.subject !== subject ? undefined : pages[pick.side].itemAt(pick.index);

  return (
    <section className={styles.drawer} aria-label="Evidence">
      <DrawerBar shown={shown}>
        {chosen && (
          <Chip label="Show the tuples of the whole slot" onClear={onClear}>
            <Item kind={chosen.kind} name={chosen.name} />
          </Chip>
        )}
        <p className={styles.counts}>
          {SIDES.map((side) => {
            const { data, loading } = pages[side];
            return (
              <span key={side}>
                <Marker side={side} colours={colours} /> {loading ? '…' : formatCount(data?.total ?? 0)} in{' '}
                {LETTERS[side]}
              </span>
            );
          })}
        </p>
        <ExportMenu name="tuples of both slots" table={() => tuplesTable(sides, chosen)} />
      </DrawerBar>
      {shown && (
        <div className={styles.columns}>
          {SIDES.map((side) => (
            <div key={side} style={{ borderTopColor: colours[side] }}>
              <Answered query={pages[side]} what="the tuples">
                {(page) =>
                  page?.total ? (
                    <VirtualList
                      label={`Tuples of ${LETTERS[side]}`}
                      listKey={pages[side].listKey}
                      count={page.total}
                      rowHeight={24}
                      rowClassName={styles.tuple}
                      selected={pick.side === side ? pick.index : -1}
                      onSelect={(index) => setPicked({ subject, side, index })}
                      onRange={pages[side].onRange}
                    >
                      {(index) => <TupleCells tuple={pages[side].itemAt(index)} />}
                    </VirtualList>
                  ) : (
                    <EmptyState title={`No tuples in ${LETTERS[side]}`}>
                      {page ? 'No head of this kind was seen in the slot.' : 'This model’s file holds none.'}
                    </EmptyState>
                  )
                }
              </Answered>
            </div>
          ))}
          <div>{tuple && <TupleSentences run={sides[pick.side].run} tuple={tuple} />}</div>
        </div>
      )}
    </section>
  );
}

function TupleCells({ tuple }: { tuple: SlotTuple | undefined }) {
  if (!tuple) return null;
  const slots = tuple.frame.split(':');
  return (
    <>
      <span>
        <Word>{tuple.verb}</Word>
        {tuple.heads.map((head, at) => (
          <span key={at} data-head={head === tuple.head}>
            {' '}
            <Head slot={slots[at]} head={head} />
          </span>
        ))}
      </span>
      <span title="The share of its count that belongs here">
        {tuple.share < 0.995 && <Faint>{formatPercent(tuple.share)} of</Faint>}
      </span>
      <span title="Observed">{formatCount(tuple.count)}</span>
    </>
  );
}

async function tuplesTable(sides: Both<SlotSide>, chosen: NamedKey | null) {
  const rows: (SlotTuple & { side: string })[] = [];
  for (const side of SIDES) {
    for (let offset = 0, total = 1; offset < total; offset += EXPORT_PAGE) {
      const page = await engine.listSlotTuples({
        ...sides[side],
        key: chosen?.key,
        offset,
        limit: EXPORT_PAGE,
      });
      total = page?.total ?? 0;
      rows.push(...(page?.items ?? []).map((tuple) => ({ ...tuple, side: LETTERS[side] })));
    }
  }
  return tableOf(`Tuples of both slots${chosen ? ` under ${keyText(chosen)}` : ''}`, rows, [
    ['side', ({ side }) => side],
    ['verb', ({ verb }) => verb],
    ['frame', ({ frame }) => frame],
    ['heads', ({ heads }) => heads.join(' ')],
    ['observed', ({ count }) => count],
    ['share', ({ share }) => share],
  ]);
}
