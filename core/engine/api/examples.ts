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
  /** Its counts, in dist/examples. Its sentences lie beside them, if it has any. */
  file: string;
  /** The id of an earlier example of the same corpus. Whoever deleted that does not get this. */
  remakes?: string;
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

/** Libraries of 0.1.0 and 0.2.0 keep these two. */
const SMALL_GENERAL: ExampleCorpus = {
  id: 'e0000000000000000001',
  source: TREEBANKS,
  where: [{ key: 'genre', values: TREEBANK_GENRES }],
};
const EARLIER_CHILDES: ExampleCorpus = {
  id: 'e0000000000000000002',
  source: 'UD English CHILDES',
  where: [{ key: 'speaker_role', values: ['Mother', 'Father', 'Investigator'] }],
};

/** The runs that a new library starts with, in the order in which they are added and listed. */
export const EXAMPLES: Example[] = [
  {
    id: 'e0000000000000000003',
    name: 'General English, 14M words (example)',
    file: 'general.tuples.gz',
    // Further iterations change little, and a checkout trains it while its user waits.
    settings: { clusters: 100, iterations: 15 },
    source: `fiction, speeches, textbooks and the Open American National Corpus, with ${TREEBANKS}`,
    where: [{ key: 'genre', values: [...PARSED_GENRES, ...TREEBANK_GENRES] }],
  },
  {
    id: 'e0000000000000000004',
    name: 'State of the Union, 1790–2021 (example)',
    file: 'addresses.tuples.gz',
    settings: { clusters: 80 },
    source: 'the State of the Union addresses',
    where: [],
  },
  {
    ...EARLIER_CHILDES,
    id: 'e0000000000000000005',
    remakes: EARLIER_CHILDES.id,
    name: 'Speech to children, CHILDES (example)',
    file: 'child-directed.tuples.gz',
    settings: { clusters: 30 },
  },
];

export function exampleOf(run: string): ExampleCorpus | undefined {
  return [...EXAMPLES, SMALL_GENERAL, EARLIER_CHILDES].find(({ id }) => id === run);
}
