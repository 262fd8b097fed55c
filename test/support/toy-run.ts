import { collectTuples } from '../../core/corpus/collect.ts';
import { buildHierarchy } from '../../core/hierarchy/build.ts';
import { evenPrior } from '../../core/model/even-prior.ts';
import { settingsSchema } from '../../core/training/settings.ts';

/** Words that a careless format would mangle. */
export const AWKWARD_WORDS = ['__proto__', '=SUM(A1)', '50%_&#', 'a/b"c', '%2F', 'größe'];

export const tuple = (count, verb, frame, ...heads) => ({ count, verb, frame, heads });

const concept = (id, children, words = [], gloss = '') => ({
  id,
  name: id,
  gloss,
  children,
  words: words.map((word) => (typeof word === 'string' ? { word, rank: 1 } : word)),
});

/** Four words, each of probability ¼ a priori: apple and bread are FOOD, tea and water are DRINK. */
export function toyHierarchy(drinks = ['tea', 'water']) {
  const concepts = [
    concept('thing', ['food', 'drink']),
    concept('food', [], ['apple', 'bread'], 'what is "eaten"\tor/and cooked'),
    concept('drink', [], drinks),
  ];
  return buildHierarchy({ name: 'Toy', language: 'en', concepts }).hierarchy;
}

/** A nominal slot from `[parent, child, θ]` for each cluster, by name. */
export function nominalSlot(hierarchy, name, observed, clusters) {
  const names = [...hierarchy.conceptIds, ...hierarchy.words];
  const edgeOf = (parent, child) =>
    hierarchy.edgeChild.findIndex(
      (node, edge) => names[node] === child && names[hierarchy.edgeParent[edge]] === parent,
    );
  const kept = clusters.map((edges) =>
    edges.map(([parent, child, theta]) => [edgeOf(parent, child), theta]).sort((a, b) => a[0] - b[0]),
  );
  return {
    kind: 'nominal',
    name,
    observed: Float64Array.from(observed),
    firstKept: Int32Array.from({ length: kept.length + 1 }, (_, c) => kept.slice(0, c).flat().length),
    keptEdge: Int32Array.from(kept.flat(), ([edge]) => edge),
    keptProb: Float64Array.from(kept.flat(), ([, theta]) => theta),
  };
}

/**
 * A model small enough to work by hand.
 *
 *     cluster  p(c)  eat  sip   obj  adv:prt   obj: apple bread  tea  water   adv: fast slowly
 *     0        ¼     0    1     ½    ½              ⅛     ⅛      ⅜    ⅜            ¼    ¾
 *     1        ¾     ¾    ¼     1    0              21/32 7/32   1/16 1/16         ½    ½
 */
export function toyRun({
  hierarchy = toyHierarchy(),
  verbs = ['eat', 'sip'],
  adverbs = ['fast', 'slowly'],
} = {}) {
  const object = nominalSlot(
    hierarchy,
    'obj',
    [16, 96],
    [
      [['thing', 'drink', 3 / 4]],
      [
        ['thing', 'food', 7 / 8],
        ['food', 'apple', 3 / 4],
      ],
    ],
  );
  const observed = Float64Array.of(16, 0);
  const adverb = {
    kind: 'simple',
    name: 'adv',
    observed,
    words: adverbs,
    wordProb: Float32Array.of(1 / 4, 1 / 2, 3 / 4, 1 / 2),
  };
  return {
    model: {
      clusterCount: 2,
      clusterProb: Float64Array.of(1 / 4, 3 / 4),
      tokenCount: 128,
      verbs,
      verbProb: Float32Array.of(0, 3 / 4, 1, 1 / 4),
      frames: [
        { name: 'adv:prt', slots: [adverb, { kind: 'ignored', name: 'prt', observed: new Float64Array(2) }] },
        { name: 'obj', slots: [object] },
      ],
      frameProb: Float32Array.of(1 / 2, 0, 1 / 2, 1),
      prior: { hierarchy, edgeProb: evenPrior(hierarchy) },
    },
    resumeState: Int32Array.of(25, 10),
    settings: settingsSchema.parse({ clusters: 2, iterations: 1 }),
    tuples: collectTuples([
      tuple(72, verbs[0], 'obj', 'apple'),
      tuple(40, verbs[1], 'obj', 'tea'),
      { ...tuple(16, verbs[1], 'adv:prt', adverbs[1], '<NONE>'), pin: 0 },
    ]),
    data: { name: 'toy.tuples', hash: 'abc' },
    log: [{ bits: 2.5, keptEdges: 3 }],
    warnings: [],
  };
}

/** The same with awkward words everywhere, and a second sense. */
export function awkwardRun() {
  const hierarchy = toyHierarchy([...AWKWARD_WORDS, { word: 'apple', rank: 2 }]);
  return toyRun({ hierarchy, verbs: AWKWARD_WORDS.slice(0, 2), adverbs: AWKWARD_WORDS.slice(2, 4) });
}
