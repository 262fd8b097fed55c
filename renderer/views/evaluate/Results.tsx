import type { ReactNode } from 'react';
import type { Test } from '../../../core/engine/api/evaluate.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { runColour, useRuns } from '../../queries/runs.ts';
import { EXACT, useEngine } from '../../queries/use-engine.ts';
import { ErrorState, formatCounted, LoadingState, Notice, Select } from '../../ui/index.ts';
import { AcrossRuns } from './AcrossRuns.tsx';
import { Breakdown } from './Breakdown.tsx';
import { choose, useChoices } from './choices.ts';
import { Contests } from './Contests.tsx';
import { disagreementsOf } from './disagreements.ts';
import { peersOf, SCOPES } from './peers.ts';
import { RatingsScatter } from './RatingsScatter.tsx';
import { ScoreTable } from './ScoreTable.tsx';
import { WORDING } from './wording.ts';
import styles from './evaluate.module.css';

interface ResultsProps {
  run: RunSummary;
  test: Test;
  /** Names the test, and who labelled it, for captions. */
  source: string;
  /** The measure's own controls. */
  children?: ReactNode;
}

/** On the left the selected run beside its baselines, and on the right its peers, or else its details. */
export function Results({ run, test, source, children }: ResultsProps) {
  const runs = useRuns();
  const wanted = useChoices((choices) => choices.scope);
  const scopes = SCOPES.filter(({ value }) => value === 'alone' || peersOf(run, runs, value).length > 1);
  const preferred = [wanted, run.checkpointOf ? 'checkpoints' : 'data', 'checkpoints'];
  const scope =
    preferred.map((each) => scopes.find(({ value }) => value === each)).find(Boolean)?.value ?? 'alone';
  const peers = peersOf(run, runs, scope);
  const query = useEngine('evaluate', { test, runs: peers.map(({ id }) => id) }, EXACT);
  const evaluations = query.data;
  const own = evaluations?.find((each) => each.run === run.id);
  const entries = evaluations?.map(({ card, sharedCard }, i) => ({
    run: peers[i],
    card: sharedCard ?? card,
    own: card,
  }));
  const { label, lowerIsBetter = false } = WORDING[test.measure];
  const cautioned = [source, ...(own?.card.warnings ?? [])].map((each) => each.replace(/\.$/, '')).join('. ');
  const details = own && (
    <>
      {own.points && <RatingsScatter run={run} points={own.points} source={cautioned} />}
      <Breakdown run={run} {...own.card.breakdown} source={cautioned} />
      {own.points && <Breakdown run={run} {...disagreementsOf(own.points)} source={cautioned} />}
    </>
  );

  return (
    <div className={styles.results}>
      <div className={styles.stack}>
        {query.error && <ErrorState title="Could not evaluate" message={query.error} retry={query.retry} />}
        {query.loading && <LoadingState label={`Scoring ${formatCounted(peers.length, 'run')}…`} />}
        {own?.card.warnings.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
        {own && <ScoreTable title={run.name} scores={own.card} source={source} colour={runColour(run.id)} />}
        {children}
        {peers.length > 1 && details}
      </div>
      <div className={styles.stack}>
        {scopes.length > 1 ? (
          <div className={styles.form}>
            <Select
              inline
              label="Compare with"
              value={scope}
              options={scopes}
              onChange={(next) => choose({ scope: next })}
            />
          </div>
        ) : (
          <Notice>
            To see this measure by iteration or by setting, train with checkpoints, or with several values of
            a setting.
          </Notice>
        )}
        {peers.length === 1 && details}
        {entries && own && peers.length > 1 && (
          <>
            <AcrossRuns
              entries={entries}
              selected={run.id}
              {...{ scope, lowerIsBetter }}
              source={`${label}: ${source}`}
            />
            <Contests
              {...{ run, entries }}
              card={own.card}
              against={own.against}
              source={`${label}: ${source}`}
            />
          </>
        )}
      </div>
    </div>
  );
}
