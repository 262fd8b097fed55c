// docs/words.md describes the steps. The numbers were chosen on half of SemCor's verbs.
import { addTo, largestFirst } from '../../base/tally.ts';
import { isSubject } from '../../corpus/slot-names.ts';
import { sum } from '../../corpus/totals.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { type PlainType, typeOfHead } from '../plain/types.ts';
import { type Cell, LEAST_IDIOM_TOKENS } from './cells.ts';
import { Centre, dot, tokensIn, weightOf } from './likeness.ts';
import type { VectorOf } from './noun-vectors.ts';
import { mergeByWard, type Point, squaredDistance } from './ward.ts';

/** Ward's method takes so many cells and dimensions. */
const BROAD = { cells: 100, dimensions: 20 };
/** The most that a merger may cost grows with the verb's weight. */
const LIMIT = { least: 2.5, factor: 0.025, power: 0.85 };
/** What the noun and the preposition count, by the key slot. Subjects tell senses apart least. */
const WEIGHTS = {
  object: { noun: 1, oblique: 0.7 },
  oblique: { noun: 0.7, oblique: 1.5 },
  subject: { noun: 0.45, oblique: 0 },
};
/** The more groups and tokens a verb's objects have, the more of them are expressions of their own. */
const RIGOURS = [
  { groups: 4, tokens: 1100, fit: 0.55, cohesion: 0.82 },
  { groups: 3, tokens: 700, fit: 0.45, cohesion: 0.73 },
  { groups: 0, tokens: 0, fit: 0.2, cohesion: 0 },
];
/** Cosines. Nouns of one plain type get a bonus. */
const LIKENESS = { toLeader: 0.84, type: 0.3, broadType: 0.08, toIdiom: 0.85, sameAsIdiom: 0.95 };
const MOST_LEADERS = 40;
/** Of a frame's known objects, for the open ones to follow them. */
const LEADING_SHARE = 0.4;
const MOSTLY = 0.75;
/** Of the verb, for a group to be a reading. */
const LEAST_SHARE = { group: 0.01, collocation: 0.006, withoutObject: 0.08 };
const LEAST_TOKENS = 3;
/** Without idioms. */
const MOST_READINGS = 22;

type Role = 'object' | 'oblique' | 'subject';

const roleOf = ({ slot, oblique }: Cell): Role =>
  slot === oblique ? 'oblique' : isSubject(slot) ? 'subject' : 'object';
/** Only cells of one kind are compared. */
const kindOf = (cell: Cell) => `${cell.family} ${roleOf(cell)}`;
const frameOf = ({ family, oblique }: Cell) => `${family} ${oblique}`;

function groupedBy(cells: Cell[], keyOf: (cell: Cell) => string): Cell[][] {
  const groups = new Map<string, Cell[]>();
  for (const cell of cells) {
    const key = keyOf(cell);
    if (!groups.get(key)?.push(cell)) groups.set(key, [cell]);
  }
  return [...groups.values()];
}

/** Ward's method on the commonest cells of one kind. Each of the others joins the nearest group. */
function broadGroups(cells: Cell[], vectorOf: VectorOf, limit: number): Cell[][] {
  const obliques = [...new Set(cells.map(({ oblique }) => oblique))];
  const weights = WEIGHTS[roleOf(cells[0])];
  const points = cells.map((cell): Point => {
    const noun = vectorOf(cell.word).subarray(0, BROAD.dimensions);
    const scale = weights.noun / (Math.sqrt(dot(noun, noun)) || 1);
    const vector = new Float32Array(noun.length + obliques.length);
    for (let d = 0; d < noun.length; d++) vector[d] = noun[d] * scale;
    vector[noun.length + obliques.indexOf(cell.oblique)] = weights.oblique;
    return { vector, weight: weightOf(cell) };
  });
  const centres = mergeByWard(points.slice(0, BROAD.cells), limit);
  const groups = centres.map(({ members }) => members.sort((a, b) => a - b).map((at) => cells[at]));
  for (let at = BROAD.cells; at < cells.length; at++) {
    const distances = centres.map(({ vector }) => squaredDistance(vector, points[at].vector));
    groups[distances.indexOf(Math.min(...distances))].push(cells[at]);
  }
  return groups;
}

/** Takes the strangers out of each group, and all out of one that is only a mixture. */
function cleaned(broad: Cell[][], vectorOf: VectorOf): Cell[][] {
  const objects = broad.filter(([cell]) => roleOf(cell) === 'object' && cell.oblique === '');
  const tokens = sum(objects.map(tokensIn));
  const { fit, cohesion } = RIGOURS.find(
    (rigour) => objects.length >= rigour.groups && tokens >= rigour.tokens,
  )!;
  return broad.flatMap((group) => {
    if (roleOf(group[0]) !== 'object') return [group];
    const centre = new Centre(group, vectorOf);
    const kept = group.filter((cell) => centre.fitOf(cell) >= fit);
    return kept.length > 0 && new Centre(kept, vectorOf).cohesion >= cohesion ? [kept] : [];
  });
}

