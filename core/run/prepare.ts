import { UserError } from '../base/user-error.ts';
import { coverageOf, languageClash } from '../corpus/coverage.ts';
import { type FilterCost, type Filters, filterTuples } from '../corpus/filter.ts';
import type { Tuples } from '../corpus/tuples.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { type Settings, simpleSlotsOf } from '../training/settings.ts';
import type { RunData } from './run.ts';

export const NOTHING_LEFT = 'The filters leave no tuples. Lower the minimum counts.';

/** Tuples as they were read or extracted. */
export interface NamedTuples {
  name: string;
  tuples: Tuples;
  /** Those that extraction could tell. */
  languages?: string[];
}

/** Canonical and filtered tuples, with what their run will say of them. */
export interface TrainingData extends Omit<RunData, 'hash'>, Partial<Pick<RunData, 'hash'>> {
  tuples: Tuples;
  /** Frames that must not be shortened, however rare. */
  wholeFrames?: string[];
}

export function filtersOf(settings: Settings): Filters {
  return { ...settings, simpleSlots: simpleSlotsOf(settings) };
}

export function prepareData(
  { name, tuples: all, languages = [] }: NamedTuples,
  hierarchy: Hierarchy | null,
  settings: Settings,
  onCost?: (cost: FilterCost) => void,
): TrainingData {
  const { tuples, costs, leftOut } = filterTuples(all, filtersOf(settings));
  for (const cost of costs) onCost?.(cost);
  if (tuples.count.length === 0) throw new UserError(NOTHING_LEFT);
  const isForeign = hierarchy && languageClash(languages, hierarchy);
  return { name, tuples, ...(leftOut && { leftOut }), ...(isForeign && { languages }) };
}

/** Every training works it out anew, so no way of going on from a run can lose it. */
export function languageWarning(
  { tuples, languages = [] }: Omit<NamedTuples, 'name'>,
  hierarchy: Hierarchy,
  settings: Settings,
): string | null {
  return (
    languageClash(languages, hierarchy) ?? coverageOf(tuples, hierarchy, simpleSlotsOf(settings)).warning
  );
}
