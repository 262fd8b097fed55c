import { randomId } from '../library/ids.ts';

export function newJob(name: string) {
  return { id: randomId(), name, state: 'queued', failure: null } as const;
}
