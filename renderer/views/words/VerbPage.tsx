import { useEffect } from 'react';
import { entryLatex, entryTable } from '../../../core/engine/api/exports.ts';
import { describeLeftOut, isListed, type VerbEntry } from '../../../core/engine/api/words.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { host } from '../../host/index.ts';
import { Spread } from '../../metadata/Spread.tsx';
import { historyOf, UndoButtons } from '../../notes/index.ts';
import { engine } from '../../queries/engine.ts';
import { EXACT, useEngine } from '../../queries/use-engine.ts';
import { select, useHistory } from '../../state/selection.ts';
import { formatCounted, formatPercent, spaced, Word } from '../../ui/index.ts';
import { EntryFigure } from './entry-export.tsx';
import { Found, PageHeader, type PageProps } from './page-parts.tsx';
import { inEntryOrder } from './reading-parts.ts';
import { ReadingDetail } from './ReadingDetail.tsx';
import { ReadingList } from './ReadingList.tsx';
import { ResetEntry } from './ResetEntry.tsx';
import { VerbSketch } from './VerbSketch.tsx';
import { VerbSlots } from './VerbSlots.tsx';
import { WordTuples } from './WordTuples.tsx';
import styles from './words.module.css';

export function VerbPage({ run, word }: PageProps) {
  const query = useEngine('getVerbEntry', { run, verb: word });
  // The engine goes on to the next part while the window draws the readings.
  const isWhole = useHistory(({ present: { inWord } }) => (inWord.reading ?? inWord.cluster) === undefined);
  useEngine('getVerbSketch', isWhole && query.loading ? { run, verb: word } : null);
  return (
    <Found query={query} what="the verb" name={`“${spaced(word)}”`}>
      {(entry) => <Entry run={run} entry={entry} />}
    </Found>
  );
}

/** A verb that was opened from a cluster goes on to its chief reading there. */
function useChosenReading(run: string, verb: string): string | undefined {
  const { reading, cluster } = useHistory(({ present }) => present.inWord);
  const found = useEngine('findReading', cluster === undefined ? null : { run, verb, cluster }, EXACT).data;
  useEffect(() => {
    if (found) select({ inWord: { reading: found } }, { replace: true });
  }, [found]);
  return reading;
}

function Entry({ run, entry }: { run: string; entry: VerbEntry }) {
  const { verb, tokens, isEdited } = entry;
  const leftOut = tokens === null ? '' : describeLeftOut(entry.leftOut);
  const readings = inEntryOrder(entry.readings);
  const listed = readings.filter(isListed);
  const examples = new Map(useEngine('listExamples', { run, verb }, EXACT).data);
  const chosen = useChosenReading(run, verb);
  const reading = readings.find(({ id }) => id === chosen);
  const covered = listed.reduce((sum, { share }) => sum + share, 0);
  const title = reading ? reading.name || spaced(reading.label) : null;
  const what = `the entry of ${spaced(verb)}`;
  const exported = () => engine.getEntryExport({ run, verb });
  return (
    <>
      <PageHeader
        title={<Word>{verb}</Word>}
        facts={[
          'verb',
          tokens !== null && formatCounted(tokens, 'token'),
          leftOut,
          formatCounted(listed.length, 'reading') +
            (listed.length < readings.length ? `, with ${formatPercent(covered)} of its uses` : ''),
          isEdited && 'edited',
        ]}
      >
        {!host.readOnly && <UndoButtons history={historyOf(run, { verb })} what={what} />}
        {!host.readOnly && tokens !== null && <ResetEntry {...{ run, verb, what }} />}
        <ExportMenu
          name={what}
          figure={async () => <EntryFigure entry={await exported()} readings={listed} leftOut={leftOut} />}
          table={async () => entryTable(await exported())}
          latex={async () => entryLatex(await exported())}
        />
      </PageHeader>
      <div className={styles.verbPage}>
        <ReadingList readings={readings} examples={examples} current={reading} />
        <div className={styles.detail}>
          {reading ? (
            <ReadingDetail
              {...{ run, verb, reading, readings }}
              examples={examples.get(reading.id)}
              chosen={entry.chosen}
            />
          ) : (
            <>
              <VerbSketch run={run} verb={verb} />
              <VerbSlots run={run} verb={verb} title={null} />
            </>
          )}
          <Spread run={run} feature={reading ? { verb, reading: reading.id } : { verb }} />
        </div>
      </div>
      <WordTuples run={run} scope={{ verb, ...reading?.scope }} reading={title} />
    </>
  );
}
