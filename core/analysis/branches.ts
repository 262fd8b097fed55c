import { addTo } from '../base/tally.ts';
import { type Branch, flowDown } from './flow-down.ts';
import { edgesFrom, edgesInto, isConcept, type Item, itemAtEnd, withAncestors } from './items.ts';
import { massOf, type Preference } from './preference.ts';
import { BROAD_PRIOR, NEARLY_ALL } from './top-concepts.ts';

/** Items with less mass, in the slot and a priori, are too small to be telling. */
const LEAST_MASS = 0.006;
/** What a branch must add to the divergence to be telling, in bits for each head of the slot. */
const LEAST_GAIN = 0.008;
const MOST_TELLING = 6;
/** A branch with this share of its parent is shown even if it is ordinary or avoided, and is kept in one piece. */
const HEAVY_SHARE = 0.15;
/** So is one with this share of the whole slot. */
const HEAVY_MASS = 0.025;
/** A concept that hands this much on to one child says nothing of its own. */
const CHAIN = { p: 0.92, q: 0.75 };

/**
 * Cuts the hierarchy below a concept into branches, so that every walk takes exactly one. The first
 * `telling` of them, at any depth, say most about how the slot differs from the a-priori model; the rest
 * follow by probability. No landmark is folded away, so opening branch after branch leads to each.
 */
function branchesOf(preference: Preference, parent: number, landmarks: number[]) {
  const { hierarchy, p, q } = preference;
  const isWeighty = (item: Item) => [p, q].some((walk) => massOf(hierarchy, walk, item) >= LEAST_MASS);
  const below = flowDown(preference, parent, (item) => isConcept(hierarchy, item) && isWeighty(item)).filter(
    ({ item, from }) => isWeighty(item) && (isConcept(hierarchy, item) || !from),
  );
  const isHeavy = (branch: Branch) =>
    Math.max(branch.p, branch.q) >= HEAVY_SHARE || branch.p * p.reach(parent) >= HEAVY_MASS;

  const ahead = landmarks.filter((mark) => mark !== parent && withAncestors(hierarchy, [mark]).has(parent));
  const toLandmarks = withAncestors(hierarchy, ahead);
  const keptWhole = [...ahead, ...below.filter(isHeavy).map(({ item }) => item)];
  const idle = new Set([
    ...keptWhole.flatMap((item) => splittersOf(preference, item)),
    // Such as PHYSICAL ENTITY, which would only push all else down a level.
    ...[...toLandmarks].filter((item) => p.reach(item) >= NEARLY_ALL && q.reach(item) >= BROAD_PRIOR),
  ]);
  const isIdle = (item: Item) =>
    !landmarks.includes(item) && (idle.has(item) || isChainLink(preference, item));

  const candidates = below.filter(({ item }) => !isIdle(item));
  const lineages = new Map(candidates.map(({ item }) => [item, withAncestors(hierarchy, [item])]));
  const lineage = (item: Item) => lineages.get(item)!;
  const picks = pickTelling(
    candidates.filter(({ item }) => !ahead.some((mark) => mark !== item && lineage(item).has(mark))),
    (a, b) => lineage(a).has(b) || lineage(b).has(a),
    LEAST_GAIN / p.reach(parent),
  );

  const abovePicks = withAncestors(hierarchy, picks);
  const folds = (item: Item) => !picks.includes(item) && (abovePicks.has(item) || isIdle(item));
  const branches = flowDown(preference, parent, folds)
    .filter(({ item }) => !folds(item))
    .sort((a, b) => b.p - a.p);
  const isTelling = (branch: Branch) =>
    isHeavy(branch) || picks.includes(branch.item) || toLandmarks.has(branch.item);
  const telling = branches.filter(isTelling);
  return {
    branches: [...telling, ...branches.filter((branch) => !isTelling(branch))],
    telling: telling.length,
  };
}

/** How many branches a row shows at least: when it opens by itself, and when the user opens it. */
export const FEWEST_BRANCHES = { unasked: 2, asked: 5 };

/** The telling branches, or at least `fewest`, and the rest. */
export function splitBranches(preference: Preference, parent: number, landmarks: number[], fewest: number) {
  const { branches, telling } = branchesOf(preference, parent, landmarks);
  const wanted = Math.max(telling, fewest);
  // A remainder of one would take the same room as the branch itself.
  const end = branches.length === wanted + 1 ? wanted + 1 : wanted;
  return { shown: branches.slice(0, end), hidden: branches.slice(end) };
}

export function isChainLink({ hierarchy, p, q }: Preference, item: Item): boolean {
  return edgesFrom(hierarchy, item).some(
    (edge) =>
      isConcept(hierarchy, itemAtEnd(hierarchy, edge)) &&
      q.flow(edge) >= q.reach(item) * CHAIN.q &&
      p.flow(edge) >= p.reach(item) * CHAIN.p,
  );
}

/** The concepts that only some of an item's walks come through: ORGANISM and CAUSAL AGENT for PERSON. */
function splittersOf({ hierarchy, q }: Preference, item: Item): Item[] {
  if (edgesInto(hierarchy, item).length < 2) return [];
  const shares = new Map([[item, 1]]);
  // From below: a concept's share is whole once its children have handed theirs up.
  for (const below of [...withAncestors(hierarchy, [item])].sort((a, b) => b - a)) {
    for (const edge of edgesInto(hierarchy, below)) {
      const weight = q.flow(edge) / massOf(hierarchy, q, below) || 0;
      addTo(shares, hierarchy.edgeParent[edge], weight * (shares.get(below) ?? 0));
    }
  }
  return [...shares].filter(([, share]) => share < 1 - 1e-9).map(([above]) => above);
}

/** Splits off one item after another, each time the one that adds most to the divergence of p from q. */
function pickTelling(
  candidates: Branch[],
  related: (a: Item, b: Item) => boolean,
  leastGain: number,
): Item[] {
  const divergence = (p: number, q: number) => (p > 0 && q > 1e-12 ? p * Math.log2(p / q) : 0);
  const rest = { p: 1, q: 1 };
  const gainOf = ({ p, q }: Branch) =>
    divergence(p, q) + divergence(rest.p - p, rest.q - q) - divergence(rest.p, rest.q);

  const picks: Item[] = [];
  while (picks.length < MOST_TELLING && candidates.length > 0) {
    const best = candidates.reduce((a, b) => (gainOf(b) > gainOf(a) ? b : a));
    if (gainOf(best) < leastGain) break;
    picks.push(best.item);
    rest.p -= best.p;
    rest.q -= best.q;
    candidates = candidates.filter(({ item }) => !related(item, best.item));
  }
  return picks;
}
