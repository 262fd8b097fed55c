import type { RunSummary } from '../../core/engine/api/runs.ts';
import type { RunOrder } from '../state/display.ts';

export const RUN_ORDERS = [
  { value: 'newest', label: 'Newest first' },
  { value: 'name', label: 'By name' },
  { value: 'data', label: 'By data' },
  { value: 'clusters', label: 'By number of clusters' },
] as const;

const { compare: byText } = new Intl.Collator('en', { numeric: true });

const COMPARATORS: Record<RunOrder, (a: RunSummary, b: RunSummary) => number> = {
  newest: (a, b) => b.created - a.created,
  name: (a, b) => byText(a.name, b.name),
  data: (a, b) => byText(a.dataName ?? '', b.dataName ?? ''),
  clusters: (a, b) => a.clusterCount - b.clusterCount,
};

/** The runs that have all words of the filter, without checkpoints. Each seed family stands together, by seed. */
export function arrangeRuns(runs: RunSummary[], order: RunOrder, filter: string): RunSummary[][] {
  const words = filter.toLowerCase().split(/\s+/);
  const families = new Map<string, RunSummary[]>();
  for (const run of runs.filter(({ checkpointOf }) => checkpointOf === null).sort(COMPARATORS[order])) {
    const { id, name, dataName, hierarchyName, clusterCount, settings, family } = run;
    const text = [name, dataName, hierarchyName, settings?.method, clusterCount].join(' ').toLowerCase();
    if (words.every((word) => text.includes(word)))
      families.set(family ?? id, [...(families.get(family ?? id) ?? []), run]);
  }
  return [...families.values()].map((family) =>
    family.sort((a, b) => (a.settings?.seed ?? 0) - (b.settings?.seed ?? 0)),
  );
}

/** The runs' names, with a number after each that an earlier run has too, as an imported copy's. */
export function namesApart(runs: RunSummary[], nameOf: (run: RunSummary) => string): string[] {
  const oldestFirst = [...runs].sort((a, b) => a.created - b.created);
  return runs.map((run) => {
    const place = oldestFirst.filter((other) => nameOf(other) === nameOf(run)).indexOf(run);
    return place === 0 ? nameOf(run) : `${nameOf(run)} (${place + 1})`;
  });
}
