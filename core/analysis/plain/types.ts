import { cached } from '../../base/cached.ts';
import { addTo, largestFirst } from '../../base/tally.ts';
import { edgesIntoNode } from '../../hierarchy/edges.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { linkedConcepts } from '../../hierarchy/links.ts';
import { lookUp, pronounPlaceholder } from '../../hierarchy/look-up.ts';
import { LOCATION, ORGANISATION, PERSON } from '../../hierarchy/words.ts';
import { INVENTORY } from './inventory.ts';

/** A type, or an everyday concept within one. There is one object for each, so they compare by identity. */
export interface PlainType {
  /** In lower case, like a concept's. */
  name: string;
  gloss: string;
  /** It says so little that a few common nouns say more. */
  broad: boolean;
  /** The type that an everyday concept lies in. Null for a type. */
  within: PlainType | null;
}

/** Those senses of a head that are of one kind. */
export interface PlainSense {
  /** Null where they have no type. */
  type: PlainType | null;
  /** The everyday concept, or else the type. */
  kind: PlainType | null;
  /** By the wordnet's order of senses. A head's weights add up to 1. */
  weight: number;
}

const offsetsIn = (concepts: string) => concepts.match(/\d{8}/g)!.map(Number);

const ANCHORED = INVENTORY.flatMap(({ name, gloss, concepts, kinds = {}, broad = false }) => {
  const type: PlainType = { name, gloss, broad, within: null };
  return [
    { type, offsets: offsetsIn(concepts) },
    ...Object.entries(kinds).map(([kind, its]) => ({
      type: { name: kind, gloss: `a kind of ${name.toUpperCase()}: ${gloss}`, broad: false, within: type },
      offsets: offsetsIn(its),
    })),
  ];
});

const named = (name: string) => ANCHORED.find(({ type }) => type.name === name)!.type;
export const HUMAN = named('human');
const [PLANT, FOOD] = ['plant', 'food'].map(named);
const PLACEHOLDER_TYPES = new Map([
  [PERSON, HUMAN],
  [ORGANISATION, named('institution')],
  [LOCATION, named('place')],
]);

export const typeOfKind = (kind: PlainType) => kind.within ?? kind;

/** The concepts of a hierarchy that the inventory names. */
export const anchorsOf = cached(1, (hierarchy: Hierarchy) =>
  linkedConcepts(
    hierarchy,
    new Map(ANCHORED.flatMap(({ type, offsets }) => offsets.map((offset) => [offset, type] as const))),
  ),
);

/** [concept] That of its nearest anchor. Of two that are as near, the earlier in the inventory wins: beer is a DRINK, not a DRUG. */
export const kindsOfConcepts = cached(1, (hierarchy: Hierarchy) => {
  const { conceptCount, firstIncoming, incomingEdges, edgeParent } = hierarchy;
  const anchors = anchorsOf(hierarchy);
  const order = new Map(ANCHORED.map(({ type }, at) => [type, at]));
  const kinds: (PlainType | null)[] = [];
  const distances = new Float64Array(conceptCount).fill(Infinity);
  for (let concept = 0; concept < conceptCount; concept++) {
    kinds.push(anchors.get(concept) ?? null);
    if (kinds[concept]) distances[concept] = order.get(kinds[concept]!)! / order.size;
    for (let at = firstIncoming[concept]; at < firstIncoming[concept + 1]; at++) {
      const parent = edgeParent[incomingEdges[at]];
      if (distances[parent] + 1 >= distances[concept]) continue;
      distances[concept] = distances[parent] + 1;
      kinds[concept] = kinds[parent];
    }
  }
  return kinds;
});

/** The type of a placeholder, or of a pronoun that stands for one. */
export function placeholderType(hierarchy: Hierarchy | null, head: string): PlainType | undefined {
  return PLACEHOLDER_TYPES.get((hierarchy && pronounPlaceholder(hierarchy, head)) ?? head);
}

const sensesByLeaf = cached(1, (_hierarchy: Hierarchy) => new Map<number, PlainSense[]>());

/** None for a head that the hierarchy lacks. */
export function plainSenses(hierarchy: Hierarchy | null, head: string): PlainSense[] {
  const type = placeholderType(hierarchy, head);
  if (type) return [{ type, kind: type, weight: 1 }];
  const leaf = hierarchy ? lookUp(hierarchy, head) : -1;
  if (!hierarchy || leaf < 0) return [];
  const known = sensesByLeaf(hierarchy);
  return known.get(leaf) ?? known.set(leaf, sensesAt(hierarchy, leaf)).get(leaf)!;
}

function sensesAt(hierarchy: Hierarchy, leaf: number): PlainSense[] {
  const kinds = kindsOfConcepts(hierarchy);
  const weights = new Map<PlainType | null, number>();
  for (const edge of edgesIntoNode(hierarchy, leaf))
    addTo(weights, kinds[hierarchy.edgeParent[edge]], hierarchy.senseRank[edge] ** -1.5);
  // WordNet puts the tree before the plum, and texts do not.
  const [plant, food] = [PLANT, FOOD].map((type) =>
    largestFirst(weights).find(([kind]) => kind && typeOfKind(kind) === type),
  );
  if (plant && food && plant[1] > food[1]) weights.set(food[0], plant[1]).set(plant[0], food[1]);
  const total = [...weights.values()].reduce((a, b) => a + b);
  return Array.from(weights, ([kind, weight]) => ({
    type: kind && typeOfKind(kind),
    kind,
    weight: weight / total,
  }));
}

export const NATURES = ['agent', 'physical', 'abstract'] as const;
const NATURE_OF_TYPE = new Map(INVENTORY.map(({ name, nature }) => [name, nature]));

/** [nature] By how much a head's senses have more of each than a third. All 0 where the hierarchy lacks it. */
export function natureOf(hierarchy: Hierarchy | null, head: string): Float32Array {
  const senses = plainSenses(hierarchy, head);
  const shares = new Float32Array(NATURES.length).fill(senses.length > 0 ? -1 / NATURES.length : 0);
  for (const { type, weight } of senses)
    shares[NATURES.indexOf((type && NATURE_OF_TYPE.get(type.name)) ?? 'abstract')] += weight;
  return shares;
}
