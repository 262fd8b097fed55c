import { MoveRight, Pin, PinOff } from 'lucide-react';
import type { Line } from '../../../core/engine/api/sentences.ts';
import type { Example } from '../../../core/engine/api/words.ts';
import { Concordance } from '../../evidence/Concordance.tsx';
import { host } from '../../host/index.ts';
import { editEntry } from '../../notes/index.ts';
import { NamedPattern } from '../../patterns/Pattern.tsx';
import { useClusters } from '../../patterns/use-clusters.ts';
import { AFTER_FIRST_DRAW, useEngine } from '../../queries/use-engine.ts';
import { useHistory } from '../../state/selection.ts';
import { useKept } from '../../state/use-kept.ts';
import { Button, Faint, formatPercent, IconButton, Link, Segmented, spaced, Term } from '../../ui/index.ts';
import { Excerpt } from './Excerpt.tsx';
import { openCluster } from './links.tsx';
import type { NumberedReading } from './reading-parts.ts';
import { ReadingHeader, type ReadingProps } from './ReadingHeader.tsx';
import { ReadingMenu } from './ReadingMenu.tsx';
import { RuleNouns } from './RuleNouns.tsx';
import { VerbSlots } from './VerbSlots.tsx';
import styles from './entry.module.css';

const EXAMPLE_LETTERS = 70;

const PANES = [
  { value: 'lines', label: 'Lines' },
  { value: 'preferences', label: 'Preferences' },
] as const;

interface ReadingDetailProps extends Omit<ReadingProps, 'others'> {
  readings: NumberedReading[];
  /** Undefined where the run has no sentences. */
  examples?: Example[];
  /** The keys of the lines that were chosen as examples. */
  chosen: string[];
}

export function ReadingDetail({ readings, examples, chosen, ...rest }: ReadingDetailProps) {
  const { run, verb, reading } = rest;
  const props = { ...rest, others: readings.filter((other) => other !== reading) };
  const { slot, noun } = useHistory(({ present }) => present.inWord);
  const hasLines = reading.tokens !== null && !host.readOnly;
  const [pane, setPane] = useKept<'lines' | 'preferences'>('reading pane', 'lines');
  const quote = ({ tuples }: Line, isChosen: boolean) =>
    void editEntry(run, verb, { kind: 'quote', tuples, chosen: isChosen });

  function lineActions(line: Line) {
    const isChosen = line.tuples.some(({ id }) => chosen.includes(id));
    const move = (to: string | null) =>
      void editEntry(run, verb, { kind: 'move-line', tuples: line.tuples, to });
    return (
      <>
        <Button
          variant="quiet"
          icon={isChosen ? PinOff : Pin}
          aria-pressed={isChosen}
          onClick={() => quote(line, !isChosen)}
        >
          Example
        </Button>
        <ReadingMenu icon={MoveRight} readings={props.others} onChoose={move} onNew={() => move(null)}>
          Move line to
        </ReadingMenu>
      </>
    );
  }

  return (
    <>
      <section className={styles.about} aria-label="Reading">
        <ReadingHeader key={reading.id} {...props} />
        {reading.tokens !== null && <RuleNouns {...props} />}
        {examples && <Examples examples={examples} onQuote={quote} />}
        <footer>
          {hasLines && (
            <Segmented label="Below the reading" options={PANES} value={pane} onChange={setPane} />
          )}
          <ClusterLinks {...props} />
        </footer>
      </section>
      {hasLines && pane === 'lines' ? (
        <div className={styles.lines}>
          <Concordance
            scope={{ run, verb, ...reading.scope, ...(noun && { slot, noun }) }}
            actions={lineActions}
          />
        </div>
      ) : (
        <VerbSlots
          run={run}
          verb={verb}
          within={reading.scope}
          title={reading.name || spaced(reading.label)}
        />
      )}
    </>
  );
}

function Examples({
  examples,
  onQuote,
}: {
  examples: Example[];
  onQuote: (line: Line, isChosen: boolean) => void;
}) {
  return (
    <section className={styles.examples} aria-label="Examples">
      <h3>
        <Term explanation="Short, typical lines are proposed until you choose your own, here or among the lines below. Exports quote them.">
          {examples.some(({ isChosen }) => isChosen) ? 'Chosen' : 'Examples'}
        </Term>
      </h3>
      <ul>
        {examples.map((example) => (
          <li key={example.token}>
            <IconButton
              icon={example.isChosen ? PinOff : Pin}
              label={example.isChosen ? 'Drop this example' : 'Choose this example'}
              onClick={() => onQuote(example, !example.isChosen)}
            />
            <span title={example.text}>
              <Excerpt example={example} letters={EXAMPLE_LETTERS} />
            </span>
          </li>
        ))}
        {examples.length === 0 && (
          <li>
            <Faint>Choose one among the lines below.</Faint>
          </li>
        )}
      </ul>
    </section>
  );
}

function ClusterLinks({ run, verb, reading: { id, scope } }: ReadingProps) {
  const { lineOf } = useClusters(run);
  const asked = 'reading' in scope ? { run, verb, reading: id } : null;
  const found = useEngine('listReadingClusters', asked, { ...AFTER_FIRST_DRAW, keepsLast: false }).data ?? [];
  const clusters = 'clusters' in scope ? scope.clusters.map((cluster) => ({ cluster, share: null })) : found;
  return (
    <p className={styles.clusters}>
      {clusters.length > 0 && <small>{clusters.length > 1 ? 'clusters' : 'cluster'}</small>}
      {clusters.map(({ cluster, share }) => (
        <Link key={cluster} onOpen={() => openCluster(cluster)}>
          <Faint>{cluster} ·</Faint> {share !== null && <small>{formatPercent(share)}</small>}{' '}
          <NamedPattern {...lineOf(cluster)} />
        </Link>
      ))}
    </p>
  );
}
