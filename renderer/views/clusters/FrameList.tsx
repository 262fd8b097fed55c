import { memo } from 'react';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { useNotes } from '../../queries/notes.ts';
import { usePages } from '../../queries/use-pages.ts';
import { openWord, select, useHistory } from '../../state/selection.ts';
import { Bar, formatProbability, PagedList, Term } from '../../ui/index.ts';
import { frameTable } from './tables.ts';
import styles from './lists.module.css';

export function FrameList({ run, cluster }: { run: string; cluster: number }) {
  const chosen = useHistory(({ present }) => present.frame);
  const frames = usePages('listFrames', { run, cluster });
  return (
    <section className={styles.frames} aria-label="Frames">
      <header>
        <h2>Frames</h2>
        <FrameExport run={run} cluster={cluster} />
        <Term explanation="The frame’s share of this cluster’s tokens. A frame lists a verb’s slots: subj:obj:pp-in is a subject, an object and a phrase with “in”.">
          p(f|c)
        </Term>
      </header>
      <PagedList
        label="Frames"
        pages={frames}
        rowHeight={22}
        rowClassName={styles.frame}
        selected={chosen === null ? 0 : frames.indexOf(({ frame }) => frame === chosen)}
        onSelect={({ frame }) => select({ frame })}
        onOpen={({ name }) => openWord({ kind: 'frame', key: name })}
      >
        {({ name, probability }) => (
          <>
            <span title={name}>{name}</span>
            <Bar share={probability} />
            <span>{formatProbability(probability)}</span>
          </>
        )}
      </PagedList>
    </section>
  );
}

const FrameExport = memo(({ run, cluster }: { run: string; cluster: number }) => {
  const note = useNotes(run).of(cluster);
  return (
    <ExportMenu name={`the frames of cluster ${cluster}`} table={() => frameTable(run, note)} bars="p(f|c)" />
  );
});
