import type { Steps } from '../../base/steps.ts';
import type { Trained } from '../scope.ts';
import type { Difference } from './contrast.ts';
import type { NamedFeature } from './features.ts';
import { nameFeature } from './naming.ts';

/** A difference as it is shown. Plain data. */
export type DifferenceRow = NamedFeature & Omit<Difference, 'counted'>;

export function* namingRows(run: Trained, differences: Difference[]): Steps<DifferenceRow[]> {
  const rows: DifferenceRow[] = [];
  const verbOf = (at: number) => differences[at].counted.feature.verb ?? '';
  // Verb by verb, since only the readings of the last few are kept.
  for (const at of [...differences.keys()].sort((x, y) => (verbOf(x) < verbOf(y) ? -1 : 1))) {
    const { counted, ...difference } = differences[at];
    rows[at] = { ...nameFeature(run, counted), ...difference };
    yield;
  }
  return rows;
}
