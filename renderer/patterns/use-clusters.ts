import { useClusterList } from '../queries/clusters.ts';
import { useNotes } from '../queries/notes.ts';

export type Clusters = ReturnType<typeof useClusters>;

/** A run's clusters, and what each is called. Patterns are empty until the list has come. */
export function useClusters(run: string) {
  const query = useClusterList(run);
  const notes = useNotes(run);
  const summaries = query.data ?? [];
  function lineOf(cluster: number) {
    const { pattern = [], label = '', verbs = [] } = summaries.find((each) => each.cluster === cluster) ?? {};
    return { name: notes.of(cluster).name, parts: pattern, label, verbs };
  }
  return {
    query,
    /** Without the empty ones. */
    all: summaries.filter(({ empty }) => !empty),
    lineOf,
    /** Its name if it has one, and else its pattern. */
    of: (cluster: number) => lineOf(cluster).name || lineOf(cluster).label,
  };
}
