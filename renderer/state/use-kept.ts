import { useCallback } from 'react';
import { select, useHistory } from './selection.ts';

/**
 * As `useState`, for a filter, an order or typed text: Back and a reload return to it, and changing it is no step of
 * its own. The value must be plain data. It is `fresh` again in another run, and for another `subject`.
 */
export function useKept<Value>(name: string, fresh: Value, subject = ''): [Value, (value: Value) => void] {
  const found = useHistory(({ present }) => (name in present.kept ? present.kept[name] : null));
  const keep = useCallback(
    (value: Value) => {
      const { kept } = useHistory.getState().present;
      select({ kept: { ...kept, [name]: { subject, value } } }, { replace: true });
    },
    [name, subject],
  );
  return [found?.subject === subject ? (found.value as Value) : fresh, keep];
}
