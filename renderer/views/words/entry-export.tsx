import { RuledFigure } from '../../charts/RuledFigure.tsx';
import { PatternSpans } from '../../patterns/PatternSpans.tsx';
import { clipped, formatExpected, formatPercent, spaced } from '../../ui/index.ts';
import { type NamedReading, tellingSlots } from './ReadingList.tsx';
import styles from '../../charts/figure.module.css';

const LINE = 17;
const GAP = 9;
const TOP = 34;
const BAR = 64;
const TEXT = 116;
const WIDTH = 680;
const LETTERS = 90;

function nounLines(reading: NamedReading): { slot: string; nouns: string }[] {
  return tellingSlots(reading).map(({ name, nouns }) => ({
    slot: name,
    nouns: nouns.map(({ noun, count }) => `${spaced(noun)} ${formatExpected(count)}`).join(', '),
  }));
}

export function EntryFigure({
  verb,
  readings,
  leftOut,
}: {
  verb: string;
  readings: NamedReading[];
  leftOut: string;
}) {
  const heights = readings.map(
    (reading) => (1 + tellingSlots(reading).length + (reading.note.note ? 1 : 0)) * LINE + GAP,
  );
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
        'Bars show a reading’s share of the verb. Small capitals are concepts, and italics words. ≈ marks an expected count.',
        ...(leftOut ? [`These are the tokens that were trained on: ${leftOut}.`] : []),
      ]}
    >
      {readings.map((reading, at) => (
        <g key={reading.cluster} transform={`translate(0 ${topOf(at) + 13})`}>
          <text x={34} textAnchor="end">
            {formatPercent(reading.share)}
          </text>
          <rect
            x={40}
            y={-8}
            width={(reading.share / readings[0].share) * BAR}
            height={8}
            className={styles.preferred}
          />
          <text x={TEXT}>
            <PatternSpans name={reading.note.name} parts={reading.pattern} letters={LETTERS} />
          </text>
          {[
            ...nounLines(reading),
            ...(reading.note.note ? [{ slot: 'note', nouns: reading.note.note }] : []),
          ].map(({ slot, nouns }, line) => (
            <text key={line} x={TEXT} y={(line + 1) * LINE} className={styles.small}>
              {slot}: <tspan className={styles.word}>{clipped(nouns, LETTERS + 10)}</tspan>
            </text>
          ))}
        </g>
      ))}
    </RuledFigure>
  );
}
