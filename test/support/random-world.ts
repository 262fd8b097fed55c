import { collectTuples } from '../../core/corpus/collect.ts';
import { buildHierarchy } from '../../core/hierarchy/build.ts';
import { seeded } from './seeded.ts';

/** `pp-a` to `pp-c` make a frame whose products are scaled anew on the way. `ap` is a simple slot. */
const FRAMES = ['subj', 'subj:obj', 'subj:obj:obj', 'subj:ap', 'subj:obj:pp-a:pp-b:pp-c'];
const VERBS = ['v0', 'v1', 'v2', 'v3'];
const ADJECTIVES = ['red', 'big', 'old'];

/** A small graph with shared children and ambiguous words, tuples over it, and an arbitrary model of them. */
export function randomWorld(seed, { clusterCount = 3, tupleCount = 40, frames = FRAMES } = {}) {
  const random = seeded(seed);
  const hierarchy = randomHierarchy(random);
  // The last words stay unseen, so that slots have edges that lead to none of their nouns.
  const nouns = [...hierarchy.words.slice(0, -2), '<NONE>', 'not-a-noun'];
  const lines = Array.from({ length: tupleCount }, (_, i) => {
    const frame = frames[i % frames.length];
    const heads = frame.split(':').map((slot) => random.pick(slot === 'ap' ? ADJECTIVES : nouns));
    return { count: 0.25 + 8 * random.next() ** 2, verb: VERBS[i % VERBS.length], frame, heads };
  });
  const tuples = collectTuples(lines);
  return { random, hierarchy, lines, tuples, model: randomModel(random, hierarchy, tuples, clusterCount) };
}

function randomHierarchy(random) {
  const concepts = Array.from({ length: 4 + random.below(7) }, (_, i) => {
    return { id: `c${i}`, name: `c${i}`, gloss: '', children: [] as string[], words: [] as any[] };
  });
  concepts.slice(1).forEach((concept, i) => {
    const parents = new Set([random.below(i + 1), random.below(i + 1)].slice(random.below(2)));
    for (const parent of parents) concepts[parent].children.push(concept.id);
  });
  for (let word = 0; word < 12; word++) {
    const senses = random.shuffled(concepts).slice(0, 1 + random.below(3));
    senses.forEach((concept, rank) => concept.words.push({ word: `w${word}`, rank: rank + 1 }));
  }
  return buildHierarchy({ name: 'random', language: 'xx', concepts }).hierarchy;
}

function randomModel(random, hierarchy, tuples, clusterCount) {
  const { conceptCount, firstEdge, edgeChild } = hierarchy;
  const distribution = (length) => {
    const weights = Array.from({ length }, () => 0.02 + random.next() ** 2);
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  };
  const table = (itemCount) => {
    const columns = Array.from({ length: clusterCount }, () => distribution(itemCount));
    return new Float32Array(itemCount * clusterCount).map(
      (_, i) => columns[i % clusterCount][Math.floor(i / clusterCount)],
    );
  };
  const edgeProb = hierarchy.conceptIds.flatMap((_, s) => distribution(firstEdge[s + 1] - firstEdge[s]));

  function nominalSlot() {
    const [firstKept, keptEdge, keptProb]: number[][] = [[0], [], []];
    for (let cluster = 0; cluster < clusterCount; cluster++) {
      const reached = new Set([0]);
      for (let concept = 0; concept < conceptCount; concept++) {
        if (!reached.has(concept)) continue;
        distribution(firstEdge[concept + 1] - firstEdge[concept]).forEach((theta, i) => {
          if (random.next() < 0.5) return;
          keptEdge.push(firstEdge[concept] + i);
          keptProb.push(theta);
          reached.add(edgeChild[firstEdge[concept] + i]);
        });
      }
      firstKept.push(keptEdge.length);
    }
    return {
      firstKept: new Int32Array(firstKept),
      keptEdge: new Int32Array(keptEdge),
      keptProb: new Float64Array(keptProb),
    };
  }

  const slotOf = (name): any => ({
    name,
    observed: new Float64Array(clusterCount),
    ...(name === 'ap'
      ? { kind: 'simple', words: ADJECTIVES, wordProb: table(ADJECTIVES.length) }
      : { kind: 'nominal', ...nominalSlot() }),
  });
  return {
    clusterCount,
    clusterProb: new Float64Array(distribution(clusterCount)),
    tokenCount: 0,
    verbs: tuples.verbs,
    verbProb: table(tuples.verbs.length),
    frames: tuples.frames.map((name) => ({ name, slots: name.split(':').map(slotOf) })),
    frameProb: table(tuples.frames.length),
    prior: { hierarchy, edgeProb: new Float64Array(edgeProb) },
  };
}
