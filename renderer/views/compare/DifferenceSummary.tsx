import { type ComparedKey, type Difference, isDoubtful } from '../../../core/engine/api/compare.ts';
import { Faint, Item } from '../../ui/index.ts';
import styles from './difference.module.css';

export const SUMMARY_PARTS = [
  ['a', 'Stronger in A'],
  ['shared', 'Shared'],
  ['b', 'Stronger in B'],
] as const;

export function DifferenceSummary({
  difference: { summary, grounds },
  onChoose,
}: {
  difference: Difference;
  onChoose: (named: ComparedKey) => void;
}) {
  return (
    <dl className={styles.summary}>
      {SUMMARY_PARTS.map(([part, title]) => (
        <div key={part}>
          <dt>{title}</dt>
          <dd>
            {summary[part].length === 0 && <Faint>nothing much</Faint>}
            {summary[part].map((named) => (
              <button
                key={named.key}
                type="button"
                title={named.gloss}
                data-real={part !== 'shared' && named.real}
                data-pale={part !== 'shared' && isDoubtful(named, grounds)}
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
