import { isChainLink } from './branches.ts';
import { foldSlight } from './fold-slight.ts';
import { edgesFrom, edgesInto, isConcept, type Item, nameOf, parentsOf } from './items.ts';
import { massesOf, namedKey } from './keys.ts';
import type { Takes } from './mixture.ts';
import type { Preference } from './preference.ts';
import { type Scoring, supportedScore } from './ranking.ts';
import { rankWords } from './slot-words.ts';
import { skewOf, topConcepts } from './top-concepts.ts';
import type { TreeRow } from './tree-rows.ts';
import { conceptTree, type Opening, readingOrder, type TreeNode, type Unfolding, wordTree } from './tree.ts';

const OPEN_ROWS = 22;
const LEAST_HEADS = 2.5;
/** A row with less probability stays shut until the user opens it. */
const LEAST_OPEN_MASS = 0.03;

/**
 * The rows of one slot's tree. Which concepts there are does not depend on the score. With the slot's count of
 * `observed` heads, rows that rest on a token or two are folded away.
 */
export function preferenceTree(
  takes: Takes,
  scoring: Scoring,
  openings: Opening[] = [],
  observed: number | null = null,
): TreeRow[] {
  const top = 'words' in takes ? [] : (takes.top ?? topConcepts(takes));
  function rowOf({ key, masses: [{ p, q }], via, hidden, children, ...place }: TreeNode): TreeRow {
    if (typeof key !== 'number')
      return { kind: 'remainder', ...place, p, q, score: supportedScore(scoring, p, q), hidden };
    const total = massesOf(takes, key);
    const named = namedKey(takes, key);
    const row = { ...place, ...named, item: key, key: named.name, p, q, total, top: top.includes(key) };
    const below =
      'words' in takes ? { via: [], parents: [], source: 'own' as const } : inHierarchy(takes, key, via);
    return { ...row, ...below, score: supportedScore(scoring, total.p, total.q), open: children !== null };
  }
  if (!('words' in takes)) {
    const all = conceptTree([takes], unfolding(takes, top), openings);
    const nodes = observed ? foldSlight(all, LEAST_HEADS / observed, new Map(openings)) : all;
    return readingOrder(nodes, rowOf, (a, b) => (b.score ?? -1) - (a.score ?? -1) || b.p - a.p);
  }
  return wordTree([takes], openings, (count) => {
    const keys = rankWords(takes, scoring, count).map(({ item }) => item);
    return { keys, hidden: takes.p.filter((p) => p > 0).length - keys.length || null };
  }).map(rowOf);
}

/** After the top concepts, the most preferred rows that the slot's own model refines. */
function unfolding(preference: Preference, landmarks: Item[]): Unfolding {
  const { hierarchy, kept } = preference;
  return {
    landmarks,
    rows: OPEN_ROWS,
    opens: (concept, [{ p }]) =>
      p >= LEAST_OPEN_MASS && edgesFrom(hierarchy, concept).some((edge) => kept.has(edge)),
    urgency: (concept) => skewOf(preference, concept),
  };
}

function inHierarchy(preference: Preference, item: Item, via: number[]) {
  const { hierarchy, kept } = preference;
  const hasKept = (edges: number[]) => edges.some((edge) => kept.has(edge));
  // A row also stands for the single-child chain above it.
  const chain = via.slice(via.map((concept) => isChainLink(preference, concept)).lastIndexOf(false) + 1);
  const isEstimated = [...chain, item].some((link) => hasKept(edgesInto(hierarchy, link)));
  const ownSource = hasKept(edgesFrom(hierarchy, item)) || !isConcept(hierarchy, item) ? 'own' : 'end';
  return {
    key: isConcept(hierarchy, item) ? hierarchy.conceptIds[item] : nameOf(hierarchy, item),
    via: via.map((concept) => nameOf(hierarchy, concept)),
    parents: parentsOf(hierarchy, item).map((parent) => nameOf(hierarchy, parent)),
    source: isEstimated ? ownSource : 'prior',
  } as const;
}
