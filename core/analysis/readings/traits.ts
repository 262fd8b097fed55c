import { natureOf, NATURES } from '../plain/types.ts';
import type { Trained } from '../scope.ts';
import { type Cell, roleOf } from './cells.ts';
import { DIMENSIONS, vectorsOf } from './noun-vectors.ts';
import { usageOf } from './shapes.ts';
import { addScaled } from './vectors.ts';

/** What two cells' likeness gains where they agree wholly in a trait. */
const WEIGHTS = {
  key: { noun: 1.1, nature: 0.33 },
  subject: { noun: 0.22, nature: 0.1 },
  /** In an oblique beside an object. */
  second: { noun: 0.5, nature: 0 },
  oblique: 0.7,
  noOblique: 0.2,
};
/** How much the key noun says, by its slot. A subject counts as any cell's subjects do. */
const OF_KEY = { object: 1, oblique: 0.75, subject: 0 };

const SLOTS = ['key', 'subject', 'second'] as const;
const PER_SLOT = DIMENSIONS + NATURES.length;

/**
 * Describes cells of one family and role by their key noun, their other nouns and their preposition. The dot product of
 * two such vectors is the cells' likeness.
 */
export function traitsOf(run: Trained, cells: Cell[]): Map<Cell, Float32Array> {
  const { words, heads, firstHead, frame, count } = run.tuples;
  const { shapes } = usageOf(run.tuples);
  const vectorOf = vectorsOf(run);
  const hierarchy = run.model.prior?.hierarchy ?? null;
  const role = roleOf(cells[0]);
  const obliques = [...new Set(cells.map(({ oblique }) => oblique))];
  const natures = new Map<number, Float32Array>();

  function addNoun(vector: Float32Array, slot: (typeof SLOTS)[number], word: number, share: number): void {
    if (word < 0) return;
    if (!natures.has(word)) natures.set(word, natureOf(hierarchy, words[word]));
    const from = SLOTS.indexOf(slot) * PER_SLOT;
    addScaled(vector, vectorOf(word), share * Math.sqrt(WEIGHTS[slot].noun), from);
    addScaled(vector, natures.get(word)!, share * Math.sqrt(WEIGHTS[slot].nature), from + DIMENSIONS);
  }

  function traits(cell: Cell): Float32Array {
    const vector = new Float32Array(SLOTS.length * PER_SLOT + obliques.length);
    addNoun(vector, 'key', cell.word, OF_KEY[role]);
    for (const row of cell.rows) {
      const [shape, share] = [shapes[frame[row]], count[row] / cell.tokens];
      if (shape.subject >= 0) addNoun(vector, 'subject', heads[firstHead[row] + shape.subject], share);
      if (role === 'object')
        for (const at of shape.obliques) addNoun(vector, 'second', heads[firstHead[row] + at], share);
    }
    if (role !== 'subject')
      vector[SLOTS.length * PER_SLOT + obliques.indexOf(cell.oblique)] = Math.sqrt(
        WEIGHTS[cell.oblique ? 'oblique' : 'noOblique'],
      );
    return vector;
  }
  return new Map(cells.map((cell) => [cell, traits(cell)]));
}
