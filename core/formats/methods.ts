import manifest from '../../package.json' with { type: 'json' };
import type { ContrastSummary } from '../analysis/contrast/contrast.ts';
import { FALSE_DISCOVERY_RATE, FEWEST_UNITS } from '../analysis/contrast/permutation.ts';
import { DEFAULT_MIN_SUPPORT } from '../analysis/ranking.ts';
import { counted } from '../base/wording.ts';
import { writeConditions } from '../corpus/condition.ts';
import { shorteningOf } from '../model/modelled.ts';
import { describeCorrection } from '../run/corrections.ts';
import type { Run } from '../run/run.ts';
import {
  DEFAULT_MDL_WEIGHT,
  flagOf,
  type Settings,
  settingsSchema,
  startOf,
  startsFromGroups,
} from '../training/settings.ts';
import type { DigestOptions } from './digest/digest.ts';

/** By the form in which the text cites them. */
const REFERENCES = Object.entries({
  'Benjamini and Hochberg 1995':
    'Yoav Benjamini and Yosef Hochberg. 1995. Controlling the False Discovery Rate: A Practical and Powerful Approach to Multiple Testing. Journal of the Royal Statistical Society, Series B, 57(1):289–300.',
  'Fellbaum 1998':
    'Christiane Fellbaum, editor. 1998. WordNet: An Electronic Lexical Database. MIT Press, Cambridge, MA.',
  'Lee 2001':
    'Lillian Lee. 2001. On the Effectiveness of the Skew Divergence for Statistical Language Analysis. Artificial Intelligence and Statistics, pages 65–72.',
  'Li and Abe 1998':
    'Hang Li and Naoki Abe. 1998. Generalizing Case Frames Using a Thesaurus and the MDL Principle. Computational Linguistics, 24(2):217–244.',
  'Lijffijt et al. 2016':
    'Jefrey Lijffijt, Terttu Nevalainen, Tanja Säily, Panagiotis Papapetrou, Kai Puolamäki and Heikki Mannila. 2016. Significance Testing of Word Frequencies in Corpora. Digital Scholarship in the Humanities, 31(2):374–397.',
  'Rissanen 1978': 'Jorma Rissanen. 1978. Modeling by Shortest Data Description. Automatica, 14:465–471.',
  'Rooth et al. 1999':
    'Mats Rooth, Stefan Riezler, Detlef Prescher, Glenn Carroll and Franz Beil. 1999. Inducing a Semantically Annotated Lexicon via EM-Based Clustering. In Proceedings of the 37th Annual Meeting of the Association for Computational Linguistics.',
  'Schulte im Walde et al. 2010':
    'Sabine Schulte im Walde, Helmut Schmid, Wiebke Wagner, Christian Hying and Christian Scheible. 2010. A Clustering Approach to Automatic Verb Classification incorporating Selectional Preferences: Model, Implementation, and User Manual. SinSpeC 07, Working Papers of the SFB 732.',
  'Slonim and Tishby 1999':
    'Noam Slonim and Naftali Tishby. 1999. Agglomerative Information Bottleneck. In Advances in Neural Information Processing Systems 12, pages 617–623.',
});

const PRUNING: Record<Settings['method'], string | null> = {
  deep: 'edge by edge and to any depth at once, which is Verbscope’s own variant',
  'eps-b': 'edge by edge, as in PAC-2',
  'eps-a': 'edge by edge, as in PAC-1',
  nps: 'node by node, as in LSCpref, after Li and Abe 1998',
  lsc: null,
};

const SCORES: Record<DigestOptions['score'], (minSupport: number) => string> = {
  diff: () => 'the difference p − q',
  div: (minSupport) => `the ratio p / q, left out where both are below ${minSupport}`,
  skew: () => 'p · log2(p / (0.9 q + 0.1 p)), their term in the skew divergence (Lee 2001)',
};

const RATE = `${100 * FALSE_DISCOVERY_RATE}%`;

/** The paragraph states these itself, and any other setting where it is not the default. */
const STATED = ['method', 'clusters', 'iterations', 'seed', 'start', 'mdlWeight'];

/** A paragraph for a paper's section on methods, and the works that it cites. */
export function methodsText(run: Run, { score, minSupport = DEFAULT_MIN_SUPPORT }: DigestOptions): string {
  return withReferences([
    modelSentence(run),
    dataSentence(run),
    ...(run.settings
      ? trainingSentences(run.settings)
      : ['The model’s file does not say how it was trained.']),
    correctionSentence(run),
    scoringSentence(run),
    `With p for a filler’s probability in a slot and q for that ${run.model.prior ? 'a priori' : 'over all clusters'}, fillers are scored by ${SCORES[score](minSupport)}.`,
    `Differences between corpora or their parts are judged by a permutation test, with documents as the unit unless another is named, at a false discovery rate of ${RATE} (Benjamini–Hochberg).`,
    ...run.warnings.map((warning) => `Warning: ${warning}`),
  ]);
}

