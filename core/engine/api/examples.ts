import type { Condition } from '../../corpus/subcorpus.ts';
import type { Settings } from '../../training/settings.ts';

/** What it takes to give an example its sentences. */
interface ExampleCorpus {
  /** The run's id, in every library. */
  id: string;
  /** For people: the corpora that were counted. */
  source: string;
  /** Which of their sentences were counted. */
  where: Condition[];
}

export interface Example extends ExampleCorpus {
  name: string;
  /** In assets/examples. */
  file: string;
  settings: Partial<Pick<Settings, 'clusters' | 'iterations'>>;
}

const TREEBANKS = 'UD English EWT and PUD, GUM and OneStopEnglish';
/** Of the treebanks, only GUM has genres. */
const TREEBANK_GENRES = ['academic', 'bio', 'court', 'interview', 'news', 'voyage', ''];
const PARSED_GENRES = [
  'fiction',
  'government',
  'nonfiction',
  'recipe',
  'science',
  'speech',
  'textbook',
  'travel',
];

/** The runs that a new library starts with. The last is shown first. */
export const EXAMPLES: Example[] = [
  {
    id: 'e0000000000000000002',
    name: 'Speech to children (example)',
    file: 'child-directed.tuples.gz',
    settings: { clusters: 30 },
    source: 'UD English CHILDES',
    where: [{ key: 'speaker_role', values: ['Mother', 'Father', 'Investigator'] }],
  },
  {
    id: 'e0000000000000000003',
    name: 'General English, 14M words (example)',
    file: 'general.tuples.gz',
    // Further iterations change little, and a checkout trains it while its user waits.
    settings: { clusters: 100, iterations: 25 },
    source: `fiction, speeches, textbooks and the Open American National Corpus, with ${TREEBANKS}`,
    where: [{ key: 'genre', values: [...PARSED_GENRES, ...TREEBANK_GENRES] }],
  },
];

/** Libraries of 0.1.0 and 0.2.0 keep it. */
const SMALL_GENERAL: ExampleCorpus = {
  id: 'e0000000000000000001',
  source: TREEBANKS,
  where: [{ key: 'genre', values: TREEBANK_GENRES }],
};

export function exampleOf(run: string): ExampleCorpus | undefined {
  return [...EXAMPLES, SMALL_GENERAL].find(({ id }) => id === run);
}
