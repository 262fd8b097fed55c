import type { ListedLine } from '../../core/engine/api/sentences.ts';
import { formatPercent } from '../ui/index.ts';
import { MarkedText } from './MarkedText.tsx';
import styles from './concordance.module.css';

/** On each side: more than the widest screen shows. */
const DRAWN_LETTERS = 240;

/** A row of a concordance, with its verb in the centre. */
export function LineCells({ line, withShare }: { line: ListedLine; withShare: boolean }) {
  const { text, node, value, document, file } = line;
  const source = value === null ? document || file : value || '–';
  return (
    <>
      <span className={styles.source} data-sorted={value !== null} title={source}>
        {source}
      </span>
      <span className={styles.sentence} dir="auto">
        <span className={styles.left}>
          <span>
            <MarkedText line={line} start={Math.max(node.start - DRAWN_LETTERS, 0)} end={node.start} />
          </span>
        </span>
        <span className={styles.node}>
          <MarkedText line={line} {...node} />
        </span>
        <span className={styles.right}>
          <MarkedText line={line} start={node.end} end={Math.min(node.end + DRAWN_LETTERS, text.length)} />
        </span>
      </span>
      {withShare && <span className={styles.share}>{formatPercent(line.share)}</span>}
    </>
  );
}
