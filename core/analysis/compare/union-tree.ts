import type { Walk } from '../../model/walk.ts';
import { FEWEST_BRANCHES, splitBranches } from '../branches.ts';
import { flowDown, pathTo } from '../flow-down.ts';
import { highest } from '../highest.ts';
import { isConcept, type Item, nameOf, parentsOf, withAncestors } from '../items.ts';
import type { Opening } from '../preference-tree.ts';
import type { Preference } from '../preference.ts';
import type { Key } from './keys.ts';
import { levelBetween, type SlotMix } from './slot-mix.ts';

const OPEN_ROWS = 20;
/** A row with less probability on both sides stays shut until the user opens it. */
const LEAST_OPEN_MASS = 0.15;
const ROOT = '0';

/** The probability that is counted in a row, on either side and in either a-priori model. */
export interface Amounts {
  a: number;
  b: number;
  priorA: number;
  priorB: number;
}

export interface UnionNode extends Amounts {
  id: string;
  /** Null for what remains of the parent beside the rows shown. */
  key: Key | null;
  /** The concepts folded away above it, and its number of parents in the hierarchy. */
  via: string[];
  parentCount: number;
  /** For a remainder, how many branches it stands for. */
  hidden: number;
  /** Null while it is shut. The children add up to it. */
  children: UnionNode[] | null;
}

const WHOLE: Amounts = { a: 1, b: 1, priorA: 1, priorB: 1 };
const PLAIN = { via: [], parentCount: 1, hidden: 0, children: null };

/** One tree for two slots, opened down to each of the landmarks. Slots of words give a flat list. */
export function unionTree(a: SlotMix, b: SlotMix, landmarks: Key[], openings: Opening[]): UnionNode[] {
  const asked = new Map(openings);
  if (!a.preference || !b.preference || levelBetween(a, b) === 'words') {
    return wordList(a, b, landmarks, Number(asked.get(ROOT) ?? OPEN_ROWS));
  }
  const sides = [a.preference, b.preference];
  const { hierarchy } = a.preference;
  const marks = landmarks.filter((key) => typeof key === 'number');
  const aboveMarks = withAncestors(
    hierarchy,
    marks.flatMap((mark) => parentsOf(hierarchy, mark)),
  );
  const root: UnionNode = { ...WHOLE, ...PLAIN, id: ROOT, key: 0 };
  const leadsToMark = ({ key }: UnionNode) => typeof key === 'number' && aboveMarks.has(key);
  const urgency = (node: UnionNode) => Number(leadsToMark(node)) + Math.max(node.a, node.b);

  let rows = 0;
  for (const waiting = [root]; waiting.length > 0; waiting.sort((x, y) => urgency(x) - urgency(y))) {
    const node = waiting.pop()!;
    if (node !== root && !leadsToMark(node) && (rows >= OPEN_ROWS - 3 || urgency(node) < LEAST_OPEN_MASS))
      break;
    node.children = childrenOf(sides, node, marks, FEWEST_BRANCHES.unasked);
    rows += node.children?.length ?? 0;
    waiting.push(...(node.children ?? []));
  }

  function applyOpenings(node: UnionNode): void {
    const state = asked.get(node.id);
    if (state === false) node.children = null;
    else if (state) {
      const before = node.children;
      const opened = childrenOf(sides, node, marks, state === true ? FEWEST_BRANCHES.asked : state);
      node.children =
        opened &&
        opened.map((child) => (child.key !== null && before?.find(({ id }) => id === child.id)) || child);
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

/** The mean of the two slots decides where to cut. Each slot's own walk then says how much goes where. */
function childrenOf(
  [a, b]: Preference[],
  parent: UnionNode,
  marks: Item[],
  fewest: number,
): UnionNode[] | null {
  const { hierarchy } = a;
  const start = parent.key;
  if (typeof start !== 'number' || !isConcept(hierarchy, start)) return null;
  const { shown: branches, hidden } = splitBranches(
    { ...a, p: mean(a.p, b.p), q: mean(a.q, b.q) },
    start,
    marks,
    fewest,
  );
  const ends = new Set([...branches, ...hidden].map(({ item }) => item));
  const [inA, inB] = [a, b].map((side) => {
    const met = flowDown(side, start, (item) => isConcept(hierarchy, item) && !ends.has(item));
    return new Map(met.map((branch) => [branch.item, branch]));
  });
  const shown = branches.map((branch): UnionNode => ({
    ...PLAIN,
    id: `${parent.id}/${branch.item}`,
    key: branch.item,
    via: pathTo(branch).map((concept) => nameOf(hierarchy, concept)),
    parentCount: parentsOf(hierarchy, branch.item).length,
    a: parent.a * inA.get(branch.item)!.p,
    b: parent.b * inB.get(branch.item)!.p,
    priorA: parent.priorA * inA.get(branch.item)!.q,
    priorB: parent.priorB * inB.get(branch.item)!.q,
  }));
  return hidden.length > 0 ? [...shown, remainder(parent, shown, hidden.length)] : shown;
}

function wordList(a: SlotMix, b: SlotMix, landmarks: Key[], count: number): UnionNode[] {
  const [inA, inB] = [a.heavy('words'), b.heavy('words')];
  const words = [...new Set([...inA.keys(), ...inB.keys()])];
  const heaviest = highest(
    words.map((word) => Math.max(inA.get(word) ?? 0, inB.get(word) ?? 0)),
    count,
  );
  const shown = [...new Set([...landmarks, ...heaviest.map((at) => words[at])])].map((key): UnionNode => ({
    ...PLAIN,
    id: `${ROOT}:${key}`,
    key,
    a: a.p(key),
    b: b.p(key),
    priorA: a.q(key),
    priorB: b.q(key),
  }));
  return [...shown, remainder({ ...WHOLE, id: ROOT }, shown, Math.max(words.length - shown.length, 0))];
}

function remainder(parent: Amounts & { id: string }, shown: UnionNode[], hidden: number): UnionNode {
  const left = (name: keyof Amounts) =>
    Math.max(
      shown.reduce((rest, node) => rest - node[name], parent[name]),
      0,
    );
  const amounts = { a: left('a'), b: left('b'), priorA: left('priorA'), priorB: left('priorB') };
  return { ...PLAIN, ...amounts, id: `${parent.id}/rest`, key: null, hidden };
}
