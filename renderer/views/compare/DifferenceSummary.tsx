import { type Difference, isNoise, type NamedKey } from '../../../core/engine/api/compare.ts';
import { Faint, Item } from '../../ui/index.ts';
import styles from './difference.module.css';

export function DifferenceSummary({
  difference: { summary, rows },
  onChoose,
}: {
  difference: Difference;
  onChoose: (named: NamedKey) => void;
}) {
  const isPale = ({ key }: NamedKey) =>
    rows.some(({ named, verdict }) => named?.key === key && isNoise(verdict));
  const columns = [
    ['a', 'Stronger in A'],
    ['shared', 'Shared'],
    ['b', 'Stronger in B'],
  ] as const;
  return (
    <dl className={styles.summary}>
      {columns.map(([part, title]) => (
        <div key={part}>
          <dt>{title}</dt>
          <dd>
            {summary[part].length === 0 && <Faint>nothing much</Faint>}
            {summary[part].map((named) => (
              <button
                key={named.key}
                type="button"
                title={named.gloss}
                data-pale={part !== 'shared' && isPale(named)}
                onClick={() => onChoose(named)}
              >
                <Item kind={named.kind} name={named.name} />
              </button>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
