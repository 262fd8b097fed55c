import type { ReadData } from '../../core/engine/api/corpus.ts';
import { formatCount, formatCounted, Notice } from '../ui/index.ts';
import styles from './files.module.css';

export function DroppedLines({ report: { dropped, unit } }: Pick<ReadData, 'report'>) {
  return dropped.map(({ reason, count, examples }) => (
    <Notice key={reason} tone="warning">
      <strong>{formatCounted(count, unit)} dropped:</strong> {reason}
      <ul className={styles.dropped}>
        {examples.map(({ file, line, text }, at) => (
          <li key={at}>
            <span>
              {file && `${file}, `}line {line}
            </span>{' '}
            <samp>{text}</samp>
          </li>
        ))}
        {count > examples.length && (
          <li>
            <span>and {formatCount(count - examples.length)} more</span>
          </li>
        )}
      </ul>
    </Notice>
  ));
}
