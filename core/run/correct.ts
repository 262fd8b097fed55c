import { UserError } from '../base/user-error.ts';
import { TupleCollector } from '../corpus/collect.ts';
import { hashTuples } from '../corpus/hash.ts';
import { tupleAt, type Tuples } from '../corpus/tuples.ts';
import { completeHierarchy } from '../hierarchy/complete.ts';
import { edgesIntoNode } from '../hierarchy/edges.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { lookUp } from '../hierarchy/look-up.ts';
import { indexOfEach } from '../model/head-probs.ts';
import { type Correction, subjectOf } from './corrections.ts';
import type { Run } from './run.ts';

/**
 * The senses that a noun loses pass to a word with this ending, which no tuple holds. So every concept and
 * edge keeps its number, the model stays valid as it is, and a later correction can choose again.
 */
const OTHER_SENSES = '_(other_senses)';

/** The run from which training goes on with these corrections. Its clusters keep their numbers. */
export function correctRun(run: Run, corrections: Correction[]): Run {
  const { model, data } = run;
  if (!run.tuples || !data) throw new UserError('This model holds no tuples, so it cannot be retrained.');
  const tuples = correctTuples(run.tuples, corrections);
  const prior = model.prior && {
    ...model.prior,
    hierarchy: fixSenses(model.prior.hierarchy, corrections),
  };
  const applied = corrections.map((correction) => ({ ...correction, after: run.log.length }));
  return {
    ...run,
    model: { ...model, prior },
    resumeState: null,
    tuples,
    data: {
      ...data,
      hash: hashTuples(tuples),
      corrections: [...(data.corrections ?? []), ...applied],
    },
  };
}

/** The noun as the hierarchy spells it, and the edges of all its senses, the commonest first. */
export function sensesOf(hierarchy: Hierarchy, noun: string): { word: string; edges: number[] } {
  const { words, conceptCount, senseRank } = hierarchy;
  const leaf = lookUp(hierarchy, noun);
  if (leaf < 0) return { word: noun, edges: [] };
  const word = words[leaf - conceptCount];
  const edges = [leaf - conceptCount, words.indexOf(word + OTHER_SENSES)]
    .flatMap((index) => (index < 0 ? [] : edgesIntoNode(hierarchy, conceptCount + index)))
    .sort((a, b) => senseRank[a] - senseRank[b]);
  return { word, edges };
}

function fixSenses(hierarchy: Hierarchy, corrections: Correction[]): Hierarchy {
  const { conceptCount, conceptIds, edgeParent } = hierarchy;
  const wordOfEdge = new Map<number, string>();
  for (const { noun, concept } of corrections.filter((correction) => correction.kind === 'sense')) {
    const { word, edges } = sensesOf(hierarchy, noun);
    const chosen = edges.find((edge) => conceptIds[edgeParent[edge]] === concept);
    if (chosen === undefined) throw new UserError(`“${word}” has no sense ${concept}.`);
    for (const edge of edges) wordOfEdge.set(edge, edge === chosen ? word : word + OTHER_SENSES);
  }
  if (wordOfEdge.size === 0) return hierarchy;

  const words = [...new Set([...hierarchy.words, ...wordOfEdge.values()])].sort();
  const numbers = indexOfEach(words);
  const edgeChild = hierarchy.edgeChild.map((child, edge) =>
    child < conceptCount
      ? child
      : conceptCount + numbers.get(wordOfEdge.get(edge) ?? hierarchy.words[child - conceptCount])!,
  );
  return completeHierarchy({ ...hierarchy, words, edgeChild });
}

function correctTuples(tuples: Tuples, corrections: Correction[]): Tuples {
  const ofTuples = corrections.filter((correction) => correction.kind !== 'sense');
  if (ofTuples.length === 0) return tuples;
  const bySubject = new Map(ofTuples.map((correction) => [subjectOf(correction), correction]));
  const verbs = new Set(ofTuples.map(({ verb }) => verb));
  const collector = new TupleCollector();
  for (let row = 0; row < tuples.count.length; row++) {
    const tuple = tupleAt(tuples, row);
    const correction = verbs.has(tuple.verb) ? bySubject.get(subjectOf(tuple)) : undefined;
    if (correction?.kind !== 'exclude') collector.add({ ...tuple, pin: correction?.cluster ?? tuple.pin });
  }
  const corrected = collector.finish();
  if (corrected.count.length === 0) throw new UserError('These corrections exclude every tuple.');
  return corrected;
}
