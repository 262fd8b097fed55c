import { sum } from '../corpus/totals.ts';
import { addToRow, commonest, groupsOf, type Tally } from './tally.ts';

/** A verb's one cluster and its gold classes. */
export interface Placed {
  cluster: number;
  classes: string[];
}

export interface ClassAgreement {
  /** The share of verbs that are of their cluster's commonest class, where at least two are. */
  purity: number;
  /** The share of all memberships that lie in the cluster with the most of their class. */
  accuracy: number;
  f1: number;
  /** Two verbs belong together if they share any class. */
  adjustedRand: number;
}

export function classAgreement(verbs: Placed[]): ClassAgreement {
  return { ...purityAndAccuracy(verbs), adjustedRand: adjustedRand(verbs) };
}

export function purityAndAccuracy(verbs: Placed[]) {
  const byCluster: Tally<number> = new Map();
  const byClass: Tally<string, number> = new Map();
  for (const { cluster, classes } of verbs) {
    for (const name of classes) {
      addToRow(byCluster, cluster, name);
      addToRow(byClass, name, cluster);
    }
  }
  const largest = <Key>(counts: Map<Key, number>) => commonest(counts)![1];
  const purity = sum(Array.from(byCluster.values(), largest).filter((count) => count > 1)) / verbs.length;
  const accuracy =
    sum(Array.from(byClass.values(), largest)) / sum(verbs.map(({ classes }) => classes.length));
  return { purity, accuracy, f1: (2 * purity * accuracy) / (purity + accuracy) };
}

/** Hubert and Arabie's index, from counts of pairs. */
function adjustedRand(verbs: Placed[]): number {
  const pairsAmong = (size: number) => (size * (size - 1)) / 2;
  const earlier = new Map<string, number[]>();
  const lastMet = new Int32Array(verbs.length).fill(-1);
  let [inClass, inBoth] = [0, 0];
  verbs.forEach(({ cluster, classes }, verb) => {
    for (const name of classes) {
      const members = earlier.get(name) ?? [];
      for (const other of members) {
        if (lastMet[other] === verb) continue;
        lastMet[other] = verb;
        inClass++;
        if (verbs[other].cluster === cluster) inBoth++;
      }
      if (members.push(verb) === 1) earlier.set(name, members);
    }
  });
  const inCluster = sum(
    groupsOf(verbs, ({ cluster }) => cluster).map(([, group]) => pairsAmong(group.length)),
  );
  const expected = (inClass * inCluster) / pairsAmong(verbs.length);
  const room = (inClass + inCluster) / 2 - expected;
  return room > 0 ? (inBoth - expected) / room : 0;
}
