import { ArrowRightToLine, ChevronsRight } from 'lucide-react';
import { memo } from 'react';
import type { Score } from '../../core/engine/api/clusters.ts';
import { Concept, Term } from '../ui/index.ts';
import { MeasureHeads } from './Measures.tsx';
import styles from './tree.module.css';

export const TreeHeads = memo(({ score }: { score: Score }) => (
  <>
    <th>
      <Term explanation="The concepts that say most about this slot. The rows under a concept add up to it, and the top rows to 1. Arrow keys move, open and shut; Enter shows a row’s tuples.">
        Concept
      </Term>
    </th>
    <MeasureHeads
      cell="th"
      score={score}
      prior="q: the same probability in the a-priori model, which pools all slots of all clusters."
    />
    <th className={styles.nouns}>
      <Term explanation="The nouns of the training data that put most mass here, weighted by the share of each tuple that belongs here and by the share of the noun’s senses that lie here.">
        Attested nouns
      </Term>
    </th>
  </>
));

export const TreeLegend = memo(() => (
  <ul className={styles.marks} aria-label="Legend">
    <li>
      <strong>
        <Concept>bold</Concept>
      </strong>{' '}
      top concept
    </li>
    <li>
      <ChevronsRight aria-hidden /> levels folded above
    </li>
    <li>
      <ArrowRightToLine aria-hidden /> own model ends
    </li>
    <li>
      <span className={styles.bar} data-hollow /> shared out by the prior
    </li>
    <li>
      <span className={styles.bar} /> preferred
    </li>
    <li>
      <span className={styles.shortfall} /> avoided
    </li>
  </ul>
));
