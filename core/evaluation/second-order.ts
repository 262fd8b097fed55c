import { addTo, tally } from '../base/tally.ts';
import type { NounProperties } from './noun-properties.ts';
import type { SecondOrderOptions } from './second-order-options.ts';
import { COMPARERS, type Vector } from './similarity.ts';
import { addToRow, type Tally, total } from './tally.ts';

/**
 * The second-order distributional model of the report's section 2.3.1. A verb's slot is described by the
 * properties of the nouns that fill it, and a noun fits as far as its own properties are like those.
 */
export class SecondOrderModel {
  /** By noun, and then by kind and property: "adj hot". */
  readonly #nouns: Tally = new Map();
  readonly #dimensions: number;
  readonly #options: SecondOrderOptions;

  constructor(properties: NounProperties, options: SecondOrderOptions) {
    const all = new Set<string>();
    for (const kind of options.kinds) {
      for (const [noun, weights] of weighted(properties[kind], options.weighting)) {
        for (const [property, weight] of weights) {
          addToRow(this.#nouns, noun, `${kind} ${property}`, weight);
          all.add(`${kind} ${property}`);
        }
      }
    }
    this.#dimensions = all.size;
    this.#options = options;
  }

  /** Equations 2.5 to 2.8, for one relation. `fillers` is freq(p, r1, n), by verb and then by noun. */
  describer(fillers: Tally): (verb: string) => Vector {
    const weights = weighted(fillers, this.#options.weighting);
    return (verb) => {
      const vector: Vector = new Map();
      for (const [noun, weight] of weights.get(verb) ?? []) {
        for (const [property, own] of this.#nouns.get(noun) ?? []) addTo(vector, property, weight * own);
      }
      return vector;
    };
  }

  /** The fit is 0 where the slot or the noun has no properties. */
  fitTo(slot: Vector): (noun: string) => number {
    const compare = COMPARERS[this.#options.similarity](slot, this.#dimensions);
    return (noun) => {
      const vector = this.#nouns.get(noun);
      return vector && slot.size > 0 ? compare(vector) : 0;
    };
  }
}

/** Probabilities are within a row. A column's idf is by the number of rows that hold it. */
function weighted(counts: Tally, weighting: SecondOrderOptions['weighting']): Tally {
  if (weighting === 'frequency') return counts;
  const holders = tally([...counts.values()].flatMap((row) => [...row.keys()]));
  const weights: Tally = new Map();
  for (const [key, row] of counts) {
    const rowTotal = total(row);
    for (const [column, count] of row) {
      let weight = weighting === 'log' ? Math.log(count) : count / rowTotal;
      if (weighting === 'tf-idf') weight *= Math.log(counts.size / holders.get(column)!);
      if (weight > 0) addToRow(weights, key, column, weight);
    }
  }
  return weights;
}
