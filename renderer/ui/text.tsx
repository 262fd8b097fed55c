import { memo, type MouseEvent, type PropsWithChildren, type ReactNode } from 'react';
import { spaced } from './format.ts';
import { Tooltip } from './Tooltip.tsx';
import styles from './text.module.css';

/** A word of the corpus. */
export function Word({ children }: { children: string }) {
  return <i>{spaced(children)}</i>;
}

export function WordList({ words }: { words: readonly string[] }) {
  return <Word>{words.join(', ')}</Word>;
}

/** A concept of the hierarchy. */
export function Concept({ children }: { children: string }) {
  return <span className={styles.concept}>{spaced(children)}</span>;
}

/** One or the other. */
export function Item({ kind, name }: { kind: 'concept' | 'word'; name: string }) {
  return kind === 'concept' ? <Concept>{name}</Concept> : <Word>{name}</Word>;
}

/** Leads to another page. In a row of a list, where Enter does that, it is for the mouse alone. */
export function Link({
  onOpen,
  inRow,
  children,
}: PropsWithChildren<{ onOpen: () => void; inRow?: boolean }>) {
  const Element = inRow ? 'span' : 'button';
  const open = (event: MouseEvent) => {
    event.stopPropagation();
    onOpen();
  };
  return (
    <Element type={inRow ? undefined : 'button'} className={styles.link} onClick={open}>
      {children}
    </Element>
  );
}

/** A term of art, with its explanation one hover or one Tab away. */
export const Term = memo(({ explanation, children }: { explanation: ReactNode; children: ReactNode }) => (
  <Tooltip content={explanation}>
    <button type="button" className={styles.term}>
      {children}
    </button>
  </Tooltip>
));

export function Badge({ tone, children }: { tone?: 'warning'; children: ReactNode }) {
  return (
    <span className={styles.badge} data-tone={tone}>
      {children}
    </span>
  );
}

/** Text that supports the text beside it. */
export function Faint({ children }: { children: ReactNode }) {
  return <span className={styles.faint}>{children}</span>;
}
