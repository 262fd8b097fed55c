import { Trophy } from 'lucide-react';
import { formatInterval, formatValue } from '../../../core/engine/api/evaluate.ts';
import type { Table } from '../../../core/engine/api/exports.ts';
import { columnsOf } from '../../export/columns.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { runColour } from '../../queries/runs.ts';
import { select } from '../../state/selection.ts';
import { Badge, Button, Select } from '../../ui/index.ts';
import { choose, useChoices } from './choices.ts';
import { Explained } from './Explained.tsx';
import { type Scope, type Trait, traitsOf } from './peers.ts';
import { bestOf, type Entry, stepsOf, valueOf } from './plot-data.ts';
import { RunsPlot } from './RunsPlot.tsx';
import { Section } from './Section.tsx';
import styles from './evaluate.module.css';

const BY_NAME: Trait = { key: 'run', label: 'run', of: ({ name }) => name };

interface AcrossRunsProps {
  entries: Entry[];
  selected: string;
  scope: Scope;
  lowerIsBetter: boolean;
  source: string;
}

/** The figure by iteration or by setting, as a plot and a table. A click on a run selects it. */
export function AcrossRuns({ entries, selected, scope, lowerIsBetter, source }: AcrossRunsProps) {
  const wanted = useChoices((choices) => choices.axis);
  const traits = traitsOf(entries.map(({ run }) => run));
  const axis = traits.find(({ key }) => key === wanted) ?? traits.at(0) ?? BY_NAME;
  const steps = stepsOf(entries, axis);
  const sorted = [...entries].sort((a, b) => steps.indexOf(axis.of(a.run)) - steps.indexOf(axis.of(b.run)));
  const best = bestOf(entries, lowerIsBetter);
  const [{ name: measure, unit }] = entries[0].card.columns;
  const title = `${measure} by ${axis.label}`;

  function pick(run: string): void {
    // Another run might have other peers by default.
    choose({ scope });
    select({ run });
  }

  const plot = {
    entries: sorted,
    axis,
    others: traits.filter((trait) => trait !== axis),
    best,
    lowerIsBetter,
    source,
  };
  const table = (): Table => ({
    caption: `${title}. ${source}. The runs are compared on what all of them score.`,
    columns: columnsOf(
      'Run',
      ...traits.map(({ label }) => label),
      `${measure}#`,
      '95% from#',
      '95% to#',
      'Scored#',
      'Warning',
    ),
    rows: sorted.map((entry) => [
      entry.run.name,
      ...traits.map((trait) => String(trait.of(entry.run))),
      valueOf(entry),
      ...(entry.card.rows[0].interval ?? [null, null]),
      entry.card.coverage,
      entry.card.warnings.join(' '),
    ]),
  });

  const tools = (
    <>
      {traits.length > 1 && (
        <Select
          inline
          label="By"
          value={axis.key}
          options={traits.map(({ key, label }) => ({ value: key, label }))}
          onChange={(next) => choose({ axis: next })}
        />
      )}
      {best && (
        <Button icon={Trophy} onClick={() => pick(best.run.id)}>
          Pick the best
        </Button>
      )}
      <ExportMenu name={title} figure={() => <RunsPlot {...plot} />} table={table} />
    </>
  );
  return (
    <Section title={title} tools={tools}>
      <RunsPlot {...plot} selected={selected} onPick={pick} />
      <table className={styles.table} aria-label="Compared runs">
        <thead>
          <tr>
            <th scope="col" data-text>
              Run
            </th>
            <th scope="col">{measure}</th>
            <th scope="col">95% interval</th>
            <th scope="col">
              <Explained>Scored</Explained>
            </th>
          </tr>
        </thead>
        <tbody>
          {sorted.map((entry) => {
            const { run, card } = entry;
            return (
              <tr key={run.id} aria-current={run.id === selected}>
                <td data-text data-long>
                  <button type="button" className={styles.run} onClick={() => pick(run.id)}>
                    <i style={{ background: runColour(run.id) }} />
                    <span>{run.name}</span>
                    {entry === best && <Badge>best</Badge>}
                    {card.trainedOnTest && <Badge tone="warning">trained on the test</Badge>}
                  </button>
                </td>
                <td>{formatValue(valueOf(entry), unit)}</td>
                <td className={styles.interval}>{formatInterval(card.rows[0].interval, unit)}</td>
                <td>{formatValue(card.coverage, 'share')}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Section>
  );
}
