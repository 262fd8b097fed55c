export interface Point {
  vector: Float32Array;
  weight: number;
}

/** Points that were merged, by their numbers, with their weighted mean. */
export interface Merged extends Point {
  members: number[];
}

export function squaredDistance(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let d = 0; d < a.length; d++) {
    const gap = a[d] - b[d];
    sum += gap * gap;
  }
  return sum;
}

/** What merging two groups adds to the summed squares. */
function costOf(a: Point, b: Point): number {
  return ((a.weight * b.weight) / (a.weight + b.weight)) * squaredDistance(a.vector, b.vector);
}

/**
 * Ward's method on weighted points, until the cheapest merger would cost more than `limit`. It follows chains of
 * nearest neighbours, which gives the same groups as always taking the cheapest.
 */
export function mergeByWard(points: Point[], limit: number): Merged[] {
  const size = points.length;
  const groups = points.map(({ vector, weight }, at) => ({ vector: vector.slice(), weight, members: [at] }));
  const costs = new Float64Array(size * size);
  for (let a = 0; a < size; a++)
    for (let b = 0; b < a; b++) costs[a * size + b] = costs[b * size + a] = costOf(groups[a], groups[b]);
  const open = [...groups.keys()];
  const close = (group: number) => open.splice(open.indexOf(group), 1);
  const finished: number[] = [];
  const chain: number[] = [];
  while (open.length > 0) {
    if (chain.length === 0) chain.push(open[0]);
    const [last, before] = [chain[chain.length - 1], chain.at(-2) ?? -1];
    let [nearest, least] = [before, before < 0 ? Infinity : costs[last * size + before]];
    for (const other of open) {
      if (other === last || costs[last * size + other] >= least) continue;
      nearest = other;
      least = costs[last * size + other];
    }
    if (nearest < 0 || least > limit) {
      // No merger brings another group nearer, so this one is final.
      finished.push(...close(chain.pop()!));
    } else if (nearest !== before) chain.push(nearest);
    else {
      chain.length -= 2;
      close(last);
      const [kept, gone] = [groups[before], groups[last]];
      const weight = kept.weight + gone.weight;
      for (const other of open) {
        if (other === before) continue;
        // Lance and Williams's update.
        const its = groups[other].weight;
        costs[before * size + other] = costs[other * size + before] =
          ((kept.weight + its) * costs[before * size + other] +
            (gone.weight + its) * costs[last * size + other] -
            its * least) /
          (weight + its);
      }
      for (let d = 0; d < kept.vector.length; d++)
        kept.vector[d] += ((gone.vector[d] - kept.vector[d]) * gone.weight) / weight;
      kept.weight = weight;
      kept.members.push(...gone.members);
    }
  }
  return finished.map((group) => groups[group]);
}
