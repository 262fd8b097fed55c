// docs/words.md describes the steps, and docs/benchmarks.md how the numbers were chosen.
import { groupedBy } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import type { Trained } from '../scope.ts';
import { broadGroups, type VerbSpread } from './broad-groups.ts';
import { type Cell, LEAST_IDIOM_TOKENS, roleOf, tokensIn } from './cells.ts';
import { homeOfBound, withCollocations } from './expressions.ts';
import { vectorsOf } from './noun-vectors.ts';
import { hasComplement, usageOf } from './shapes.ts';
import { isKnown } from './vectors.ts';

/** Of the verb, for a group to be a reading. Parsers often lose an object, or take the next clause for a complement. */
const LEAST_SHARE = { usual: 0.01, objectAndClause: 0.025, bare: 0.04, bareOfTransitive: 0.08 };
const LEAST_TOKENS = 3;
const MOSTLY = 0.75;
/** Collocations are sought where a family has so many objects, or in a small corpus this share of all tokens. */
const FOR_COLLOCATIONS = { tokens: 700, share: 0.004 };
/** Of a frame's known objects, for the open ones to follow them. */
const LEADING_SHARE = 0.75;

interface Verb extends VerbSpread {
  isTransitive: boolean;
}

function verbOf(cells: Cell[]): Verb {
  const tokens = tokensIn(cells);
  const frames = groupedBy(cells, ({ family, oblique }) => `${family} ${oblique}`);
  return {
    tokens,
    frameEntropy: -sum(frames.map((its) => tokensIn(its) / tokens).map((share) => share * Math.log(share))),
    isTransitive: tokensIn(cells.filter((cell) => roleOf(cell) === 'object')) > tokens * MOSTLY,
  };
}

function leastShareOf(cell: Cell, { isTransitive }: Verb): number {
  if (cell.family.endsWith('obj:s')) return LEAST_SHARE.objectAndClause;
  if (roleOf(cell) !== 'subject' || hasComplement(cell.family)) return LEAST_SHARE.usual;
  return isTransitive ? LEAST_SHARE.bareOfTransitive : LEAST_SHARE.bare;
}

/** Heads that say nothing, such as "it", go where most known heads of their frame went. */
function placeOpen(open: Cell[], groups: Cell[][], known: Cell[]): void {
  const inFrame = (cells: Cell[]) => tokensIn(cells.filter(({ oblique }) => oblique === open[0].oblique));
  if (inFrame(known) === 0) return void groups.push(open);
  const tokens = groups.map(inFrame);
  const most = Math.max(0, ...tokens);
  const least = roleOf(open[0]) === 'object' ? LEADING_SHARE * inFrame(known) : 0;
  if (most > least) groups[tokens.indexOf(most)].push(...open);
}

/** The groups of cells that have one family and role, each with the tokens that it needs to be a reading. */
function groupsOfKind(run: Trained, cells: Cell[], verb: Verb): { group: Cell[]; least: number }[] {
  const role = roleOf(cells[0]);
  const share = leastShareOf(cells[0], verb);
  const least = Math.max(LEAST_TOKENS, share * verb.tokens);
  // Before a clause, subjects seldom tell senses apart.
  if (role === 'subject' && hasComplement(cells[0].family)) return [{ group: cells, least }];

  const vectorOf = vectorsOf(run);
  const nounOf = ({ word }: Cell) => vectorOf(word);
  const isOpen = (cell: Cell) => !cell.isBound && !isKnown(nounOf(cell));
  const known = cells.filter((cell) => !isOpen(cell));
  const free = known.filter(({ isBound }) => !isBound);
  const broad = free.length > 0 ? broadGroups(run, free, verb, share) : [];
  const usage = usageOf(run.tuples);
  const isCommon =
    tokensIn(cells) >= Math.min(FOR_COLLOCATIONS.tokens, FOR_COLLOCATIONS.share * usage.tokens);
  const { groups, collocations: expressions } =
    role === 'object' && isCommon
      ? withCollocations(broad, nounOf, verb.tokens, usage.wordTokens)
      : { groups: broad, collocations: [] };
  groups.push(...expressions);

  const bound = known.filter(({ isBound }) => isBound);
  for (const its of groupedBy(bound, ({ slot, head }) => `${slot} ${head}`)) {
    const home = homeOfBound(its, groups, nounOf, run.model.prior?.hierarchy ?? null);
    if (home) home.push(...its);
    else for (const list of [groups, expressions]) list.push(its);
  }
  for (const open of groupedBy(cells.filter(isOpen), ({ oblique }) => oblique))
    placeOpen(open, groups, known);
  return groups.map((group) => ({ group, least: expressions.includes(group) ? LEAST_IDIOM_TOKENS : least }));
}

/** Groups a verb's cells, the commonest first, into readings, the largest first. A cell that is in none is another use. */
export function draftReadings(run: Trained, cells: Cell[]): Cell[][] {
  const verb = verbOf(cells);
  return groupedBy(cells, (cell) => `${cell.family} ${roleOf(cell)}`)
    .flatMap((kind) => groupsOfKind(run, kind, verb))
    .map((each) => ({ ...each, tokens: tokensIn(each.group) }))
    .sort((a, b) => b.tokens - a.tokens)
    .filter(({ tokens, least }, rank) => rank === 0 || tokens >= least)
    .map(({ group }) => group.sort((a, b) => b.tokens - a.tokens));
}
