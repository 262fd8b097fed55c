import type { PropsWithChildren, ReactNode } from 'react';
import styles from './evaluate.module.css';

export function Section({ title, tools, children }: PropsWithChildren<{ title: string; tools?: ReactNode }>) {
  return (
    <section className={styles.section} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}
