import { collectTuples } from '../../core/corpus/collect.ts';
import { buildHierarchy } from '../../core/hierarchy/build.ts';
import { bareRun } from '../../core/run/run.ts';

/** A prior from `{ CONCEPT: { CHILD: b, word: b } }`, with concepts in capitals. */
export function priorOf(edges) {
  const concepts = Object.entries(edges).map(([id, below]) => ({
    id,
    name: id,
    gloss: `gloss of ${id}`,
    children: Object.keys(below).filter((child) => child in edges),
    words: Object.keys(below).flatMap((word) => (word in edges ? [] : [{ word, rank: 1 }])),
  }));
  const { hierarchy } = buildHierarchy({ name: 'kitchen', language: 'en', concepts });
  const names = [...hierarchy.conceptNames, ...hierarchy.words];
  const ends = Array.from(hierarchy.edgeChild, (child, edge) => [
    names[hierarchy.edgeParent[edge]],
    names[child],
  ]);
  return { hierarchy, ends, edgeProb: Float64Array.from(ends, ([parent, child]) => edges[parent][child]) };
}

/** A nominal slot from `{ 'PARENT CHILD': θ }` for each cluster. */
export function slotOf({ ends }, name, observed, clusters) {
  const kept = clusters.map((thetas) =>
    ends.map((pair, edge) => [edge, thetas[pair.join(' ')]]).filter(([, theta]) => theta !== undefined),
  );
  return {
    kind: 'nominal',
    name,
    observed: Float64Array.from(observed),
    firstKept: Int32Array.from(
      [...kept.keys(), kept.length],
      (cluster) => kept.slice(0, cluster).flat().length,
    ),
    keptEdge: Int32Array.from(kept.flat(), ([edge]) => edge),
    keptProb: Float64Array.from(kept.flat(), ([, theta]) => theta),
  };
}

/** A priori: FOOD .2, PASTRY .1, ANIMAL .2, PERSON .1 + .05 by its two parents, IDEA .4. A chicken is food or an animal. */
export const prior = priorOf({
  ENTITY: { MATTER: 0.2, BEING: 0.3, AGENT: 0.1, IDEA: 0.4 },
  MATTER: { FOOD: 1 },
  FOOD: { PASTRY: 0.5, rice: 0.25, chicken: 0.25 },
  PASTRY: { cake: 0.5, pie: 0.5 },
  BEING: { ANIMAL: 2 / 3, PERSON: 1 / 3 },
  AGENT: { PERSON: 0.5, germ: 0.5 },
  ANIMAL: { dog: 0.5, chicken: 0.5 },
  PERSON: { cook: 0.5, child: 0.5 },
  IDEA: { plan: 0.5, hope: 0.5 },
});

export const concept = (name) => prior.hierarchy.conceptNames.indexOf(name);

/** Cluster 1: PERSON .45 + .36. */
const people = { 'ENTITY BEING': 0.5, 'ENTITY AGENT': 0.4, 'BEING PERSON': 0.9, 'AGENT PERSON': 0.9 };
/** Cluster 1: FOOD .8, and a quarter of the prior for the rest. */
const food = { 'ENTITY MATTER': 0.8, 'MATTER FOOD': 1 };
/** Cluster 2: ANIMAL .81, of which dog .648. */
const dogs = { 'ENTITY BEING': 0.9, 'BEING ANIMAL': 0.9, 'ANIMAL dog': 0.8 };

/** Cluster 0 is empty, 1 is PERSON eat FOOD, and 2 is "walk dog". */
export const model = {
  clusterCount: 3,
  clusterProb: Float64Array.of(0, 0.75, 0.25),
  tokenCount: 100,
  verbs: ['eat', 'have', 'walk'],
  verbProb: Float32Array.of(0.25, 0.375, 0, 0.5, 0.625, 0.5, 0.25, 0, 0.5),
  frames: [
    {
      name: 'subj:obj',
      slots: [
        slotOf(prior, 'subj', [0, 40, 20], [{}, people, {}]),
        slotOf(prior, 'obj', [0, 70, 20], [{}, food, dogs]),
      ],
    },
    {
      name: 'ap',
      slots: [
        {
          kind: 'simple',
          name: 'ap',
          observed: Float64Array.of(0, 5, 5),
          words: ['fast', 'raw', 'warm'],
          wordProb: Float32Array.of(0, 0, 0.75, 0, 0.75, 0, 0, 0.25, 0.25),
        },
      ],
    },
  ],
  frameProb: Float32Array.of(0.5, 0.875, 0.875, 0.5, 0.125, 0.125),
  prior,
};

const tuple = (count, verb, frame, ...heads) => ({ count, verb, frame, heads });

export const run = {
  ...bareRun(model),
  tuples: collectTuples([
    tuple(9, 'eat', 'subj:obj', 'child', 'chicken'),
    tuple(5, 'eat', 'subj:obj', '<NONE>', 'cake'),
    tuple(10, 'have', 'subj:obj', '<NONE>', 'rice'),
    tuple(4, 'walk', 'subj:obj', 'cook', 'dog'),
    tuple(2, 'eat', 'ap', 'raw'),
  ]),
};
