import type { Condition } from '../../core/engine/api/conditions.ts';
import type { Feature } from '../../core/engine/api/contrast.ts';
import { Concordance } from '../evidence/Concordance.tsx';

/** Just the tokens that were counted for a feature. */
export function FeatureLines({ run, feature, where }: { run: string; feature: Feature; where: Condition[] }) {
  const { cluster, ...scope } = feature;
  const ofCluster = cluster !== undefined && { clusters: [cluster], likeliest: true };
  return <Concordance scope={{ run, ...scope, ...ofCluster }} where={where} />;
}
