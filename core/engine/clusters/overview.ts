import { type ClusterMap, clusterMap } from '../../analysis/clusters/map/map.ts';
import { type ClusterSummary, summariseClusters } from '../../analysis/clusters/summaries.ts';
import type { Run } from '../../run/run.ts';

/** What a run opens on. Where it is kept, the run is on screen before its model has been read. */
export interface Overview {
  clusters: ClusterSummary[];
  map: ClusterMap;
}

export const overviewOf = (run: Run): Overview => ({
  clusters: summariseClusters(run),
  map: clusterMap(run),
});
