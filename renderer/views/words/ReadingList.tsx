import { Fragment } from 'react';
import { THIN_COUNT } from '../../../core/engine/api/clusters.ts';
import type { Note } from '../../../core/engine/api/notes.ts';
import { isSubject, prepositionOf, slotNames } from '../../../core/engine/api/scope.ts';
import type { Reading } from '../../../core/engine/api/words.ts';
import { NamedPattern } from '../../patterns/Pattern.tsx';
import { setDisplay } from '../../state/display.ts';
import { select } from '../../state/selection.ts';
import { Bar, Faint, formatPercent, VirtualList, WordList } from '../../ui/index.ts';
import styles from './words.module.css';

/** Where a reading has several slots, they share the line. */
const NOUNS_ON_A_LINE = 9;

/** A pattern that covers less of its reading says so. */
const MAIN_FRAME = 2 / 3;

export type NamedReading = Reading & { note: Note };

/** The slots that have nouns. Subjects tell readings apart least, and come last. */
export function tellingSlots({ slots }: Reading): Reading['slots'] {
  const filled = slots.filter(({ nouns }) => nouns.length > 0);
  return isSubject(filled[0]?.name ?? '') ? [...filled.slice(1), filled[0]] : filled;
}

export function inMainFrame({ frames }: Reading, slot: string): boolean {
  return slotNames(frames[0].name).includes(slot);
}

export function isThin({ tokens }: Reading): boolean {
  return tokens !== null && tokens < THIN_COUNT;
}

/** Its first row is the verb as a whole. */
export function ReadingList({ readings, current }: { readings: NamedReading[]; current?: NamedReading }) {
  return (
    <div className={styles.readings}>
      <VirtualList
        label="Readings"
        count={readings.length + 1}
        rowHeight={48}
        rowClassName={styles.reading}
        selected={current ? readings.indexOf(current) + 1 : 0}
        onSelect={(index) => select({ inWord: index === 0 ? {} : { cluster: readings[index - 1].cluster } })}
        onOpen={() => setDisplay({ drawerShown: true })}
      >
        {(index) =>
          index === 0 ? (
            <>
              <strong className={styles.line}>All uses</strong>
              <span className={styles.nouns}>Its frames, collocations and similar verbs</span>
            </>
          ) : (
            <ReadingCells reading={readings[index - 1]} largest={readings[0].share} />
          )
        }
      </VirtualList>
    </div>
  );
}

function ReadingCells({ reading, largest }: { reading: NamedReading; largest: number }) {
  const slots = tellingSlots(reading).filter(({ name }) => inMainFrame(reading, name));
  const nounsEach = Math.ceil(
    NOUNS_ON_A_LINE / Math.max(slots.filter(({ name }) => !isSubject(name)).length, 1) ** 1.5,
  );
  return (
    <>
      <span className={styles.share}>
        {formatPercent(reading.share)}
        <Bar share={reading.share / largest} colour={isThin(reading) ? 'var(--neutral)' : undefined} />
      </span>
      <span className={styles.line} title={reading.label}>
        <NamedPattern name={reading.note.name} parts={reading.pattern} />{' '}
        {reading.frames[0].share < MAIN_FRAME && <small>and other frames</small>}
      </span>
      <span className={styles.nouns}>
        {slots.length === 0 && reading.frames[0].name}
        {slots.map(({ name, nouns }) => (
          <Fragment key={name}>
            <small>
              <Faint>{prepositionOf(name) ?? name}</Faint>
            </small>{' '}
            <WordList words={nouns.slice(0, nounsEach).map(({ noun }) => noun)} />{' '}
          </Fragment>
        ))}
      </span>
    </>
  );
}
