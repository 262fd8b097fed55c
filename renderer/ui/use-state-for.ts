import { useState } from 'react';

/** State that belongs to one subject. For any other it is `fresh`, with no draw in between. */
export function useStateFor<State>(subject: unknown, fresh: State): [State, (state: State) => void] {
  const [kept, keep] = useState<{ subject: unknown; state: State }>();
  return [kept && kept.subject === subject ? kept.state : fresh, (state) => keep({ subject, state })];
}
