import { Pattern } from '../../patterns/Pattern.tsx';
import type { Clusters } from '../../patterns/use-clusters.ts';
import { WordList } from '../../ui/index.ts';
import styles from './compare.module.css';

export function ClusterLine({
  clusters,
  cluster,
  note,
}: {
  clusters: Clusters;
  cluster: number;
  note?: string;
}) {
  const { name, parts, verbs } = clusters.lineOf(cluster);
  return (
    <span className={styles.cluster} title={clusters.of(cluster)}>
      <span>{cluster}</span>
      <span>{name ? <strong>{name}</strong> : <Pattern parts={parts} />}</span>
      <small>
        {note && `${note} · `}
        <WordList words={verbs} />
      </small>
    </span>
  );
}
