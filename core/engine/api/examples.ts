import type { Condition } from '../../corpus/subcorpus.ts';
import type { Settings } from '../../training/settings.ts';

export interface Example {
  /** The run's id, in every library. */
  id: string;
  name: string;
  /** In assets/examples. */
  file: string;
  settings: Partial<Settings>;
  /** For people: the corpora that were counted. */
  source: string;
  /** Which of their sentences were counted. */
  where: Condition[];
}

/** The runs that a new library starts with. The last is shown first. */
export const EXAMPLES: Example[] = [
  {
    id: 'e0000000000000000002',
    name: 'Speech to children (example)',
    file: 'child-directed.tuples.gz',
    settings: { clusters: 30, frames: 20 },
    source: 'UD English CHILDES',
    where: [{ key: 'speaker_role', values: ['Mother', 'Father', 'Investigator'] }],
  },
  {
    id: 'e0000000000000000001',
    name: 'General English (example)',
    file: 'general.tuples.gz',
    settings: { clusters: 50, frames: 30 },
    source: 'UD English EWT and PUD, GUM and OneStopEnglish',
    where: [{ key: 'genre', values: ['academic', 'bio', 'court', 'interview', 'news', 'voyage', ''] }],
  },
];

export function exampleOf(run: string): Example | undefined {
  return EXAMPLES.find(({ id }) => id === run);
}
