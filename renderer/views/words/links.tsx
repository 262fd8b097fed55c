import { Fragment, type ReactNode } from 'react';
import type { ConceptRef, WordRef } from '../../../core/engine/api/words.ts';
import { setDisplay } from '../../state/display.ts';
import { openWord, select, type WordFocus } from '../../state/selection.ts';
import { Concept, Faint, Link, Word } from '../../ui/index.ts';
import styles from './words.module.css';

export function WordLink({ kind, word, inRow }: { kind: WordRef['kind']; word: string; inRow?: boolean }) {
  return (
    <Link inRow={inRow} onOpen={() => openWord({ kind, key: word })}>
      {kind === 'frame' ? word : <Word>{word}</Word>}
    </Link>
  );
}

export function ConceptLink({ id, name }: ConceptRef) {
  return (
    <Link onOpen={() => openWord({ kind: 'concept', key: id })}>
      <Concept>{name}</Concept>
    </Link>
  );
}

export function Joined({ by = ', ', children }: { by?: string; children: ReactNode[] }) {
  return children.map((child, at) => (
    <Fragment key={at}>
      {at > 0 && <Faint>{by}</Faint>}
      {child}
    </Fragment>
  ));
}

export function ConceptPath({ path }: { path: ConceptRef[] }) {
  return (
    <p className={styles.path}>
      <Joined by=" › ">
        {path.map(({ id, name }) => (
          <ConceptLink key={id} id={id} name={name} />
        ))}
      </Joined>
    </p>
  );
}

/** Narrows the tuples, and opens their drawer. */
export function showTuples(inWord: WordFocus): void {
  select({ inWord });
  setDisplay({ drawerShown: true });
}

export function openCluster(cluster: number, frame: number | null = null, slot: number | null = null): void {
  select({ view: 'clusters', overview: false, cluster, frame, slot, verb: null, concept: null });
}
