import type { ReactNode } from 'react';
import type { Selectors } from '../../../core/engine/api/words.ts';
import { formatPercent } from '../../ui/index.ts';
import { SelectingClusters, SelectingVerbs, type Subject } from './Selectors.tsx';
import { WordTuples } from './WordTuples.tsx';
import styles from './words.module.css';

interface SelectorsPageProps {
  run: string;
  page: Selectors;
  subject: Subject;
  /** The word's own key: a noun, a concept's identifier or a frame. */
  word: string;
  header: ReactNode;
  /** What stands beside the lists. */
  children?: ReactNode;
}

/** The page of a noun, a concept or a frame: the verbs and clusters that take it, and its tuples. */
export function SelectorsPage({ word, header, children, ...props }: SelectorsPageProps) {
  return (
    <>
      {header}
      <div className={styles.nounPage}>
        {children}
        <div className={styles.selectors}>
          <SelectingVerbs {...props} />
          <SelectingClusters {...props} />
        </div>
      </div>
      <WordTuples run={props.run} scope={{ [props.subject.kind]: word }} />
    </>
  );
}

export function slotsOf({ slots }: Selectors): string {
  const shares = slots.slice(0, 4).map(({ slot, share }) => `${slot} ${formatPercent(share)}`);
  return shares.length > 0 ? `expected as ${shares.join(', ')}` : '';
}
