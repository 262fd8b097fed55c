import { prepositionOf } from '../../../core/engine/api/scope.ts';
import type { VerbKin, VerbSketch as Sketch } from '../../../core/engine/api/words.ts';
import { ExportedSheet } from '../../export/ExportedSheet.tsx';
import { EXACT, useEngine } from '../../queries/use-engine.ts';
import { openWord, select, useHistory } from '../../state/selection.ts';
import { useKept } from '../../state/use-kept.ts';
import {
  Answered,
  type Column,
  Faint,
  formatCount,
  formatCounted,
  formatExpected,
  formatPercent,
  formatProbability,
  formatRatio,
  Segmented,
  spaced,
  Term,
} from '../../ui/index.ts';
import { FEW_TOKENS, FoldedSheet } from './FoldedSheet.tsx';
import { showTuples, WordLink } from './links.tsx';
import { SlotNouns } from './SlotNouns.tsx';
import styles from './sketch.module.css';

type Collocation = NonNullable<VerbKin['collocations']>[number];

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

const SIMILAR: Column<NonNullable<VerbKin['similar']>[number]>[] = [
  {
    name: 'verb',
    value: (row) => spaced(row.verb),
    cell: (row) => <WordLink inRow kind="verb" word={row.verb} />,
  },
  {
    name: 'overlap',
    numeric: true,
    width: '34px',
    help: 'Σ √( p(c|v) · p(c|w) ): 1 where two verbs have the same clusters in the same shares, and 0 where they share none. Rare verbs are left out, since chance decides their clusters.',
    value: (row) => row.similarity,
    cell: (row) => formatProbability(row.similarity),
  },
];

const PAGES = [
  { value: 'nouns', label: 'Nouns' },
  { value: 'frames', label: 'Frames and kin' },
] as const;

/** What was observed of a verb: each slot's nouns, or its frames, collocations and similar verbs. */
export function VerbSketch({ run, verb }: { run: string; verb: string }) {
  const query = useEngine('getVerbSketch', { run, verb });
  const hasFrame = useHistory(({ present }) => present.inWord.frame !== undefined);
  const [wanted, setPage] = useKept<(typeof PAGES)[number]['value'] | null>('sketch page', null);
  return (
    <div className={styles.sketch}>
      <Answered query={query} what="the nouns and frames">
        {(sketch, asked) => {
          const slots = sketch.slots ?? [];
          const page = slots.length === 0 ? 'frames' : (wanted ?? (hasFrame ? 'frames' : 'nouns'));
          return (
            <>
              <div className={styles.facts}>
                {slots.length > 0 && (
                  <Segmented label="Observed" options={PAGES} value={page} onChange={setPage} />
                )}
                <PassiveShare {...asked} />
                <PhrasalVerbs verbs={sketch.phrasal} />
              </div>
              <div key={asked.verb} className={styles.sheets} data-page={page}>
                {page === 'nouns' ? (
                  slots.map((slot) => <SlotNouns key={slot.slot} verb={asked.verb} {...slot} />)
                ) : (
                  <FramesAndKin {...asked} frames={sketch.frames} />
                )}
              </div>
            </>
          );
        }}
      </Answered>
    </div>
  );
}

function PassiveShare({ run, verb }: { run: string; verb: string }) {
  const counts = useEngine('getPassives', { run, verb }, EXACT).data;
  if (!counts) return null;
  const explanation = `${formatCount(counts.passive)} of ${formatCounted(counts.tokens, 'token')} are passive in their sentences. Unless passives were kept as they are, each counts as its active: its subject is among the objects.`;
  return <Term explanation={explanation}>{formatPercent(counts.passive / counts.tokens)} passive</Term>;
}

function PhrasalVerbs({ verbs }: { verbs: Sketch['phrasal'] }) {
  const shown = verbs.filter(({ tokens }) => tokens > FEW_TOKENS);
  if (shown.length === 0) return null;
  return (
    <nav className={styles.phrasal} aria-label="Phrasal verbs">
      {shown.map(({ verb, tokens }) => (
        <span key={verb}>
          <WordLink kind="verb" word={verb} /> <Faint>{formatCount(tokens)}</Faint>
        </span>
      ))}
    </nav>
  );
}

function FramesAndKin({ run, verb, frames }: { run: string; verb: string; frames: Sketch['frames'] }) {
  const query = useEngine('getVerbKin', { run, verb }, EXACT);
  const focus = useHistory(({ present }) => present.inWord);
  const of = ` of ${spaced(verb)}`;
  return (
    <>
      <FoldedSheet
        label="Frames"
        name={`the frames${of}`}
        columns={frameColumns(frames.reduce((sum, { observed }) => sum + (observed ?? 0), 0))}
        rows={frames}
        seen={({ observed }) => observed}
        isSelected={({ frame }) => frame === focus.frame}
        onSelect={({ frame }) => select({ inWord: { frame } })}
        onOpen={({ frame }) => showTuples({ frame })}
      />
      <Answered query={query} what="the collocations">
        {({ collocations, similar }) => (
          <>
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
              rows={similar ?? []}
              empty={similar ? 'No frequent verb shares its clusters.' : 'It is too rare to tell.'}
              onOpen={(row) => openWord({ kind: 'verb', key: row.verb })}
            />
          </>
        )}
      </Answered>
    </>
  );
}
