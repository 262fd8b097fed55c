import type { Features } from './features.ts';

/** A verb's count for each feature that it has. */
export interface Profile {
  cells: Int32Array;
  counts: Float64Array;
}

export interface Profiles {
  /** In the order of the verbs asked for. */
  profiles: Profile[];
  tables: Features['tables'];
}

export function verbProfiles({ tables, forEachTuple }: Features, verbs: number[]): Profiles {
  const rows = new Map(verbs.map((verb) => [verb, new Float64Array(tables.length)]));
  forEachTuple(
    ({ verb }, count) => (rows.has(verb) ? count : 0),
    ({ verb }, features, count) => {
      const row = rows.get(verb)!;
      for (const feature of features) row[feature] += count;
    },
  );
  return { profiles: Array.from(rows.values(), profileOf), tables };
}

/** From a count for every feature. */
export function profileOf(row: ArrayLike<number>): Profile {
  const cells: number[] = [];
  for (let feature = 0; feature < row.length; feature++) if (row[feature] > 0) cells.push(feature);
  return { cells: new Int32Array(cells), counts: new Float64Array(cells.map((feature) => row[feature])) };
}