/** Each of the commonest nouns leads a group, unless it is very like an earlier one. Rare nouns only follow. */
function aroundCollocates(cells: Cell[], vectorOf: VectorOf, hierarchy: Hierarchy | null): Cell[][] {
  const groups: { vector: Float32Array; type: PlainType | null; cells: Cell[] }[] = [];
  for (const cell of cells) {
    const [vector, type] = [vectorOf(cell.word), typeOfHead(hierarchy, cell.head)];
    const bonus = !type ? 0 : type.broad ? LIKENESS.broadType : LIKENESS.type;
    const likeness = groups.map((group) => dot(group.vector, vector) + (group.type === type ? bonus : 0));
    const best = Math.max(...likeness);
    if (best >= LIKENESS.toLeader) groups[likeness.indexOf(best)].cells.push(cell);
    else if (groups.length < MOST_LEADERS) groups.push({ vector, type, cells: [cell] });
  }
  return groups.map((group) => group.cells);
}

/** A bound noun is an idiom, unless it is like the nouns of a group. Gives the group that it is in. */
function placeBound(cells: Cell[], groups: Cell[][], vectorOf: VectorOf): Cell[] {
  const [first] = cells;
  const kin = groups.filter(([cell]) => cell.family === first.family && cell.slot === first.slot);
  const likeness = kin.map((group) => new Centre(group, vectorOf).likenessTo(first));
  const best = Math.max(...likeness);
  const nearest = kin[likeness.indexOf(best)];
  // "Place" is like other places, but far commoner with "take" than all of them.
  const joins =
    best >= LIKENESS.sameAsIdiom || (best >= LIKENESS.toIdiom && tokensIn(cells) <= tokensIn(nearest));
  const home = joins ? nearest : groups[groups.push([]) - 1];
  home.push(...cells);
  return home;
}

/** Heads that say nothing, such as "it", go where most known heads of their frame went. `known` are those. */
function placeOpen(cells: Cell[], groups: Cell[][], known: Cell[]): void {
  if (known.length === 0) return void groups.push(cells);
  const inFrame = new Set(known);
  const tokens = new Map<Cell[], number>();
  for (const group of groups)
    for (const cell of group) if (inFrame.has(cell)) addTo(tokens, group, cell.tokens);
  const home = largestFirst(tokens).at(0);
  const least = roleOf(cells[0]) === 'object' ? LEADING_SHARE : 0;
  if (home && home[1] >= least * tokensIn(known)) home[0].push(...cells);
}

/** Groups a verb's cells into readings, the largest first. A cell that is in none is another use. */
export function draftReadings(cells: Cell[], vectorOf: VectorOf, hierarchy: Hierarchy | null): Cell[][] {
  const total = tokensIn(cells);
  const known = new Set(cells.filter(({ word }) => vectorOf(word).some((value) => value !== 0)));
  const free = [...known].filter(({ isBound }) => !isBound);
  const limit = LIMIT.least + LIMIT.factor * sum(cells.map(weightOf)) ** LIMIT.power;
  const broad = groupedBy(free, kindOf).flatMap((alike) => broadGroups(alike, vectorOf, limit));
  const groups = cleaned(broad, vectorOf);

  const placed = new Set(groups.flat());
  const collocations = groupedBy(
    free.filter((cell) => !placed.has(cell)),
    kindOf,
  )
    .flatMap((left) => aroundCollocates(left, vectorOf, hierarchy))
    .filter((group) => tokensIn(group) >= Math.max(LEAST_IDIOM_TOKENS, LEAST_SHARE.collocation * total));
  groups.push(...collocations);
  const bound = groupedBy(
    cells.filter(({ isBound }) => isBound),
    ({ slot, head }) => `${slot} ${head}`,
  );
  const idioms = bound.map((its) => placeBound(its, groups, vectorOf));

  const byFrame = new Map(groupedBy([...known], frameOf).map((its) => [frameOf(its[0]), its]));
  for (const open of groupedBy(
    cells.filter((cell) => !known.has(cell) && !cell.isBound),
    frameOf,
  ))
    placeOpen(open, groups, byFrame.get(frameOf(open[0])) ?? []);

  const isTransitive = tokensIn(cells.filter((cell) => roleOf(cell) === 'object')) > total * MOSTLY;
  function leastFor(group: Cell[]): number {
    if (collocations.includes(group) || idioms.includes(group)) return 0;
    // Where a verb seldom lacks its object, it is mostly the parser that lost it.
    const isSuspect = isTransitive && roleOf(group[0]) === 'subject' && group[0].family === group[0].slot;
    return Math.max(LEAST_TOKENS, total * LEAST_SHARE[isSuspect ? 'withoutObject' : 'group']);
  }
  return groups
    .map((group) => ({ group, tokens: tokensIn(group) }))
    .sort((a, b) => b.tokens - a.tokens)
    .filter(({ group, tokens }, rank) => rank === 0 || tokens >= leastFor(group))
    .filter(({ group }, rank) => rank < MOST_READINGS || idioms.includes(group))
    .map(({ group }) => group.sort((a, b) => b.tokens - a.tokens));
}
