import { dot } from './vectors.ts';

export interface Point {
  vector: Float32Array;
  weight: number;
}

/**
 * Average linkage on weighted points, whose likeness is their dot product: the two groups that are most alike merge, for
 * as long as that is more than `least` asks of the lighter one's weight, which must not fall as the weight grows.
 * Gives the points' numbers, in their order.
 */
export function mergeAlike(points: Point[], least: (weight: number) => number): number[][] {
  const size = points.length;
  const likeness = new Float64Array(size * size);
  for (let a = 0; a < size; a++)
    for (let b = 0; b < a; b++)
      likeness[a * size + b] = likeness[b * size + a] = dot(points[a].vector, points[b].vector);
  const groups = points.map(({ weight }, at) => ({ weight, least: least(weight), members: [at] }));
  const marginOf = (a: number, b: number) =>
    likeness[a * size + b] - Math.min(groups[a].least, groups[b].least);
  const open = [...groups.keys()];
  const close = (group: number) => open.splice(open.indexOf(group), 1);
  const finished: number[] = [];
  // Following chains of nearest neighbours gives the same groups as always taking the best pair.
  const chain: number[] = [];
  while (open.length > 0) {
    if (chain.length === 0) chain.push(open[0]);
    const [last, before] = [chain[chain.length - 1], chain.at(-2) ?? -1];
    let [nearest, best] = [before, before < 0 ? 0 : marginOf(last, before)];
    for (const other of open) {
      if (other === last || marginOf(last, other) <= best) continue;
      nearest = other;
      best = marginOf(last, other);
    }
    if (nearest < 0) {
      // No merger brings another group nearer, so this one is final.
      finished.push(...close(chain.pop()!));
    } else if (nearest !== before) chain.push(nearest);
    else {
      chain.length -= 2;
      close(last);
      const [kept, gone] = [groups[before], groups[last]];
      kept.weight += gone.weight;
      kept.least = least(kept.weight);
      kept.members.push(...gone.members);
      for (const other of open) {
        const own = likeness[before * size + other];
        likeness[before * size + other] = likeness[other * size + before] =
          own + ((likeness[last * size + other] - own) * gone.weight) / kept.weight;
      }
    }
  }
  return finished.map((group) => groups[group].members.sort((a, b) => a - b));
}
