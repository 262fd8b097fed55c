import type { ReactNode } from 'react';
import { ErrorState, LoadingState } from './states.tsx';

export interface Awaitable<Answer> {
  data: Answer | undefined;
  error: string | undefined;
  retry: () => void;
}

interface AnsweredProps<Answer, Input> {
  query: Awaitable<Answer> & { asked?: Input | undefined };
  /** What is asked for, to follow "Loading": "the verbs". */
  what: string;
  children: (answer: Answer, asked: Input) => ReactNode;
}

/** A query's answer, or its loading or error state. */
export function Answered<Answer, Input>({ query, what, children }: AnsweredProps<Answer, Input>) {
  if (query.error)
    return <ErrorState title={`Could not load ${what}`} message={query.error} retry={query.retry} />;
  return query.data === undefined ? (
    <LoadingState label={`Loading ${what}…`} />
  ) : (
    children(query.data, query.asked!)
  );
}
