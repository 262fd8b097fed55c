import { keysOf } from '../../analysis/contrast/keys.ts';
import { allVectors } from '../../analysis/readings/noun-vectors.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import { posteriorsOf } from '../../model/table-posteriors.ts';
import { overviewOf } from '../clusters/overview.ts';
import { countAll, hasCounts, isWorthCounting, keepCounts } from '../contrast/kept-counts.ts';
import { censusOfRun, countsPath } from '../contrast/tasks.ts';
import type { Stores } from '../library/stores.ts';

/** `likely` is all, but for the counts of a corpus that has no parts to compare. */
export type Extent = 'overview' | 'likely' | 'all';

/** Makes those of a run's kept files that are missing or stale, in the order in which a user comes to need them. */
export function keep(stores: Stores, { run: id, extent }: { run: string; extent: Extent }): void {
  const { library, evidence } = stores;
  const { overview, vectors, shares } = library.kept(id);
  if (!overview.read()) overview.write(overviewOf(library.open(id)));
  if (extent === 'overview') return;

  const run = library.open(id);
  if (!holdsTuples(run)) return;
  if (!vectors.read()) vectors.write({ vectors: allVectors(run) });
  if (!shares.read()) shares.write(posteriorsOf(run).all());

  const sentences = isWorthCounting(run) && evidence.of(id);
  if (!sentences || (extent === 'likely' && !keysOf(sentences.sections)[0].isTestable)) return;
  const [path, census] = [countsPath(stores, id), censusOfRun(stores, id)];
  if (hasCounts(path, census)) return;
  countAll(census);
  keepCounts(path, census);
}
