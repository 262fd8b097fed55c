import { Fragment } from 'react';
import { THIN_COUNT } from '../../../core/engine/api/clusters.ts';
import { OTHER } from '../../../core/engine/api/notes.ts';
import { isSubject, prepositionOf } from '../../../core/engine/api/scope.ts';
import type { Example, Reading } from '../../../core/engine/api/words.ts';
import { PLACEHOLDERS } from '../../evidence/Head.tsx';
import { NamedPattern } from '../../patterns/Pattern.tsx';
import { select } from '../../state/selection.ts';
import { Badge, Bar, Faint, formatPercent, VirtualList, WordList } from '../../ui/index.ts';
import { Excerpt } from './Excerpt.tsx';
import { type NumberedReading, tellingSlots } from './reading-parts.ts';
import styles from './entry.module.css';

const EXAMPLE_LETTERS = 50;
/** Where a reading has several slots, they share the line. */
const NOUNS_ON_A_LINE = 9;
const ROW_HEIGHT = { plain: 48, withExample: 66 };

export function isThin({ tokens }: Reading): boolean {
  return tokens !== null && tokens < THIN_COUNT;
}

interface ReadingListProps {
  readings: NumberedReading[];
  /** By reading. */
  examples: Map<string, Example[]>;
  current?: NumberedReading;
}

/** The entry at a glance. Its first row is the verb as a whole. */
export function ReadingList({ readings, examples, current }: ReadingListProps) {
  const largest = Math.max(...readings.map(({ share }) => share));
  const hasTokens = readings.some(({ tokens }) => tokens !== null);
  return (
    <div className={styles.readings}>
      <VirtualList
        label="Readings"
        count={readings.length + 1}
        rowHeight={hasTokens ? ROW_HEIGHT.withExample : ROW_HEIGHT.plain}
        rowClassName={styles.reading}
        selected={current ? readings.indexOf(current) + 1 : 0}
        onSelect={(index) => select({ inWord: index === 0 ? {} : { reading: readings[index - 1].id } })}
      >
        {(index) => {
          const reading = index > 0 && readings[index - 1];
          if (reading)
            return <ReadingCells {...{ reading, largest }} example={examples.get(reading.id)?.at(0)} />;
          return (
            <>
              <strong className={styles.line}>All uses</strong>
              <span className={styles.nouns}>Its nouns, frames and similar verbs</span>
            </>
          );
        }}
      </VirtualList>
    </div>
  );
}

function ReadingCells({
  reading,
  largest,
  example,
}: {
  reading: NumberedReading;
  largest: number;
  example?: Example;
}) {
  const slots = tellingSlots(reading)
    .map(({ name, nouns }) => ({
      name,
      words: nouns.map(({ noun }) => noun).filter((noun) => !PLACEHOLDERS.has(noun)),
    }))
    .filter(({ words }) => words.length > 0);
  const nounsEach = Math.ceil(
    NOUNS_ON_A_LINE / Math.min(Math.max(slots.filter(({ name }) => !isSubject(name)).length, 1), 2),
  );
  const isMinor = isThin(reading) || reading.number === null;
  return (
    <>
      <strong className={styles.number}>{reading.number}</strong>
      <span className={styles.line} title={reading.label}>
        {reading.hidden && <Badge>hidden</Badge>} <NamedPattern name={reading.name} parts={reading.pattern} />
      </span>
      <span className={styles.share}>
        {formatPercent(reading.share)}
        <Bar share={reading.share / largest} colour={isMinor ? 'var(--neutral)' : undefined} />
      </span>
      <span className={styles.nouns}>
        {slots.length === 0 &&
          (reading.id === OTHER ? 'Rare frames, and heads that fit no reading' : reading.frames.at(0)?.name)}
        {slots.map(({ name, words }, at) => (
          <Fragment key={at}>
            <small>
              <Faint>{prepositionOf(name) ?? name}</Faint>
            </small>{' '}
            <WordList words={words.slice(0, nounsEach)} />{' '}
          </Fragment>
        ))}
      </span>
      {example && (
        <span className={styles.quoted} title={example.text}>
          <Excerpt example={example} letters={EXAMPLE_LETTERS} />
        </span>
      )}
    </>
  );
}
