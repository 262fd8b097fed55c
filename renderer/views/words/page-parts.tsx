import { Scale, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Query } from '../../queries/use-engine.ts';
import { select } from '../../state/selection.ts';
import { Answered, Button, EmptyState } from '../../ui/index.ts';
import styles from './words.module.css';

export interface PageProps {
  run: string;
  /** The key of the page. */
  word: string;
}

export function PageHeader({
  title,
  facts,
  children,
}: {
  title: ReactNode;
  facts: (string | false | null)[];
  children?: ReactNode;
}) {
  return (
    <header className={styles.header}>
      <h1>{title}</h1>
      <p>{facts.filter(Boolean).join(' · ')}</p>
      {children}
      <Button variant="quiet" icon={Scale} onClick={() => select({ word: null })}>
        Score tuples
      </Button>
    </header>
  );
}

interface FoundProps<Page> {
  query: Query<Page | null>;
  /** "the verb" */
  what: string;
  name: string;
  children: (page: Page) => ReactNode;
}

/** A word's page, unless the run lacks the word. */
export function Found<Page>({ query, what, name, children }: FoundProps<Page>) {
  return (
    <Answered query={query} what={what}>
      {(page) =>
        page ? (
          children(page)
        ) : (
          <EmptyState icon={SearchX} title={`This run does not know ${what} ${name}`}>
            Choose another run, or search for another word.
          </EmptyState>
        )
      }
    </Answered>
  );
}
