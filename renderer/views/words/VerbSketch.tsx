import { prepositionOf } from '../../../core/engine/api/scope.ts';
import type { VerbSketch as Sketch } from '../../../core/engine/api/words.ts';
import { ExportedSheet } from '../../export/ExportedSheet.tsx';
import { useEngine } from '../../queries/use-engine.ts';
import { openWord, select, useHistory } from '../../state/selection.ts';
import {
  Answered,
  type Column,
  Faint,
  formatCount,
  formatExpected,
  formatPercent,
  formatProbability,
  formatRatio,
  spaced,
} from '../../ui/index.ts';
import { showTuples, WordLink } from './links.tsx';
import styles from './words.module.css';

type Collocation = NonNullable<Sketch['collocations']>[number];

function frameColumns(tokens: number): (Column<Sketch['frames'][number]> | false)[] {
  return [
    { name: 'frame', value: (row) => row.frame, cell: (row) => <span title={row.frame}>{row.frame}</span> },
    tokens === 0 && {
      name: 'p(f|v)',
      numeric: true,
      width: '44px',
      value: (row) => row.probability,
      cell: (row) => formatPercent(row.probability),
    },
    tokens > 0 && {
      name: 'seen',
      numeric: true,
      width: '36px',
      value: (row) => row.observed,
      cell: (row) => formatCount(row.observed ?? 0),
    },
    tokens > 0 && {
      name: 'expected',
      numeric: true,
      width: '44px',
      help: 'The verb’s tokens × p(frame | verb). The model expects the frames of the verbs that share its clusters.',
      value: (row) => row.probability * tokens,
      cell: (row) => formatExpected(row.probability * tokens),
    },
  ];
}

const COLLOCATIONS: Column<Collocation>[] = [
  { name: 'slot', value: (row) => row.slot },
  {
    name: 'word',
    value: (row) => spaced(row.noun),
    cell: ({ slot, noun, concept }) => (
      <span title={concept ? `${slot}: ${spaced(noun)}, against ${concept.toUpperCase()}` : undefined}>
        <small>
          <Faint>{prepositionOf(slot) ?? slot}</Faint>
        </small>{' '}
        <WordLink inRow kind="noun" word={noun} />
      </span>
    ),
  },
  { name: 'concept', value: (row) => row.concept },
  {
    name: 'seen',
    numeric: true,
    width: '32px',
    value: (row) => row.observed,
    cell: (row) => formatCount(row.observed),
  },
  { name: 'expected', value: (row) => row.expected },
  {
    name: 'ratio',
    numeric: true,
    width: '36px',
    help: 'Seen ÷ expected. Expected is the count of all this slot’s nouns under the noun’s concept, times the noun’s a-priori share of that concept. The list is ordered by the log-likelihood ratio G².',
    value: (row) => row.observed / row.expected,
    cell: (row) => formatRatio(row.observed / row.expected),
  },
  { name: 'G²', value: (row) => row.g2 },
];

const SIMILAR: Column<Sketch['similar'][number]>[] = [
  {
    name: 'verb',
    value: (row) => spaced(row.verb),
    cell: (row) => <WordLink inRow kind="verb" word={row.verb} />,
  },
  {
    name: 'overlap',
    numeric: true,
    width: '34px',
    help: 'Σ √( p(c|v) · p(c|w) ): 1 where two verbs have the same clusters in the same shares, and 0 where they share none.',
    value: (row) => row.similarity,
    cell: (row) => formatProbability(row.similarity),
  },
];

/** Frames, collocations and similar verbs. */
export function VerbSketch({ run, verb }: { run: string; verb: string }) {
  const query = useEngine('getVerbSketch', { run, verb });
  const focus = useHistory(({ present }) => present.inWord);
  const of = ` of ${spaced(verb)}`;
  return (
    <div className={styles.sketch}>
      <Answered query={query} what="the frames and collocations">
        {({ frames, collocations, similar }) => (
          <>
            <ExportedSheet
              label="Frames"
              name={`the frames${of}`}
              columns={frameColumns(frames.reduce((sum, { observed }) => sum + (observed ?? 0), 0))}
              rows={frames}
              isSelected={({ frame }) => frame === focus.frame}
              onSelect={({ frame }) => select({ inWord: { frame } })}
              onOpen={({ frame }) => showTuples({ frame })}
            />
            <ExportedSheet
              label="Collocations"
              name={`the collocations${of}`}
              columns={COLLOCATIONS}
              rows={collocations ?? []}
              empty={
                collocations
                  ? 'No noun is far more frequent than its concept predicts.'
                  : 'They need tuples, and this model’s file holds none.'
              }
              isSelected={({ slot, noun }) => slot === focus.slot && noun === focus.noun}
              onSelect={({ slot, noun }) => showTuples({ slot, noun })}
              onOpen={({ noun }) => openWord({ kind: 'noun', key: noun })}
            />
            <ExportedSheet
              label="Similar verbs"
              name={`the verbs similar to ${spaced(verb)}`}
              columns={SIMILAR}
              rows={similar}
              empty="No verb shares its clusters."
              onOpen={(row) => openWord({ kind: 'verb', key: row.verb })}
            />
          </>
        )}
      </Answered>
    </div>
  );
}
