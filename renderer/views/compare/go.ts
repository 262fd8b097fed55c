import type { ComparePlace } from '../../state/compare-place.ts';
import { type Selection, select, useHistory } from '../../state/selection.ts';

const START: ComparePlace = {};

export function usePlace(): ComparePlace {
  return useHistory(({ present }) => present.compare ?? START);
}

/** Shows the Compare view, with some parts of its place changed. */
export function goCompare(
  change: ComparePlace,
  also: Partial<Selection> = {},
  options?: { replace: boolean },
): void {
  const { compare } = useHistory.getState().present;
  select({ ...also, view: 'compare', compare: { ...compare, ...change } }, options);
}
