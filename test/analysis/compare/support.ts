import { collectTuples } from '../../../core/corpus/collect.ts';
import { buildHierarchy } from '../../../core/hierarchy/build.ts';
import { evenPrior } from '../../../core/model/even-prior.ts';
import { conllu } from '../../corpus/conllu-text.ts';
import { seeded } from '../../support/seeded.ts';
import { nominalSlot } from '../../support/toy-run.ts';
import { train } from '../../support/training.ts';

const KINDS = ['food', 'liquid', 'vehicle', 'tool', 'person', 'text'];
export const nounsOf = (kind) => Array.from({ length: 8 }, (_, at) => `${kind}${at}`);

/** Six kinds of eight nouns each, under one root. */
export function kindsHierarchy(name = 'Kinds', kinds = KINDS, moreNouns = {}) {
  const concept = (id, children, words) => ({
    id,
    name: id,
    gloss: '',
    children,
    words: words.map((word) => ({ word, rank: 1 })),
  });
  const concepts = [
    concept('thing', kinds, []),
    ...kinds.map((kind) => concept(kind, [], [...nounsOf(kind), ...(moreNouns[kind] ?? [])])),
  ];
  return buildHierarchy({ name, language: 'en', concepts }).hierarchy;
}

export const hierarchy = kindsHierarchy();

/** A model from `[size, verbs, kind]` for each cluster: its verbs are equally likely, and .9 of its objects are of that kind. */
export function planted(clusters, within = hierarchy) {
  const verbs = [...new Set<string>(clusters.flatMap(([, names]) => names.split(' ')))].sort();
  const total = clusters.reduce((sum, [size]) => sum + size, 0);
  const share = (verb, names) => (names.split(' ').includes(verb) ? 1 / names.split(' ').length : 0);
  const slot = nominalSlot(
    within,
    'obj',
    clusters.map(([size]) => size),
    clusters.map(([, , kind]) => [['thing', kind, 0.9]]),
  );
  const model = {
    clusterCount: clusters.length,
    clusterProb: Float64Array.from(clusters, ([size]) => size / total),
    tokenCount: total,
    verbs,
    verbProb: Float32Array.from(verbs.flatMap((verb) => clusters.map(([, names]) => share(verb, names)))),
    frames: [{ name: 'obj', slots: [slot] }],
    frameProb: new Float32Array(clusters.length).fill(1),
    prior: { hierarchy: within, edgeProb: evenPrior(within) },
  };
  return { model, tuples: null };
}

const TAKES = {
  eat: 'food',
  cook: 'food',
  swallow: 'food',
  drink: 'liquid',
  pour: 'liquid',
  drive: 'vehicle',
  park: 'vehicle',
  read: 'text',
  write: 'text',
};

/** A fresh draw of 60 tokens for each verb. `changes` gives some verbs another kind of object. */
export function corpusLines(seed, changes = {}) {
  const random = seeded(seed);
  return Object.entries({ ...TAKES, ...changes }).flatMap(([verb, kind]) =>
    Array.from({ length: 60 }, () => ({
      count: 1,
      verb,
      frame: 'subj:obj',
      heads: [random.pick(nounsOf('person')), random.pick(nounsOf(kind))],
    })),
  );
}

/** CoNLL-U, from a subject, a verb and an object for each sentence. */
export function documentOf(id, clauses) {
  const sentences = clauses.map(([subject, verb, object]) =>
    conllu(`the/DET/2/det ${subject}/NOUN/3/nsubj ${verb}/VERB/0/root ${object}/NOUN/3/obj`),
  );
  return `# newdoc id = ${id}\n${sentences.join('')}`;
}

/** Each has every verb four times, with one subject throughout and one object for each verb. A share of them is of any kind. */
export function burstyDocuments(seed, count, changes = {}, strays = 0) {
  const random = seeded(seed);
  return Array.from({ length: count }, (_, at) => {
    const subject = random.pick(nounsOf('person'));
    const clauses = Object.entries({ ...TAKES, ...changes }).flatMap(([verb, kind]) =>
      Array(4).fill([
        subject,
        verb,
        random.pick(nounsOf(random.next() < strays ? random.pick(KINDS) : kind)),
      ]),
    );
    return documentOf(`${seed}-${at}`, clauses);
  });
}

export function trained(lines, seed = 1, settings = {}) {
  const tuples = collectTuples(lines);
  return {
    tuples,
    model: train({ tuples, hierarchy }, { clusters: 8, iterations: 30, seed, ...settings }).model,
  };
}
