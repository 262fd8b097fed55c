import { highest } from '../highest.ts';
import { nameOf, parentsOf } from '../items.ts';
import { type Key, type Masses, massesOf } from '../keys.ts';
import { conceptTree, type Opening, readingOrder, type TreeNode, wordTree } from '../tree.ts';
import { type ComparedKey, type ComparedSlot, levelBetween } from './compared-slot.ts';
import { type Findings, judgedBy, realKeys } from './judge.ts';
import type { Level } from './keys.ts';
import { type Estimate, type Gap, gapBetween, type Quantity, type Range } from './quantities.ts';
import { type Shifts, shiftsBetween } from './shifts.ts';
import type { Judged } from './verdicts.ts';

const SUMMARY_LENGTH = 3;
const OPEN_ROWS = 17;
/** A row with less probability on both sides stays shut until the user opens it. */
const LEAST_OPEN_MASS = 0.15;

/** One of the two slots. */
export interface Side {
  mix: ComparedSlot;
  /** The same slot in each seed that has it, this run included. */
  seeds: ComparedSlot[];
}

export interface DifferenceOptions {
  measure: Quantity;
  /** For div, which leaves rarer rows unscored. */
  minSupport: number;
  openings: Opening[];
  /** A key that must be among the rows. */
  focus: Key | null;
}

export interface DifferenceRow extends Gap, Judged, Pick<TreeNode, 'id' | 'parentId' | 'depth' | 'hidden'> {
  /** The concepts folded away above it, and its number of parents in the hierarchy. */
  via: string[];
  parentCount: number;
  /** Null for a remainder. */
  named: ComparedKey | null;
  /** What is counted in this row. The rows under a parent add up to it. */
  masses: { a: Masses; b: Masses };
  /** False where a side's probability is filled in from its a-priori model. */
  own: { a: boolean; b: boolean };
  /** Some of the concept's probability comes by other paths, and is counted in other rows. */
  part: boolean;
  supported: boolean;
  open: boolean;
}

export interface DifferenceTree {
  level: Level;
  summary: Record<keyof Shifts, (ComparedKey & Judged)[]>;
  rows: DifferenceRow[];
}

/** Two slots as one tree. Among siblings, the largest difference comes first. */
export function differenceOf(
  a: Side,
  b: Side,
  options: DifferenceOptions,
  findings?: Findings,
): DifferenceTree {
  const { measure, focus } = options;
  const level = levelBetween(a.mix, b.mix);
  const shifts = shiftsBetween(a.mix, b.mix, SUMMARY_LENGTH, realKeys(findings));
  const focused = focus !== null && (typeof focus === 'number') === (level === 'concepts') ? [focus] : [];
  const landmarks = [...new Set([...focused, ...Object.values(shifts).flat()])];
  const tree = treeOf(a.mix, b.mix, landmarks, options.openings);
  const namedOf = (key: Key) => a.mix.named(key, findings?.get(key)?.real);

  const hierarchy = a.mix.preference?.hierarchy;
  function rowOf({ key, via, masses: [ofA, ofB], children, ...place }: TreeNode): DifferenceRow {
    const masses = { a: ofA, b: ofB };
    const totals = key === null ? masses : { a: massesOf(a.mix.takes, key), b: massesOf(b.mix.takes, key) };
    const finding = key === null ? undefined : findings?.get(key);
    const [inA, inB] = finding?.samples ?? [null, null];
    return {
      ...place,
      via: hierarchy ? via.map((concept) => nameOf(hierarchy, concept)) : [],
      parentCount: hierarchy && typeof key === 'number' ? parentsOf(hierarchy, key).length : 1,
      masses,
      ...gapBetween(measure, estimate(a, key, ofA, inA), estimate(b, key, ofB, inB)),
      ...judgedBy(finding),
      named: key === null ? null : namedOf(key),
      own: { a: key === null || a.mix.isOwn(key), b: key === null || b.mix.isOwn(key) },
      part: Math.max(totals.a.p - ofA.p, totals.b.p - ofB.p) >= 0.0005,
      supported: measure !== 'div' || Math.max(ofA.p, ofB.p, ofA.q, ofB.q) >= options.minSupport,
      open: children !== null,
    };
  }
  // Rounded, so that among slight differences the likelier concept comes first.
  const size = ({ difference }: DifferenceRow) =>
    Math.round(100 * Math.abs(measure === 'div' ? Math.log(difference) : difference));
  const order = (x: DifferenceRow, y: DifferenceRow) =>
    Number(y.supported) - Number(x.supported) || size(y) - size(x) || y.masses.a.p - x.masses.a.p;

  // The tree offers branches that no head lies under.
  const isShown = ({ masses }: DifferenceRow) => !a.mix.isObserved || masses.a.p + masses.b.p > 1e-9;

  const named = (keys: Key[]) => keys.map((key) => ({ ...namedOf(key), ...judgedBy(findings?.get(key)) }));
  return {
    level,
    summary: { a: named(shifts.a), shared: named(shifts.shared), b: named(shifts.b) },
    rows: readingOrder(tree, rowOf, order).filter(isShown),
  };
}

/** Opened down to each of the landmarks. */
function treeOf(a: ComparedSlot, b: ComparedSlot, landmarks: Key[], openings: Opening[]): TreeNode[] {
  if (a.preference && b.preference && levelBetween(a, b) === 'concepts') {
    const urgency = (_: number, [x, y]: Masses[]) => Math.max(x.p, y.p);
    const opens = (concept: number, masses: Masses[]) => urgency(concept, masses) >= LEAST_OPEN_MASS;
    const unfolding = {
      landmarks: landmarks.filter((key) => typeof key === 'number'),
      rows: OPEN_ROWS,
      opens,
      urgency,
    };
    return conceptTree([a.preference, b.preference], unfolding, openings);
  }
  return wordTree([a.takes, b.takes], openings, (count) => {
    const words = [...new Set([a, b].flatMap((slot) => [...slot.heavy('words').keys()]))];
    const heaviest = highest(
      words.map((word) => Math.max(a.p(word), b.p(word))),
      count,
    );
    const keys = [...new Set([...landmarks, ...heaviest.map((at) => words[at])])];
    return { keys, hidden: Math.max(words.length - keys.length, 0) };
  });
}

/** Seeds tell of a concept's total, so they are scaled to the part of it that the row holds. */
function estimate({ mix, seeds }: Side, key: Key | null, masses: Masses, sample: Range | null): Estimate {
  if (key === null) return { ...masses, seeds: [], sample };
  const [ofP, ofQ] = [masses.p / mix.p(key) || 1, masses.q / mix.q(key) || 1];
  return { ...masses, seeds: seeds.map((seed) => ({ p: seed.p(key) * ofP, q: seed.q(key) * ofQ })), sample };
}
