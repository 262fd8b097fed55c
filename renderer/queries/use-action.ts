import { useMutation } from '@tanstack/react-query';
import { messageOf } from '../ui/toast.ts';
import { cache } from './cache.ts';

/** Something that the user sets going and waits for. Show its `failure`, or give an `onError` that does. */
export function useAction<Input = void>(
  act: (input: Input) => Promise<unknown>,
  onError?: (error: Error) => void,
) {
  const { mutate, isPending, error } = useMutation(
    { mutationFn: act, onError, networkMode: 'always' },
    cache,
  );
  return { start: mutate, busy: isPending, failure: error && messageOf(error) };
}
