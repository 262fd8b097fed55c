import { entryLatex, entryTable, withNames } from '../../../core/engine/api/exports.ts';
import { noteOfReading } from '../../../core/engine/api/notes.ts';
import { describeLeftOut, type VerbEntry } from '../../../core/engine/api/words.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { useNotes } from '../../queries/notes.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { useHistory } from '../../state/selection.ts';
import { formatCounted, formatPercent, spaced, Word } from '../../ui/index.ts';
import { EntryFigure } from './entry-export.tsx';
import { Found, PageHeader, type PageProps } from './page-parts.tsx';
import { ReadingDetail } from './ReadingDetail.tsx';
import { ReadingList } from './ReadingList.tsx';
import { VerbSketch } from './VerbSketch.tsx';
import { useVerbSlot, VerbSlots } from './VerbSlots.tsx';
import { WordTuples } from './WordTuples.tsx';
import styles from './words.module.css';

export function VerbPage({ run, word }: PageProps) {
  const query = useEngine('getVerbEntry', { run, verb: word });
  // The engine goes on to the other parts while the window draws the readings.
  const asksAhead = useHistory(({ present }) => present.inWord.cluster === undefined) && query.loading;
  useEngine('getVerbSketch', asksAhead ? { run, verb: word } : null);
  useVerbSlot(run, asksAhead ? word : null);
  return (
    <Found query={query} what="the verb" name={`“${spaced(word)}”`}>
      {(entry) => <Entry run={run} entry={entry} />}
    </Found>
  );
}

function Entry({ run, entry }: { run: string; entry: VerbEntry }) {
  const { verb, tokens, readings } = entry;
  const leftOut = tokens === null ? '' : describeLeftOut(entry.leftOut);
  const { cluster = -1 } = useHistory(({ present }) => present.inWord);
  const notes = useNotes(run).all;
  const named = readings.map((reading) => ({
    ...reading,
    note: noteOfReading(notes, verb, reading.clusters),
  }));
  const reading = named.find(({ clusters }) => clusters.includes(cluster));
  const covered = readings.reduce((sum, { share }) => sum + share, 0);
  const scope = { verb, clusters: reading?.clusters };
  const title = reading ? reading.note.name || spaced(reading.label) : null;
  return (
    <>
      <PageHeader
        title={<Word>{verb}</Word>}
        facts={[
          'verb',
          tokens !== null && formatCounted(tokens, 'token'),
          leftOut,
          `${formatCounted(readings.length, 'reading')}, with ${formatPercent(covered)} of its uses`,
        ]}
      >
        <ExportMenu
          name={`the entry of ${spaced(verb)}`}
          figure={() => <EntryFigure verb={verb} readings={named} leftOut={leftOut} />}
          table={() => entryTable(withNames(entry, notes))}
          latex={() => entryLatex(withNames(entry, notes))}
        />
      </PageHeader>
      <div className={styles.verbPage}>
        <ReadingList readings={named} current={reading} />
        <div className={styles.detail}>
          {reading ? (
            <ReadingDetail run={run} verb={verb} reading={reading} />
          ) : (
            <VerbSketch run={run} verb={verb} />
          )}
          <VerbSlots run={run} {...scope} reading={title} />
        </div>
      </div>
      <WordTuples run={run} scope={scope} reading={title} />
    </>
  );
}
