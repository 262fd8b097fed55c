import { addTo, largestFirst } from '../../base/tally.ts';
import { isSubject } from '../../corpus/slot-names.ts';
import { sum } from '../../corpus/totals.ts';
import type { Cell } from './cells.ts';
import type { VectorOf } from './noun-vectors.ts';
import { T } from './tuning.ts';
import { mergeByWard, type Point, squaredDistance } from './ward.ts';

export const tokensIn = (cells: Cell[]) => sum(cells.map(({ tokens }) => tokens));
const weightOf = ({ tokens }: Cell) => tokens ** T.alpha;

function groupedBy(cells: Cell[], keyOf: (cell: Cell) => string): Cell[][] {
  const groups = new Map<string, Cell[]>();
  for (const cell of cells) {
    const key = keyOf(cell);
    if (!groups.get(key)?.push(cell)) groups.set(key, [cell]);
  }
  return [...groups.values()];
}

/** Cells of one family and one kind of key slot, the commonest first, by their nouns and their obliques. */
function byMeaning(cells: Cell[], vectorOf: VectorOf, limit: number): Cell[][] {
  const obliques = [...new Set(cells.map(({ oblique }) => oblique))];
  const isPP = cells[0].slot === cells[0].oblique;
  const scale = isPP ? T.ppScale : isSubject(cells[0].slot) ? T.subjScale : 1;
  const points = cells.map((cell): Point => {
    const noun = vectorOf(cell.word);
    const vector = new Float32Array(noun.length + obliques.length);
    for (let d = 0; d < noun.length; d++) vector[d] = noun[d] * scale;
    vector[noun.length + obliques.indexOf(cell.oblique)] = isPP ? T.betaPP : T.beta;
    return { vector, weight: weightOf(cell) };
  });
  const centres = mergeByWard(points.slice(0, T.seeds), limit);
  const groups = centres.map(({ members }) => members.map((at) => cells[at]));
  for (let at = T.seeds; at < cells.length; at++) {
    const distances = centres.map(({ vector }) => squaredDistance(vector, points[at].vector));
    groups[distances.indexOf(Math.min(...distances))].push(cells[at]);
  }
  return groups;
}

/** Groups a verb's cells into readings, the largest first. A cell that is in none is "other". */
export function draftReadings(cells: Cell[], vectorOf: VectorOf): Cell[][] {
  const isKnown = ({ word }: Cell) => vectorOf(word).some((value) => value !== 0);
  const limit = T.noise + T.tau * sum(cells.map(weightOf));
  const free = cells.filter((cell) => !cell.isBound);
  const kindOf = ({ family, slot, oblique }: Cell) => `${family} ${slot === oblique ? '' : slot}`;
  const groups = groupedBy(free.filter(isKnown), kindOf).flatMap((alike) =>
    byMeaning(alike, vectorOf, limit),
  );

  const frameOf = ({ family, oblique }: Cell) => `${family} ${oblique}`;
  for (const open of groupedBy(
    free.filter((cell) => !isKnown(cell)),
    frameOf,
  )) {
    const [{ family, oblique }] = open;
    const shares = new Map<Cell[], number>();
    for (const group of groups)
      for (const cell of group)
        if (cell.family === family && cell.oblique === oblique) addTo(shares, group, cell.tokens);
    const [home, tokens] = largestFirst(shares).at(0) ?? [];
    if (home && tokens! >= T.open * sum([...shares.values()])) home.push(...open);
    else if (!home || T.openOwn) groups.push(open);
  }
  groups.push(
    ...groupedBy(
      cells.filter((cell) => cell.isBound),
      ({ key }) => key,
    ),
  );

  const least = Math.max(T.leastTokens, T.leastShare * tokensIn(cells));
  return groups
    .map((group) => ({ group, tokens: tokensIn(group) }))
    .sort((a, b) => b.tokens - a.tokens)
    .filter(
      ({ group, tokens }, rank) => rank === 0 || (rank < T.most && (tokens >= least || group[0].isBound)),
    )
    .map(({ group }) => group.sort((a, b) => b.tokens - a.tokens));
}
