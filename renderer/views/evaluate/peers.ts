import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { settingName } from '../../../core/engine/api/training.ts';

export const SCOPES = [
  { value: 'data', label: 'Runs on the same data' },
  { value: 'checkpoints', label: 'Its checkpoints' },
  { value: 'all', label: 'All runs' },
  { value: 'alone', label: 'No other run' },
] as const;
export type Scope = (typeof SCOPES)[number]['value'];

/** Something in which runs can differ, and so an axis of the plot. */
export interface Trait {
  key: string;
  label: string;
  of: (run: RunSummary) => string | number;
}

const LABELS = new Map([
  ['mdlWeight', 'MDL weight'],
  ['minCount', 'least tuple count'],
  ['minVerbCount', 'least verb count'],
  ['minNounCount', 'least noun count'],
]);

/** The run itself and those that it is compared with. Their order does not depend on which is selected. */
export function peersOf(run: RunSummary, runs: RunSummary[], scope: Scope): RunSummary[] {
  const family = (each: RunSummary) => each.checkpointOf ?? each.id;
  const belongs: Record<Scope, (other: RunSummary) => boolean> = {
    data: (other) => !other.checkpointOf && other.dataName !== null && other.dataName === run.dataName,
    checkpoints: (other) => family(other) === family(run),
    all: (other) => !other.checkpointOf,
    alone: () => false,
  };
  return runs
    .filter((other) => other.id === run.id || belongs[scope](other))
    .sort((a, b) => a.created - b.created);
}

/** Those in which the runs differ. The seed comes last, as the least telling. */
export function traitsOf(runs: RunSummary[]): Trait[] {
  const keys = new Set(['clusters', ...runs.flatMap(({ settings }) => Object.keys(settings ?? {}))]);
  // Each method has a start of its own, which then says nothing more.
  const kinds = (...names: string[]) =>
    new Set(runs.map((run) => names.map((name) => settingOf(run, name)).join())).size;
  if (kinds('method', 'start') === kinds('method')) keys.delete('start');
  const traits: Trait[] = [
    ...Array.from(keys, (key) => ({
      key,
      label: LABELS.get(key) ?? settingName(key),
      of: (run: RunSummary) => settingOf(run, key),
    })),
    { key: 'data', label: 'data', of: (run) => run.dataName ?? 'unknown' },
    { key: 'wordnet', label: 'wordnet', of: (run) => run.hierarchyName ?? 'none' },
  ];
  return traits
    .filter((trait) => new Set(runs.map(trait.of)).size > 1)
    .sort((a, b) => Number(a.key === 'seed') - Number(b.key === 'seed'));
}

function settingOf({ settings, clusterCount }: RunSummary, key: string): string | number {
  if (key === 'clusters') return clusterCount;
  if (!settings) return 'unknown';
  const value = Object.entries(settings).find(([name]) => name === key)?.[1] ?? 'default';
  return typeof value === 'number' ? value : String(value) || 'none';
}
