import type { Model } from '../../model/model.ts';

/** Clusters that are less alike stay unpaired. Each of the three overlaps would be a half. */
export const LEAST_SIMILARITY = 0.5;

/** What two slots are compared on. */
export type Level = 'concepts' | 'words';

/** Concepts can be compared only within one hierarchy. Fixing a sense changes its id, but no item's number. */
export function levelOf(a: Model, b: Model): Level {
  const [x, y] = [a.prior?.hierarchy, b.prior?.hierarchy];
  if (!x || !y) return 'words';
  const isAlike = (id: string, at: number) =>
    id === y.conceptIds[at] &&
    x.conceptNames[at] === y.conceptNames[at] &&
    x.firstEdge[at + 1] === y.firstEdge[at + 1];
  return x.id === y.id || (x.name === y.name && x.conceptIds.every(isAlike)) ? 'concepts' : 'words';
}

/** In bits. It is near 0 for ENTITY and its like, which every slot passes. */
export function information(prior: number): number {
  return Math.max(-Math.log2(Math.max(prior, 1e-9)), 0);
}
