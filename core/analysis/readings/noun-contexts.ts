import { SparseSums } from '../../base/sparse-sums.ts';
import { forEachVerbFrame } from '../../corpus/obliques.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { leavesSlotOpen, lookUp } from '../../hierarchy/look-up.ts';
import { holdsNouns, usageOf } from './shapes.ts';

/** A row of a sparse matrix. */
export interface Features {
  columns: number[];
  values: number[];
}

/** Raising the counts of contexts to this power keeps rare ones from looking telling (Levy, Goldberg and Dagan 2015). */
const SMOOTHING = 0.75;

/** A context with fewer tokens says nothing. */
const LEAST_CONTEXT = 3;
/** A noun's contexts count half where it has this many tokens. */
const HALF_TRUSTED = 8;
/** Beside the other slots. Readings are mostly told apart by their objects. */
const OBJECT_WEIGHT = 1.5;
/** Beside contexts that are wholly trusted. */
const WORDNET_WEIGHT = 0.35;

/** For each word, the verbs and slots in which it stands, each pair by a number. */
function contextsByWord(tuples: Tuples) {
  const { count, firstHead, heads, words } = tuples;
  const { shapes } = usageOf(tuples);
  const first = new Int32Array(words.length + 1);
  for (let at = 0; at < heads.length; at++) first[heads[at] + 1]++;
  for (let word = 0; word < words.length; word++) first[word + 1] += first[word];
  const next = first.slice();
  const [contexts, counts] = [new Int32Array(heads.length), new Float32Array(heads.length)];
  const numbers = new Map<string, Map<number, number>>();
  const totals: number[] = [];
  const weights: number[] = [];
  const isOpen = Uint8Array.from(words, (word) => Number(leavesSlotOpen(word)));
  forEachVerbFrame(tuples, (verb, frame, _tokens, from, to) => {
    shapes[frame].slots.forEach((slot, position) => {
      if (!holdsNouns(slot)) return;
      let byVerb = numbers.get(slot);
      if (!byVerb) numbers.set(slot, (byVerb = new Map<number, number>()));
      let context = byVerb.get(verb);
      if (context === undefined) {
        byVerb.set(verb, (context = totals.push(0) - 1));
        weights.push(slot === 'obj' ? OBJECT_WEIGHT : 1);
      }
      for (let row = from; row < to; row++) {
        const word = heads[firstHead[row] + position];
        if (isOpen[word]) continue;
        totals[context] += count[row];
        contexts[next[word]] = context;
        counts[next[word]++] = count[row];
      }
    });
  });
  return { first, ends: next, contexts, counts, totals, weights };
}

function scaled({ columns, values }: Features, length: number): Features {
  const norm = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0)) || 1;
  return { columns, values: values.map((value) => (value * length) / norm) };
}

const firstParent = ({ edgeParent, incomingEdges, firstIncoming }: Hierarchy, node: number) =>
  edgeParent[incomingEdges[firstIncoming[node]]];

/** [concept] How much it says of a noun: the fewer concepts lie below it, the more. The top two levels say nothing. */
function informationOf(hierarchy: Hierarchy): Float64Array {
  const below = new Float64Array(hierarchy.conceptCount).fill(1);
  for (let node = below.length - 1; node > 0; node--) below[firstParent(hierarchy, node)] += below[node];
  return below.map((size, node) =>
    node > 0 && firstParent(hierarchy, node) > 0 ? Math.log(below[0] / size) : 0,
  );
}

/** The concepts above a noun, each with the weight of the senses below it. Earlier senses weigh more. */
function conceptsAbove(
  hierarchy: Hierarchy,
  noun: string,
  sums: SparseSums,
  information: Float64Array,
): Features {
  const { firstIncoming, incomingEdges, edgeParent, senseRank } = hierarchy;
  const leaf = lookUp(hierarchy, noun);
  for (let at = firstIncoming[leaf]; leaf >= 0 && at < firstIncoming[leaf + 1]; at++) {
    const edge = incomingEdges[at];
    for (let node = edgeParent[edge]; node > 0; node = firstParent(hierarchy, node))
      if (information[node] > 0) sums.add(node, information[node] / senseRank[edge]);
  }
  const columns = sums.keys;
  const values = columns.map((node) => sums.get(node));
  sums.take();
  return { columns, values };
}

/** Describes a word by its positive PMI with each verb and slot, and by the concepts above it. */
export function nounFeatures(tuples: Tuples, hierarchy: Hierarchy | undefined) {
  const { first, ends, contexts, counts, totals, weights } = contextsByWord(tuples);
  const smoothed = Float64Array.from(totals, (total) => total ** SMOOTHING);
  const all = smoothed.reduce((sum, value) => sum + value, 0);
  const sums = new SparseSums(Math.max(totals.length, hierarchy?.conceptCount ?? 0));
  const information = hierarchy && informationOf(hierarchy);

  function featuresOf(word: number): Features {
    let tokens = 0;
    for (let at = first[word]; at < ends[word]; at++) {
      sums.add(contexts[at], counts[at]);
      tokens += counts[at];
    }
    const seen: Features = { columns: [], values: [] };
    for (const context of sums.keys) {
      const pmi = Math.log((sums.get(context) * all) / (tokens * smoothed[context]));
      if (pmi <= 0 || totals[context] < LEAST_CONTEXT) continue;
      seen.columns.push(context);
      seen.values.push(pmi * weights[context] * Math.sqrt(Math.log1p(sums.get(context))));
    }
    // The wordnet speaks for a noun that the corpus has seldom, or with just one verb.
    const trust = Math.min(tokens / (tokens + HALF_TRUSTED), 1 - 1 / Math.max(sums.keys.length, 1));
    sums.take();
    const { columns, values } = scaled(seen, trust);
    if (!hierarchy || !information) return { columns, values };
    const above = scaled(conceptsAbove(hierarchy, tuples.words[word], sums, information), WORDNET_WEIGHT);
    return {
      columns: columns.concat(above.columns.map((node) => totals.length + node)),
      values: values.concat(above.values),
    };
  }

  return {
    featuresOf,
    columnCount: totals.length + (hierarchy?.conceptCount ?? 0),
    /** The rows in which a word is a noun. */
    rowsOf: (word: number) => ends[word] - first[word],
  };
}