/** The same for a contrast of two parts of a run's corpus. */
export function contrastMethodsText(contrast: ContrastSummary): string {
  const { question, sizes, hasWords, overlap, sharedUnits, tooFew, permutations, tested, findings } =
    contrast;
  const isByDocument = question.unit === 'document';
  const unit = isByDocument
    ? 'the document'
    : `the value of “${question.unit}” (the document where there was none)`;
  const [a, b] = (['a', 'b'] as const).map((side) => {
    const { words, tokens, documents, units } = sizes[side];
    const length = hasWords ? counted(words, 'word') : counted(tokens, 'verb token');
    const more = isByDocument ? '' : `, ${counted(units, 'unit')}`;
    return `${side.toUpperCase()} (${writeConditions(question[side]) || 'all sentences'}; ${length} in ${counted(documents, 'document')}${more})`;
  });
  const test = [
    `Each difference was judged by a permutation test whose unit was ${unit}, since the tokens of one text are not independent (Lijffijt et al. 2016).`,
    sharedUnits > 0
      ? `The two parts of a unit with tokens on both sides (${sharedUnits} in all) only changed sides with each other.`
      : '',
    `The statistic was the studentised difference of the two shares, and its null distribution was pooled over all items and ${counted(permutations, 'permutation')}.`,
    `The false discovery rate was controlled at ${RATE} (Benjamini and Hochberg 1995) over all ${counted(tested, 'item')} that occurred in ${FEWEST_UNITS} units or more, which gave ${counted(findings, 'finding')}.`,
  ];
  return withReferences([
    `With Verbscope ${manifest.version} we compared two parts of one corpus, ${a} and ${b}.`,
    overlap ?? '',
    'One model of the whole corpus gave both parts the same clusters, readings and noun senses.',
    `We counted verbs and clusters (each token in its likeliest) per ${hasWords ? 'million words' : 'verb token'}, frames as shares of all verb tokens and of each verb’s, readings as shares of their verb, and nouns and their semantic types as shares of the known heads in a verb’s slot.`,
    ...(tooFew ? [`A side had fewer than ${FEWEST_UNITS} units, so nothing was tested.`] : test),
    'Effects are binary logarithms of the ratio of the shares, with 95% intervals from the variance between units, not corrected for the search.',
  ]);
}

function withReferences(sentences: string[]): string {
  const paragraph = sentences
    .filter(Boolean)
    .join(' ')
    .replace(/\p{Cc}/gu, ' ');
  const cited = REFERENCES.filter(([citation]) => paragraph.includes(citation));
  return `${[paragraph, 'References', ...cited.map(([, reference]) => reference)].join('\n\n')}\n`;
}

function modelSentence({ model: { clusterCount, prior } }: Run): string {
  const start = `We used Verbscope ${manifest.version} with a model of ${counted(clusterCount, 'soft verb cluster')}`;
  if (!prior) return `${start}, each with a distribution over the words of every slot (Rooth et al. 1999).`;
  const { name } = prior.hierarchy;
  const cited = name.startsWith('WordNet') ? `${name} (Fellbaum 1998)` : name;
  return `${start}, whose arguments carry selectional preferences (Schulte im Walde et al. 2010) over the nouns of ${cited}.`;
}

function dataSentence({ model, tuples, data }: Run): string {
  const sizes = [
    ...(model.tokenCount > 0 ? [counted(Number(model.tokenCount.toFixed(2)), 'token')] : []),
    ...(tuples ? [counted(tuples.count.length, 'tuple type')] : []),
    counted(model.verbs.length, 'verb'),
    counted(tuples?.frames.length ?? model.frames.length, 'frame'),
  ];
  const source = data ? ` (${data.name}; SHA-256 of the sorted tuples as trained on: ${data.hash})` : '';
  const shortened =
    tuples && !shorteningOf({ model, tuples }).isIdle
      ? ` Rare frames were shortened by the obliques that their verb selects least, which left ${counted(model.frames.length, 'frame')}.`
      : '';
  return `The training data held ${new Intl.ListFormat('en-GB').format(sizes)}${source}.${shortened}`;
}

function trainingSentences(settings: Settings): string[] {
  const { method, iterations, seed, mdlWeight } = settings;
  const defaults = new Map(Object.entries(settingsSchema.parse({})));
  const others = Object.entries(settings)
    .filter(([key, value]) => !STATED.includes(key) && String(value) !== String(defaults.get(key)))
    .map(([key, value]) => `${flagOf(key)} ${String(value)}`);
  const pruning = PRUNING[method];
  const start = startOf(settings);
  return [
    `The model was trained by expectation maximisation with the method “${method}”, for ${counted(iterations, 'iteration')} from seed ${seed}.`,
    startsFromGroups(settings)
      ? `Each cluster started from a group of frequent verbs with similar frames and arguments, found by agglomerative clustering (Slonim and Tishby 1999) and refined by expectation maximisation on coarse classes of heads. ${start === 'sampled_verbs' ? 'The seed drew which half of the frequent verbs were grouped.' : 'All seeds share these groups.'}`
      : `The start was random (“${start}”).`,
    pruning
      ? `Preferences were pruned by minimum description length (Rissanen 1978) with weight ${mdlWeight ?? DEFAULT_MDL_WEIGHT[method]}, ${pruning}.`
      : '',
    `All other settings were the defaults${others.length > 0 ? `, except ${others.join(', ')}` : ''}.`,
  ];
}

function scoringSentence({ ownWeights, tuples }: Run): string {
  if (!ownWeights || !tuples) return '';
  const { discount, growth, kin } = ownWeights;
  return (
    `A tuple’s probability used its verb’s own counts of frames and heads, each count n less ${discount}·n^${growth}. ` +
    `Of what the heads gave up, ${kin} was offered to related nouns, and the clusters shared out the rest.`
  );
}

function correctionSentence({ data }: Run): string {
  const corrections = data?.corrections ?? [];
  const stages = [...new Set(corrections.map(({ after }) => after))].map((iteration) => {
    const made = corrections.filter(({ after }) => after === iteration).map(describeCorrection);
    const when = iteration === 0 ? 'Training began' : `After iteration ${iteration}, training went on`;
    return `${when} with ${counted(made.length, 'correction')}: ${made.join('; ')}.`;
  });
  return stages.join(' ');
}
