import type { Trained } from '../scope.ts';
import { type Cell, roleOf, tokensIn } from './cells.ts';
import { alikeGroups, centreOf, MOST_LEADERS, weightOf } from './groups.ts';
import { traitsOf } from './traits.ts';
import { dot } from './vectors.ts';

/** How alike groups must be to merge in a usual verb, and how far that gives way to `FINER`. */
const LEAST_LIKENESS = {
  object: { usual: 0.46, give: 1 },
  oblique: { usual: 0.74, give: 0.6 },
  subject: { usual: 0.09, give: 0.3 },
};
const USUAL = { tokens: 500, share: 0.05, frameEntropy: 0.9 };
/** More tokens bear finer groups, a small group needs more reason to stand apart, and frames that differ much say enough. */
const FINER = { tokens: 0.1, share: 0.07, frameEntropy: -0.1 };
/** A cell that is so much less like every group is in none. */
const SLACK = 0.4;
/** So much of a group's likeness to itself counts against it, or the tightest would draw in all strangers. */
const HANDICAP = 0.35;

export interface VerbSpread {
  tokens: number;
  /** Of its core frames, in nats. */
  frameEntropy: number;
}

/**
 * Groups cells of one family and role, the commonest first. The commonest merge by their traits, and then each cell
 * joins the group that it is most like. A group with less than `leastShare` of the verb is given up.
 */
export function broadGroups(run: Trained, cells: Cell[], verb: VerbSpread, leastShare: number): Cell[][] {
  const role = roleOf(cells[0]);
  const traits = traitsOf(run, cells);
  const placeOf = (cell: Cell) => traits.get(cell)!;
  const leaders = cells.slice(0, MOST_LEADERS);
  const tokens = tokensIn(cells);
  const sharePerWeight = tokens / verb.tokens / weightOf(leaders);
  const { usual, give } = LEAST_LIKENESS[role];
  const least =
    usual +
    give * FINER.tokens * Math.log(tokens / USUAL.tokens) +
    give * FINER.frameEntropy * (verb.frameEntropy - USUAL.frameEntropy);
  const leastFor = (weight: number) =>
    least + give * FINER.share * Math.log((weight * sharePerWeight) / USUAL.share);

  const groups = alikeGroups(leaders, placeOf, leastFor)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .filter((seeds, rank) => rank === 0 || weightOf(seeds) * sharePerWeight >= leastShare)
    .map((seeds) => {
      const centre = centreOf(seeds, placeOf);
      const obliques = new Set(seeds.map(({ oblique }) => oblique));
      return { centre, obliques, handicap: HANDICAP * dot(centre, centre), members: [] as Cell[] };
    });
  for (const cell of cells) {
    let [home, best]: [Cell[] | null, number] = [null, -Infinity];
    for (const { centre, obliques, handicap, members } of groups) {
      if (role === 'oblique' && !obliques.has(cell.oblique)) continue;
      const likeness = dot(centre, placeOf(cell));
      if (likeness >= least - SLACK && likeness - handicap > best)
        [home, best] = [members, likeness - handicap];
    }
    home?.push(cell);
  }
  return groups.map(({ members }) => members).filter((members) => members.length > 0);
}
