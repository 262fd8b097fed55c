import { sum } from '../corpus/totals.ts';
import type { Walk } from '../model/walk.ts';
import { FEWEST_BRANCHES, splitBranches } from './branches.ts';
import { flowDown, pathTo } from './flow-down.ts';
import { isConcept, type Item, parentsOf, withAncestors } from './items.ts';
import { type Key, type Masses, massesOf } from './keys.ts';
import type { Takes } from './mixture.ts';
import type { Preference } from './preference.ts';

const ROOT = '0';
const OPEN_WORDS = 20;

/** A row that the user has changed: shut, open, or open with so many branches. */
export type Opening = [id: string, state: boolean | number];

/** A row of the tree of one slot, or of several side by side. */
export interface TreeNode {
  id: string;
  parentId: string;
  depth: number;
  /** Null for what remains of the parent beside the rows shown. */
  key: Key | null;
  /** The concepts folded away above it. */
  via: number[];
  /** [slot] What is counted in this row. The children add up to it. */
  masses: Masses[];
  /** For a remainder, how many branches it stands for. */
  hidden: number;
  /** Null while it is shut. */
  children: TreeNode[] | null;
}

/** What opens unasked: the way to the landmarks, and then by urgency, until there are about so many rows. */
export interface Unfolding {
  landmarks: Item[];
  rows: number;
  opens: (concept: Item, masses: Masses[]) => boolean;
  urgency: (concept: Item, masses: Masses[]) => number;
}

function rootOf(slots: number): TreeNode {
  const masses = Array.from({ length: slots }, () => ({ p: 1, q: 1 }));
  return { id: ROOT, parentId: '', depth: -1, key: 0, via: [], masses, hidden: 0, children: null };
}

function childOf(parent: TreeNode, key: Key | null, masses: Masses[], via: number[] = []): TreeNode {
  const id = parent.id + (typeof key === 'string' ? `:${key}` : `/${key ?? 'rest'}`);
  return { id, parentId: parent.id, depth: parent.depth + 1, key, via, masses, hidden: 0, children: null };
}

function withRemainder(parent: TreeNode, shown: TreeNode[], hidden: number): TreeNode[] {
  const left = (slot: number, walk: keyof Masses) =>
    Math.max(parent.masses[slot][walk] - sum(shown.map(({ masses }) => masses[slot][walk])), 0);
  const masses = parent.masses.map((_, slot) => ({ p: left(slot, 'p'), q: left(slot, 'q') }));
  return [...shown, { ...childOf(parent, null, masses), hidden }];
}

/** Slots of words give a tree of one level. `choose` takes as many as are asked for, and says how many it leaves. */
export function wordTree(
  slots: Takes[],
  openings: Opening[],
  choose: (count: number) => { keys: Key[]; hidden: number | null },
): TreeNode[] {
  const asked = new Map(openings).get(ROOT);
  const { keys, hidden } = choose(typeof asked === 'number' ? asked : OPEN_WORDS);
  const root = rootOf(slots.length);
  const shown = keys.map((key) =>
    childOf(
      root,
      key,
      slots.map((takes) => massesOf(takes, key)),
    ),
  );
  return hidden === null ? shown : withRemainder(root, shown, hidden);
}

/** The top rows of the tree of some slots with one hierarchy. */
export function conceptTree(
  slots: Preference[],
  { landmarks, rows, opens, urgency }: Unfolding,
  openings: Opening[],
): TreeNode[] {
  const { hierarchy } = slots[0];
  const conceptOf = ({ key }: TreeNode) =>
    typeof key === 'number' && isConcept(hierarchy, key) ? key : null;
  const toLandmarks = withAncestors(
    hierarchy,
    landmarks.flatMap((mark) => parentsOf(hierarchy, mark)),
  );

  const root = rootOf(slots.length);
  const waiting = [{ node: root, concept: 0, leads: true, urgency: 0 }];
  for (let next = waiting.pop(), count = 0; next && (next.leads || count < rows); next = waiting.pop()) {
    next.node.children = branchesOf(slots, next.node, next.concept, landmarks, FEWEST_BRANCHES.unasked);
    count += next.node.children.length;
    for (const node of next.node.children) {
      const concept = conceptOf(node);
      if (concept === null) continue;
      const leads = toLandmarks.has(concept);
      if (leads || opens(concept, node.masses))
        waiting.push({ node, concept, leads, urgency: urgency(concept, node.masses) });
    }
    waiting.sort((a, b) => Number(a.leads) - Number(b.leads) || a.urgency - b.urgency);
  }

  const asked = new Map(openings);
  function applyOpenings(node: TreeNode): void {
    const [state, concept, before] = [asked.get(node.id), conceptOf(node), node.children];
    if (state === false) node.children = null;
    else if (state && concept !== null) {
      const opened = branchesOf(
        slots,
        node,
        concept,
        landmarks,
        state === true ? FEWEST_BRANCHES.asked : state,
      );
      // What is already open among them stays so.
      node.children = opened.map(
        (child) => before?.find(({ id, children }) => children && id === child.id) ?? child,
      );
    }
    node.children?.forEach(applyOpenings);
  }
  applyOpenings(root);
  return root.children ?? [];
}

function mean(x: Walk, y: Walk): Walk {
  return {
    reach: (node) => (x.reach(node) + y.reach(node)) / 2,
    flow: (edge) => (x.flow(edge) + y.flow(edge)) / 2,
  };
}

/** The mean of two slots decides where to cut. Each slot's own walk then says how much goes where. */
function branchesOf(slots: Preference[], parent: TreeNode, concept: Item, landmarks: Item[], fewest: number) {
  const guide = slots.reduce((a, b) => ({ ...a, p: mean(a.p, b.p), q: mean(a.q, b.q) }));
  const { shown, hidden } = splitBranches(guide, concept, landmarks, fewest);
  const ends = new Set([...shown, ...hidden].map(({ item }) => item));
  const passes = (item: Item) => isConcept(guide.hierarchy, item) && !ends.has(item);
  const bySlot = slots.map((slot) => {
    const met = slot === guide ? shown : flowDown(slot, concept, passes);
    return new Map(met.map((branch) => [branch.item, branch]));
  });
  const children = shown.map((branch) => {
    const masses = parent.masses.map(({ p, q }, slot) => {
      const own = bySlot[slot].get(branch.item)!;
      return { p: p * own.p, q: q * own.q };
    });
    return childOf(parent, branch.item, masses, pathTo(branch));
  });
  return hidden.length > 0 ? withRemainder(parent, children, hidden.length) : children;
}

/** Each row before those under it, siblings in the order given, and a remainder last. */
export function readingOrder<Row>(
  nodes: TreeNode[],
  rowOf: (node: TreeNode) => Row,
  compare: (a: Row, b: Row) => number,
): Row[] {
  return nodes
    .map((node) => ({ node, row: rowOf(node) }))
    .sort((a, b) => Number(a.node.key === null) - Number(b.node.key === null) || compare(a.row, b.row))
    .flatMap(({ node, row }) => [row, ...readingOrder(node.children ?? [], rowOf, compare)]);
}
