import { sum } from '../../corpus/totals.ts';
import type { Cell } from './cells.ts';
import type { VectorOf } from './noun-vectors.ts';

/** Below 1, so that one frequent noun is not a whole group. */
const COUNT_POWER = 0.7;

export const tokensIn = (cells: Cell[]) => sum(cells.map(({ tokens }) => tokens));
export const weightOf = ({ tokens }: Cell) => tokens ** COUNT_POWER;

export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let d = 0; d < a.length; d++) total += a[d] * b[d];
  return total;
}

/** Where some cells' nouns lie together. */
export class Centre {
  readonly #sum: Float32Array;
  readonly #square: number;
  readonly #weight: number;
  readonly #vectorOf: VectorOf;

  constructor(cells: Cell[], vectorOf: VectorOf) {
    this.#sum = new Float32Array(vectorOf(-1).length);
    for (const cell of cells) {
      const [vector, weight] = [vectorOf(cell.word), weightOf(cell)];
      for (let d = 0; d < vector.length; d++) this.#sum[d] += vector[d] * weight;
    }
    this.#square = dot(this.#sum, this.#sum);
    this.#weight = sum(cells.map(weightOf));
    this.#vectorOf = vectorOf;
  }

  /** 1 where the nouns are all alike, and near 0 where they have nothing in common. */
  get cohesion(): number {
    return Math.sqrt(this.#square) / this.#weight || 0;
  }

  /** A cosine. */
  likenessTo({ word }: Cell): number {
    return dot(this.#sum, this.#vectorOf(word)) / Math.sqrt(this.#square) || 0;
  }

  /** The cosine of one of the cells with all the others. One with a third of the weight is what the group is about. */
  fitOf(cell: Cell): number {
    const [own, overlap] = [weightOf(cell), dot(this.#sum, this.#vectorOf(cell.word))];
    if (own >= this.#weight / 3) return 1;
    return (overlap - own) / Math.sqrt(this.#square - 2 * own * overlap + own * own);
  }
}
