import type { SlotDetail } from '../../../core/engine/api/clusters.ts';
import { MeasureHeads, Measures } from '../../preferences/Measures.tsx';
import { usePages } from '../../queries/use-pages.ts';
import { useDisplay } from '../../state/display.ts';
import { openWord, select, useHistory } from '../../state/selection.ts';
import { EmptyState, PagedList, Word } from '../../ui/index.ts';
import grid from '../../preferences/grid.module.css';
import styles from '../../preferences/tree.module.css';

/** A simple slot, which has words and no hierarchy. */
export function SlotWords({ run, detail: { cluster, frame, slot } }: { run: string; detail: SlotDetail }) {
  const { score, minSupport } = useDisplay();
  const chosen = useHistory(({ present }) => present.concept);
  const words = usePages('listSlotWords', { run, cluster, frame, slot, score, minSupport });
  const scale = Math.max(...(words.data?.items.map(({ p }) => p) ?? []), 0.01);
  if (words.data?.total === 0)
    return <EmptyState title="No words">No head of this slot falls to this cluster.</EmptyState>;
  return (
    <div className={styles.words}>
      <div className={grid.heads}>
        <span>Word</span>
        <MeasureHeads score={score} prior="q: the word’s probability in this slot over all clusters." />
      </div>
      <PagedList
        label="Words"
        pages={words}
        rowHeight={24}
        rowClassName={grid.row}
        selected={words.indexOf(({ item }) => item === chosen)}
        onSelect={({ item }) => select({ frame, slot, concept: item })}
        onOpen={({ word }) => openWord({ kind: 'noun', key: word })}
      >
        {(row) => (
          <>
            <span className={styles.word}>
              <Word>{row.word}</Word>
            </span>
            <Measures row={row} score={score} scale={scale} />
          </>
        )}
      </PagedList>
    </div>
  );
}
