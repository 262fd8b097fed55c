import { slotNodes } from './kept-edges.ts';
import type { Model, NominalSlot, Prior } from './model.ts';

/** Wide enough for float32 probabilities summed over a large vocabulary. */
const TOLERANCE = 1e-4;

/** One line for each distribution that does not sum to 1. A sound model has none. */
export function checkModel(model: Model): string[] {
  const { clusterCount, prior } = model;
  const faults: string[] = [];
  const expectOne = (what: string, total: number) => {
    if (!(Math.abs(total - 1) <= TOLERANCE)) faults.push(`${what} sums to ${total}, not 1`);
  };
  const checkTable = (what: string, probs: Float32Array | Float64Array, columns = clusterCount) => {
    if (probs.some((p) => p < 0)) faults.push(`${what} holds a negative probability`);
    const totals = new Float64Array(columns);
    probs.forEach((p, index) => (totals[index % columns] += p));
    totals.forEach((total, cluster) =>
      expectOne(columns > 1 ? `${what} in cluster ${cluster}` : what, total),
    );
  };

  checkTable('p(cluster)', model.clusterProb, 1);
  checkTable('p(verb)', model.verbProb);
  checkTable('p(frame)', model.frameProb);
  if (prior) {
    const { conceptIds, firstEdge } = prior.hierarchy;
    conceptIds.forEach((id, concept) => {
      const probs = prior.edgeProb.subarray(firstEdge[concept], firstEdge[concept + 1]);
      checkTable(`the a-priori model at concept ${id}`, probs, 1);
    });
  }
  for (const frame of model.frames) {
    for (const slot of frame.slots) {
      const what = `slot ${slot.name} of ${frame.name}`;
      if (slot.kind === 'simple' && slot.words.length > 0) checkTable(what, slot.wordProb);
      if (slot.kind !== 'nominal' || !prior) continue;
      if (slot.keptProb.some((p) => p < 0)) faults.push(`${what} holds a negative probability`);
      for (let cluster = 0; cluster < clusterCount; cluster++) {
        for (const [id, total] of nodeTotals(prior, slot, cluster)) {
          expectOne(`${what} in cluster ${cluster} at concept ${id}`, total);
        }
      }
    }
  }
  return faults;
}

function* nodeTotals(prior: Prior, slot: NominalSlot, cluster: number): Generator<[string, number]> {
  const { conceptIds, firstEdge } = prior.hierarchy;
  for (const [concept, { alpha, kept }] of slotNodes(prior, slot, cluster)) {
    if (kept.size === 0) continue;
    let total = 0;
    for (let edge = firstEdge[concept]; edge < firstEdge[concept + 1]; edge++) {
      total += kept.get(edge) ?? alpha * prior.edgeProb[edge];
    }
    yield [conceptIds[concept], total];
  }
}
