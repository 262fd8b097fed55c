import { clsx } from 'clsx';
import type { NamedEntry, Reading } from '../../../core/engine/api/words.ts';
import { RuledFigure } from '../../charts/RuledFigure.tsx';
import { PatternSpans } from '../../patterns/PatternSpans.tsx';
import { clipped, formatCount, formatCounted, formatPercent, spaced } from '../../ui/index.ts';
import { tellingSlots } from './reading-parts.ts';
import { isThin } from './ReadingList.tsx';
import styles from '../../charts/figure.module.css';

const LINE = 17;
const GAP = 9;
const TOP = 34;
const BAR = 64;
const TEXT = 136;
const WIDTH = 700;
const LETTERS = 90;

function linesOf(reading: NamedEntry['readings'][number]): { title: string; text: string }[] {
  return [
    ...tellingSlots(reading).map(({ name, nouns }) => ({
      title: name,
      text: nouns.map(({ noun, count }) => `${spaced(noun)} ${formatCount(count)}`).join(', '),
    })),
    ...(reading.note ? [{ title: 'note', text: reading.note }] : []),
    ...reading.examples.map(({ text }) => ({ title: 'example', text })),
  ];
}

interface EntryFigureProps {
  entry: NamedEntry;
  /** The same readings as the window has them, with their patterns. */
  readings: Reading[];
  leftOut: string;
}

export function EntryFigure({
  entry: { verb, tokens, readings, unlisted },
  readings: shown,
  leftOut,
}: EntryFigureProps) {
  const patterns = new Map(shown.map(({ id, pattern }) => [id, pattern]));
  const thin = new Set(shown.filter(isThin).map(({ id }) => id));
  const largest = Math.max(...readings.map(({ share }) => share));
  const heights = readings.map((reading) => (1 + linesOf(reading).length) * LINE + GAP);
  const topOf = (at: number) => heights.slice(0, at).reduce((sum, height) => sum + height, TOP);
  return (
    <RuledFigure
      title={
        <>
          The readings of <tspan className={styles.word}>{spaced(verb)}</tspan>
        </>
      }
      width={WIDTH}
      top={TOP - 8}
      bottom={topOf(readings.length)}
      legend={[
        'Bars show a reading’s share of the verb. Small capitals are types, and italics words.',
        [
          tokens !== null && `The verb has ${formatCounted(tokens, 'token')}.`,
          thin.size > 0 && 'Hollow bars rest on few tokens.',
          unlisted > 0 && `Other uses have ${formatPercent(unlisted)}.`,
        ]
          .filter(Boolean)
          .join(' '),
        ...(leftOut ? [`These are the tokens that were trained on: ${leftOut}.`] : []),
      ]}
    >
      {readings.map((reading, at) => (
        <g key={reading.id} transform={`translate(0 ${topOf(at) + 13})`}>
          <text className={styles.strong}>{at + 1}</text>
          <text x={54} textAnchor="end">
            {formatPercent(reading.share)}
          </text>
          <rect
            x={60}
            y={-8}
            width={(reading.share / largest) * BAR}
            height={8}
            className={clsx(styles.preferred, thin.has(reading.id) && styles.hollow)}
          />
          <text x={TEXT}>
            <PatternSpans name={reading.name} parts={patterns.get(reading.id) ?? []} letters={LETTERS} />
          </text>
          {linesOf(reading).map(({ title, text }, line) => (
            <text key={line} x={TEXT} y={(line + 1) * LINE} className={styles.small}>
              {title}: <tspan className={styles.word}>{clipped(text, LETTERS + 10)}</tspan>
            </text>
          ))}
        </g>
      ))}
    </RuledFigure>
  );
}
