import { Trophy } from 'lucide-react';
import { formatValue } from '../../../core/engine/api/evaluate.ts';
import { exportOf } from '../../export/ExportedSheet.tsx';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { runColour } from '../../queries/runs.ts';
import { select } from '../../state/selection.ts';
import { Badge, Button, Select } from '../../ui/index.ts';
import { choose, useChoices } from './choices.ts';
import { type Scope, type Trait, traitsOf } from './peers.ts';
import { bestOf, type Entry, stepsOf, valueOf } from './plot-data.ts';
import { intervalColumns, type ResultColumn, ResultTable } from './ResultTable.tsx';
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
  const isNarrowed = entries.some(({ card, own }) => card !== own);
  const ownValue = ({ own }: Entry) => own.rows[0].values[0];
  const basis = isNarrowed ? `${source}, on the items that all these runs score` : source;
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
    source: basis,
  };
  const runCell = (entry: Entry) => (
    <button type="button" className={styles.run} onClick={() => pick(entry.run.id)}>
      <i style={{ background: runColour(entry.run.id) }} />
      <span>{entry.run.name}</span>
      {entry === best && <Badge>best</Badge>}
      {entry.card.trainedOnTest && <Badge tone="warning">trained on the test</Badge>}
    </button>
  );
  const columns: (ResultColumn<Entry> | false)[] = [
    { name: 'Run', long: true, value: ({ run }) => run.name, cell: runCell },
    ...traits.map(({ label, of }) => ({ name: label, value: ({ run }: Entry) => String(of(run)) })),
    { name: measure, numeric: true, value: ownValue, cell: (entry) => formatValue(ownValue(entry), unit) },
    ...intervalColumns(({ own }: Entry) => own.rows[0].interval, unit),
    {
      name: 'Scored',
      numeric: true,
      value: ({ card }) => card.coverage,
      cell: ({ card }) => formatValue(card.coverage, 'share'),
    },
    isNarrowed && {
      name: 'Shared',
      numeric: true,
      value: valueOf,
      cell: (entry) => formatValue(valueOf(entry), unit),
    },
    { name: 'Best', value: (entry) => (entry === best ? 'best' : '') },
    { name: 'Warning', value: ({ card }) => card.warnings.join(' ') },
  ];
  const table = () =>
    exportOf(
      `${title}. ${source}.${isNarrowed ? ' “Shared” is on the items that all these runs score.' : ''}`,
      sorted,
      columns,
    );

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
      <ResultTable
        aria-label="Compared runs"
        columns={columns}
        rows={sorted}
        isCurrent={({ run }) => run.id === selected}
      />
    </Section>
  );
}
