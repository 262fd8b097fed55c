import type { Settings } from '../../../core/engine/api/training.ts';
import type { NumberName } from '../../state/draft.ts';

/** What a choice is called, and what it does. */
export type Choices<Value extends string> = Record<Value, { label: string; help: string }>;

export const METHOD_CHOICES: Choices<Settings['method']> = {
  deep: {
    label: 'deep (recommended)',
    help: 'Finds the concepts that a slot prefers at any depth of the wordnet.',
  },
  'eps-b': {
    label: 'eps-b (PAC-2)',
    help: 'Descends the wordnet one level an iteration and prunes edge by edge, remembering what it pruned.',
  },
  'eps-a': {
    label: 'eps-a (PAC-1)',
    help: 'Descends the wordnet one level an iteration and prunes edge by edge, forgetting what it pruned.',
  },
  nps: {
    label: 'nps (LSCpref)',
    help: 'Descends the wordnet one level an iteration, and keeps all of a concept’s children or none.',
  },
  lsc: {
    label: 'lsc (no wordnet)',
    help: 'Clusters verbs with the very nouns that were seen. It needs no wordnet, and finds no concepts.',
  },
};

export const PRECISION_CHOICES: Choices<Settings['precision']> = {
  variable: { label: 'Variable', help: 'A kept edge costs fewer bits where there is less data.' },
  fixed: {
    label: 'Fixed, 32 bits',
    help: 'Each kept probability costs 32 bits, so fewer concepts are kept.',
  },
};

export const START_CHOICES: Choices<Settings['start']> = {
  auto: {
    label: 'What suits the method',
    help: 'A sample of similar verbs for deep; random verbs and frames for the rest.',
  },
  sampled_verbs: {
    label: 'A sample of similar verbs (sampled_verbs)',
    help: 'Each from a few verbs with like frames and nouns, among a half of the frequent verbs that the seed draws. It predicts better than a random start, and seeds really differ.',
  },
  similar_verbs: {
    label: 'Similar verbs (similar_verbs)',
    help: 'The same among all frequent verbs. All seeds share these groups, so their agreement says little.',
  },
  random_items: {
    label: 'Random verbs and frames (random_items)',
    help: 'All other probabilities start even. Seeds are independent, which makes recurrence a stricter test.',
  },
  random_only_verbs: {
    label: 'Random verbs (random_only_verbs)',
    help: 'All other probabilities start even. Seeds are independent, which makes recurrence a stricter test.',
  },
  random_but_cluster: {
    label: 'All random but sizes (random_but_cluster)',
    help: 'Clusters start equally large.',
  },
  random: { label: 'All random (random)', help: 'No probability starts even.' },
};

/** The placeholder says what an empty field stands for. */
export const NUMBER_FIELDS: Record<NumberName, { label: string; help: string; placeholder?: string }> = {
  clusters: { label: 'Clusters', help: 'More give finer classes.' },
  iterations: { label: 'Iterations', help: 'You can add more later.' },
  seed: { label: 'Seed', help: 'Same seed, same model.' },
  frames: {
    label: 'Frame limit',
    help: 'Keeps only this many of the commonest frames, and drops the other tuples. Without a limit every token is kept, and rare frames are trained without their least selected obliques.',
    placeholder: 'none',
  },
  minCount: { label: 'Minimum tuple count', help: 'Leaves out rarer tuples.', placeholder: '0' },
  minVerbCount: {
    label: 'Minimum verb count',
    help: 'Leaves out the tuples of rarer verbs.',
    placeholder: '0',
  },
  minNounCount: {
    label: 'Minimum noun count',
    help: 'Leaves out tuples with a rarer noun.',
    placeholder: '0',
  },
  mdlWeight: {
    label: 'MDL weight',
    help: 'The price of detail: a higher one keeps fewer, more general concepts.',
  },
  startLevels: {
    label: 'Start levels',
    help: 'How many values a random start weight can take: LSCpref’s const.',
    placeholder: 'no limit',
  },
  checkpointEvery: {
    label: 'Checkpoint every',
    help: 'Saves a model that you can browse after every so many iterations.',
    placeholder: 'never',
  },
  threads: { label: 'Threads', help: 'Changes the speed, and never the model.', placeholder: 'all cores' },
};
