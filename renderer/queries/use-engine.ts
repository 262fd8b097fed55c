import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import type { Awaitable } from '../ui/Answered.tsx';
import { messageOf } from '../ui/toast.ts';
import { type AnswerOf, cache, type InputOf, type MethodName, type Reply } from './cache.ts';
import { engine } from './engine.ts';

export interface Asking {
  /** Milliseconds that a costly query waits, so that quick ones go first and inputs that pass by cost nothing. */
  delay?: number;
  /** Whether the answer to the last input stays until the next is there, so that nothing flickers. */
  keepsLast?: boolean;
}

/** For queries that read all of a run's tuples. */
export const AFTER_FIRST_DRAW: Asking = { delay: 120 };
/** For answers that would be wrong under the heading of another input. */
export const EXACT: Asking = { keepsLast: false };

export interface Query<Answer, Input = unknown> extends Awaitable<Answer> {
  /** The input that `data` answers. While `loading`, it may be an earlier one. */
  asked: Input | undefined;
  loading: boolean;
}

/** The engine cannot take back a call, so a costly query also waits for the last reply of its method. */
const underWay = new Map<MethodName, Promise<unknown>>();

export function engineQuery<Name extends MethodName>(method: Name, asked: InputOf<Name>, delay = 0) {
  const call = engine[method] as (input: InputOf<Name>) => Promise<AnswerOf<Name>>;
  return queryOptions({
    queryKey: [method, asked],
    async queryFn(context): Promise<Reply<Name>> {
      if (delay === 0) return { asked, answer: await call(asked) };
      // Reading the signal makes the query end when nothing shows it any more.
      const { signal } = context;
      await new Promise((resolve) => setTimeout(resolve, delay));
      await underWay.get(method);
      signal.throwIfAborted();
      const reply = call(asked);
      underWay.set(
        method,
        reply.catch(() => {}).then(() => {}),
      );
      return { asked, answer: await reply };
    },
  });
}

/** The engine's answer, shared by all who ask the same. Nothing is asked while the input is null. */
export function useEngine<Name extends MethodName, Input extends InputOf<Name>>(
  method: Name,
  input: Input | null,
  { delay, keepsLast = true }: Asking = {},
): Query<AnswerOf<Name>, Input> {
  const enabled = input !== null;
  const placeholderData = enabled && keepsLast ? keepPreviousData : undefined;
  const { data, error, isPending, isPlaceholderData, refetch } = useQuery(
    { ...engineQuery(method, input as Input, delay), enabled, placeholderData },
    cache,
  );
  return {
    data: data?.answer,
    asked: data?.asked as Input | undefined,
    error: error ? messageOf(error) : undefined,
    loading: enabled && (isPending || isPlaceholderData),
    retry: () => void refetch(),
  };
}
