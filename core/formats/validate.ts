import { limitOf, MAX_CLUSTERS } from '../base/limits.ts';
import { numbersFault } from '../base/numbers-fault.ts';
import { UserError } from '../base/user-error.ts';
import { tuplesFault } from '../corpus/tuples-fault.ts';
import { slotNames } from '../corpus/tuples.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import type { Model, NominalSlot } from '../model/model.ts';
import type { Run } from '../run/run.ts';

/** Rounding can leave a probability a little above 1. */
const LARGEST_PROBABILITY = 1.001;

export function damaged(cause: string): UserError {
  return new UserError(`The model is damaged: ${cause}.`);
}

/**
 * Refuses a run whose parts do not fit together, so that no other code has to doubt a size or an index.
 * Whether its distributions sum to 1 is for `checkModel` to say.
 */
export function validateRun({ model, tuples }: Run): void {
  validateModel(model);
  if (tuples) refuse(tuplesFault(tuples, model.clusterCount));
}

function validateModel(model: Model): void {
  const { clusterCount, verbs, frames, prior } = model;
  if (!clusterCount || !verbs.length || !frames.length) throw damaged('it lacks clusters, verbs or frames');
  if (clusterCount > MAX_CLUSTERS) throw damaged(`it has more than ${limitOf(MAX_CLUSTERS, 'clusters')}`);
  expectNumbers('the tokens', [model.tokenCount], 1, 0, Number.MAX_VALUE);
  expectDistinct('verb', verbs);
  expectDistinct(
    'frame',
    frames.map(({ name }) => name),
  );
  expectProbabilities('p(cluster)', model.clusterProb, clusterCount);
  expectProbabilities('p(verb)', model.verbProb, verbs.length * clusterCount);
  expectProbabilities('p(frame)', model.frameProb, frames.length * clusterCount);
  if (prior) expectProbabilities('the a-priori model', prior.edgeProb, prior.hierarchy.edgeChild.length);
  for (const frame of frames) {
    if (frame.slots.length !== slotNames(frame.name).length) {
      throw damaged(`the frame ${frame.name} has ${frame.slots.length} slots`);
    }
    for (const slot of frame.slots) {
      const what = `slot ${slot.name} of ${frame.name}`;
      expectNumbers(`the counts of ${what}`, slot.observed, clusterCount, 0, Number.MAX_VALUE);
      if (slot.kind === 'simple') {
        expectDistinct('word', slot.words);
        expectProbabilities(what, slot.wordProb, slot.words.length * clusterCount);
      } else if (slot.kind === 'nominal') {
        if (!prior) throw damaged(`${what} needs a noun hierarchy, and there is none`);
        validateKeptEdges(what, slot, prior.hierarchy, clusterCount);
      }
    }
  }
}

function validateKeptEdges(
  what: string,
  slot: NominalSlot,
  hierarchy: Hierarchy,
  clusterCount: number,
): void {
  const { firstKept, keptEdge } = slot;
  expectNumbers(`the clusters of ${what}`, firstKept, clusterCount + 1, 0, keptEdge.length);
  expectNumbers(`the edges of ${what}`, keptEdge, firstKept[clusterCount], 0, hierarchy.edgeChild.length - 1);
  expectProbabilities(what, slot.keptProb, keptEdge.length);
  for (let cluster = 0; cluster < clusterCount; cluster++) {
    if (firstKept[cluster] > firstKept[cluster + 1])
      throw damaged(`the clusters of ${what} are out of order`);
    const reached = new Set([0]);
    let previous = -1;
    for (const edge of keptEdge.subarray(firstKept[cluster], firstKept[cluster + 1])) {
      if (edge <= previous || !reached.has(hierarchy.edgeParent[edge])) {
        throw damaged(`in cluster ${cluster}, ${what} keeps an edge out of order or cut off from the root`);
      }
      reached.add(hierarchy.edgeChild[edge]);
      previous = edge;
    }
  }
}

function expectDistinct(what: string, names: string[]): void {
  if (new Set(names).size < names.length) throw damaged(`it lists a ${what} twice`);
}

function expectProbabilities(what: string, values: ArrayLike<number>, length: number): void {
  expectNumbers(what, values, length, 0, LARGEST_PROBABILITY);
}

function expectNumbers(...expected: Parameters<typeof numbersFault>): void {
  refuse(numbersFault(...expected));
}

function refuse(fault: string | undefined): void {
  if (fault) throw damaged(fault);
}
