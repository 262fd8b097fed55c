import { ChartScatter, type LucideIcon, Scissors, Shapes, Tags } from 'lucide-react';
import type { MeasureName } from '../../../core/engine/api/evaluate.ts';

interface Wording {
  label: string;
  question: string;
  /** These ask for its file, and name the field and the button for it. */
  icon: LucideIcon;
  needs: string;
  field: string;
  add: string;
  /** What its file holds. */
  file: string;
  lowerIsBetter?: true;
}

const TUPLE_FILE = {
  icon: Scissors,
  needs: 'A fair test needs tuples that the run has not seen',
  field: 'Test',
  add: 'Add a test file…',
};

export const WORDING: Record<MeasureName, Wording> = {
  heldOut: {
    label: 'Held-out',
    question: 'How well does it predict tuples that it has not seen?',
    ...TUPLE_FILE,
    file: 'A test file of your own holds tuples or CoNLL-U that the run was not trained on.',
    lowerIsBetter: true,
  },
  pseudoWord: {
    label: 'Pseudo-words',
    question: 'Can it tell the real verb of a new tuple from a wrong one?',
    ...TUPLE_FILE,
    file: 'A test file of your own holds pairs of lines: a real tuple, then the same with another verb.',
  },
  ratings: {
    label: 'Ratings',
    question: 'Does it find plausible what people find plausible?',
    icon: ChartScatter,
    needs: 'This needs plausibility ratings',
    field: 'Ratings',
    add: 'Add ratings…',
    file: 'A table with the columns verb, relation, noun and rating, such as: eat, obj, bread, 9.5.',
  },
  classes: {
    label: 'Classes',
    question: 'Do its clusters match a list of verb classes?',
    icon: Shapes,
    needs: 'This needs a list of verb classes',
    field: 'Class list',
    add: 'Add a class list…',
    file: 'A table with the columns verb and class, such as Levin’s or VerbNet’s. A verb may have several rows.',
  },
  senses: {
    label: 'Senses',
    question: 'Do its clusters tell a verb’s senses apart?',
    icon: Tags,
    needs: 'This needs sentences that are tagged with senses',
    field: 'Learn from',
    add: 'Add tagged sentences…',
    file: 'CoNLL-U sentences whose verbs have their sense in the last column, as in Sense=get.01. Verbscope learns which sense goes with which cluster, and can then label new sentences.',
  },
};

/** By the name of a column or a row. */
export const EXPLANATIONS = new Map(
  Object.entries({
    Bits: 'The mean of −log₂ p over the test tokens. Lower is better: one bit less means that the model finds them twice as probable.',
    Accuracy: 'The share of right choices. A tie counts half.',
    Spearman:
      'How alike the model and the raters rank the pairs, from −1 to 1. The model’s score is p(noun | verb, slot).',
    Pearson: 'The linear correlation of the raw scores with the ratings.',
    'Pearson, log':
      'The linear correlation of the scores’ logarithms with the ratings. A score of 0 counts as half the lowest one above 0.',
    F1: 'The harmonic mean of purity and class accuracy. Each verb goes to its likeliest cluster.',
    Purity:
      'Modified purity: the share of verbs that are of their cluster’s commonest class, where at least two are.',
    'Class acc.':
      'Weighted class accuracy: the share of the list’s entries that lie in the cluster with the most of their class.',
    'Adj. Rand':
      'The adjusted Rand index: how far clusters and classes agree on which pairs of verbs belong together. Chance gets 0, and full agreement 1.',
    F: 'The harmonic mean of precision and recall.',
    Precision: 'Of the verbs labelled with the target sense, the share that have it.',
    Recall: 'Of the verbs that have the target sense, the share labelled with it.',
    'Clusters alone':
      'The same run without each verb’s own counts of frames and nouns: what the clusters that you browse predict by themselves.',
    'LSC, frame as argument':
      'Latent semantic clusters without a wordnet, on tuples of verb, frame, subject and object. It has the run’s data, number of clusters, iterations and seed.',
    Shared:
      'The figure on the items that all these runs score, which the plot shows and the best is chosen by. A run that passes over hard items would else look better.',
    Difference:
      'This run’s figure less the other’s, on the items that both score. For accuracy it is in percentage points.',
    p: 'The chance of a difference so large, either way, between two models that are equally good. It is corrected for the number of pairs of runs.',
    'Without clusters':
      'The clusters merged into one, and no verb’s own counts, so that verb, frame and heads say nothing about each other.',
    'Verb-frame counts': 'Chooses the verb that the training data has more often in the frame.',
    Counts: 'How often the training data has the noun in that slot of the verb.',
    'Second-order':
      'A rival without clusters or a wordnet. It describes a verb’s slot by the adjectives, verbs and prepositions that its nouns occur with, and compares a noun’s own with those.',
    'Frames only': 'As many clusters, made by k-means from each verb’s shares of frames, without any nouns.',
    Random: 'The verbs shuffled among clusters of the same sizes: the mean of 20 shuffles.',
    'Most frequent sense':
      'Gives each lemma its commonest sense in the sentences learned from. It is wrong for a lemma that they lack.',
    'The same, by frame':
      'The most frequent sense of the verb with its particle and in this frame: what plain counts can do with the same syntax, and no nouns.',
    '95% interval':
      'Where the figure would probably lie on another test of this kind and size. Two runs on the same test can differ reliably although their intervals overlap.',
    'Raters’ rank': 'The share of all pairs that the raters put no higher than this one.',
    'Model’s rank': 'The share of all pairs to which the model gives no higher p(noun | verb, slot).',
    Scored:
      'The share of the test that the run can score. It cannot score a word or frame that it does not know.',
  }),
);
