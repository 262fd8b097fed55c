import { FEWEST_BRANCHES, isChainLink, splitBranches } from './branches.ts';
import { type Branch, pathTo } from './flow-down.ts';
import { edgesFrom, edgesInto, glossOf, isConcept, nameOf, parentsOf, withAncestors } from './items.ts';
import { massOf, type Preference } from './preference.ts';
import { type Scoring, supportedScore } from './ranking.ts';
import { skewOf, topConcepts } from './top-concepts.ts';
import type { TreeRow } from './tree-rows.ts';

const OPEN_ROWS = 25;
/** A row with less probability stays shut until the user opens it. */
const LEAST_OPEN_MASS = 0.03;

/** A row that the user has changed: shut, open, or open with so many branches. */
export type Opening = [id: string, state: boolean | number];

interface Node extends Branch {
  id: string;
  shown?: Node[];
  hidden?: Branch[];
}

/** The rows of a preference's tree, in reading order. Which rows there are does not depend on the score. */
export function preferenceTree(
  preference: Preference,
  scoring: Scoring,
  openings: Opening[] = [],
): TreeRow[] {
  const top = preference.top ?? topConcepts(preference);
  const root: Node = { id: '0', item: 0, p: 1, q: 1 };
  openByDefault(preference, top, root);
  applyOpenings(preference, top, root, new Map(openings));

  const rowsBelow = (parent: Node, depth: number): TreeRow[] => {
    const { shown = [], hidden = [] } = parent;
    const place = { parentId: parent.id, depth };
    const rows = shown
      .map((node) => ({
        node,
        row: { ...place, ...describe(preference, scoring, node), top: top.includes(node.item) },
      }))
      .sort((a, b) => (b.row.score ?? -1) - (a.row.score ?? -1) || b.row.p - a.row.p)
      .flatMap(({ node, row }) => [row, ...rowsBelow(node, depth + 1)]);
    if (hidden.length === 0) return rows;
    const p = parent.p * hidden.reduce((sum, branch) => sum + branch.p, 0);
    const q = parent.q * hidden.reduce((sum, branch) => sum + branch.q, 0);
    const rest = { id: `${parent.id}/rest`, p, q, score: supportedScore(scoring, p, q) };
    return [...rows, { kind: 'remainder', ...place, ...rest, hidden: hidden.length, shown: shown.length }];
  };
  return rowsBelow(root, 0);
}

/** Shows a node's first branches, and keeps what is already open among them. */
function open(preference: Preference, top: number[], node: Node, fewest: number): Node[] {
  const { shown, hidden } = splitBranches(preference, node.item, top, fewest);
  node.hidden = hidden;
  node.shown = shown.map(
    (branch, index) =>
      node.shown?.[index] ?? {
        ...branch,
        id: `${node.id}/${branch.item}`,
        p: node.p * branch.p,
        q: node.q * branch.q,
      },
  );
  return node.shown;
}

/** Opens the way to the top concepts, and then the most preferred rows that the slot's own model refines. */
function openByDefault(preference: Preference, top: number[], root: Node): void {
  const { hierarchy, kept } = preference;
  const aboveTop = withAncestors(hierarchy, top);
  const leadsToTop = ({ item }: Node) => aboveTop.has(item) && !top.includes(item);
  const isRefined = ({ item, p }: Node) =>
    p >= LEAST_OPEN_MASS && edgesFrom(hierarchy, item).some((edge) => kept.has(edge));
  const urgency = (node: Node) => skewOf(preference, node.item);

  const waiting = [root];
  let rows = 0;
  for (let node = waiting.pop(); node && (rows < OPEN_ROWS - 3 || leadsToTop(node)); node = waiting.pop()) {
    const shown = open(preference, top, node, FEWEST_BRANCHES.unasked);
    rows += shown.length + (node.hidden?.length ? 1 : 0);
    waiting.push(...shown.filter((child) => leadsToTop(child) || isRefined(child)));
    waiting.sort((a, b) => Number(leadsToTop(a)) - Number(leadsToTop(b)) || urgency(a) - urgency(b));
  }
}

function applyOpenings(
  preference: Preference,
  top: number[],
  node: Node,
  openings: Map<string, boolean | number>,
): void {
  const state = openings.get(node.id);
  if (state === false) node.shown = node.hidden = undefined;
  else if (state && isConcept(preference.hierarchy, node.item)) {
    open(preference, top, node, state === true ? FEWEST_BRANCHES.asked : state);
  }
  for (const child of node.shown ?? []) applyOpenings(preference, top, child, openings);
}

function describe(preference: Preference, scoring: Scoring, node: Node) {
  const { hierarchy, kept } = preference;
  const { id, item, p, q, shown } = node;
  const via = pathTo(node);
  const total = { p: massOf(hierarchy, preference.p, item), q: massOf(hierarchy, preference.q, item) };
  const hasKept = (edges: number[]) => edges.some((edge) => kept.has(edge));
  // A row also stands for the single-child chain above it.
  const chain = via.slice(via.map((concept) => isChainLink(preference, concept)).lastIndexOf(false) + 1);
  const isEstimated = [...chain, item].some((link) => hasKept(edgesInto(hierarchy, link)));
  const ownSource = hasKept(edgesFrom(hierarchy, item)) || !isConcept(hierarchy, item) ? 'own' : 'end';
  return {
    kind: isConcept(hierarchy, item) ? 'concept' : 'word',
    id,
    item,
    p,
    q,
    total,
    score: supportedScore(scoring, total.p, total.q),
    name: nameOf(hierarchy, item),
    key: isConcept(hierarchy, item) ? hierarchy.conceptIds[item] : nameOf(hierarchy, item),
    gloss: glossOf(hierarchy, item),
    via: via.map((concept) => nameOf(hierarchy, concept)),
    parents: parentsOf(hierarchy, item).map((parent) => nameOf(hierarchy, parent)),
    source: isEstimated ? ownSource : 'prior',
    open: shown !== undefined,
  } as const;
}
