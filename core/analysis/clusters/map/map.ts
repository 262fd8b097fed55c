import { cached } from '../../../base/cached.ts';
import { sum } from '../../../corpus/totals.ts';
import type { Run } from '../../../run/run.ts';
import { highest } from '../../highest.ts';
import { summariseClusters } from '../summaries.ts';
import { coastOf } from './coast.ts';
import { type Common, commonTo, groupKin, kinshipOf, meanKinship } from './groups.ts';
import { type Box, boxAround, type Circle, formIsland, placeIslands, type Tie } from './islands.ts';
import { clusterTraits } from './traits.ts';

/** Of all discs together. The map's units are then about a pixel each in a usual window. */
const AREA = 400_000;
const LEAST_RADIUS = 3;
const MARGIN = 16;
const MOST_KIN = 3;
const TITLE = { verbs: 4, leastWidth: 140, mostWidth: 200 };

export interface MapDisc extends Circle {
  cluster: number;
  /** Its place in `groups`. */
  group: number;
  /** The clusters that are most like it, the nearest first. */
  kin: number[];
}

export interface MapGroup extends Common {
  /** The main verbs of its largest clusters, which name it. */
  verbs: string[];
  /** The sum of its clusters' p(c). */
  probability: number;
  box: Box;
  /** The room that is kept for its name. */
  title: Box;
  /** An SVG path. */
  coast: string;
}

/** A disc for each cluster that is not empty, with its p(c) as its area, on an island for each group of kin. */
export interface ClusterMap {
  box: Box;
  /** The largest first. */
  discs: MapDisc[];
  groups: MapGroup[];
}

/** Ties each of some things to the two that are most like it. */
function tiesAmong<Thing>(things: Thing[], likeness: (a: Thing, b: Thing) => number): Tie[] {
  return things.flatMap((thing, source) => {
    const row = things.map((other, at) => (at === source ? -Infinity : likeness(thing, other)));
    return highest(row, 2).map((target, rank) => ({ source, target, strength: 0.25 / (rank + 1) }));
  });
}

export const clusterMap = cached(1, (run: Run): ClusterMap => {
  const clusters = summariseClusters(run).filter(({ empty }) => !empty);
  const traits = clusters.map(({ cluster }) => clusterTraits(run.model)[cluster]);
  const kinship = kinshipOf(traits);
  const members = groupKin(kinship);
  const masses = members.map((group) => sum(group.map((at) => clusters[at].probability)));
  const radiusOf = (probability: number) => Math.max(Math.sqrt((AREA * probability) / Math.PI), LEAST_RADIUS);

  const islands = members.map((group, at) =>
    formIsland(
      group.map((member) => radiusOf(clusters[member].probability)),
      tiesAmong(group, (a, b) => kinship[a][b]),
      Math.min(Math.max(1.5 * radiusOf(masses[at]), TITLE.leastWidth), TITLE.mostWidth),
    ),
  );
  if (islands.length === 0) return { box: { x: 0, y: 0, width: 1, height: 1 }, discs: [], groups: [] };
  placeIslands(
    islands,
    tiesAmong(members, (a, b) => meanKinship(kinship, a, b)),
  );

  const discs: MapDisc[] = [];
  const groups = islands.map(({ discs: circles, title }, group): MapGroup => {
    members[group].forEach((member, at) => {
      const kin = highest(kinship[member], MOST_KIN + 1)
        .filter((other) => other !== member)
        .slice(0, MOST_KIN);
      discs[member] = {
        ...circles[at],
        cluster: clusters[member].cluster,
        group,
        kin: kin.map((other) => clusters[other].cluster),
      };
    });
    const verbs = members[group].flatMap((member) =>
      clusters[member].pattern.flatMap((part) => (part.kind === 'verb' ? part.text : [])),
    );
    return {
      ...commonTo(members[group].map((member) => traits[member])),
      verbs: [...new Set(verbs)].slice(0, TITLE.verbs),
      probability: masses[group],
      box: boxAround([...circles, ...title], MARGIN),
      title: boxAround(title),
      coast: coastOf(circles),
    };
  });
  return {
    box: boxAround(
      islands.flatMap((island) => [...island.discs, ...island.title]),
      MARGIN,
    ),
    discs,
    groups,
  };
});
