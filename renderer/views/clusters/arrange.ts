import type { ClusterSummary } from '../../../core/engine/api/clusters.ts';

const ORDERS = {
  size: (a, b) => b.probability - a.probability,
  number: (a, b) => a.cluster - b.cluster,
  verb: (a, b) => (a.verbs[0] ?? '').localeCompare(b.verbs[0] ?? ''),
} satisfies Record<string, (a: ClusterSummary, b: ClusterSummary) => number>;

export type Order = keyof typeof ORDERS | 'recurrence';

function wordsOf(text: string): string[] {
  return (
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** The clusters in which each typed word begins a word of their line or name, or is their number, with empty ones last. */
export function arrangeClusters(
  clusters: ClusterSummary[],
  filter: string,
  order: Order,
  nameOf = (_cluster: number) => '',
  recurs = (_cluster: number) => 1,
): ClusterSummary[] {
  const wanted = wordsOf(filter);
  const compare = (a: ClusterSummary, b: ClusterSummary) =>
    order === 'recurrence' ? recurs(b.cluster) - recurs(a.cluster) || ORDERS.size(a, b) : ORDERS[order](a, b);
  return clusters
    .filter(({ cluster, label, verbs }) => {
      const words = wordsOf([nameOf(cluster), label, ...verbs].join(' '));
      return wanted.every(
        (typed) => typed === String(cluster) || words.some((word) => word.startsWith(typed)),
      );
    })
    .sort((a, b) => Number(a.empty) - Number(b.empty) || compare(a, b));
}
