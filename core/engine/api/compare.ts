import { z } from 'zod';
import type { Alignment } from '../../analysis/compare/align.ts';
import type { Alternation } from '../../analysis/compare/alternations.ts';
import type { Changes } from '../../analysis/compare/changes.ts';
import type { DifferenceTree } from '../../analysis/compare/difference.ts';
import { ALTERNATION_NAMES } from '../../analysis/compare/named-alternations.ts';
import { QUANTITIES } from '../../analysis/compare/quantities.ts';
import type { SlotKind } from '../../analysis/compare/slot-kinds.ts';
import type { Grounds } from '../../analysis/compare/verdicts.ts';
import { id } from './id.ts';
import { method } from './method.ts';
import { chosen, index, named, nameOrNumber, openings, ownerSchema, scoring } from './scope.ts';

export type { Change } from '../../analysis/compare/changes.ts';
export type { ComparedKey } from '../../analysis/compare/compared-slot.ts';
export type { DifferenceRow } from '../../analysis/compare/difference.ts';
export { LEAST_SIMILARITY } from '../../analysis/compare/keys.ts';
export { type Link, linksOf } from '../../analysis/compare/links.ts';
export * from '../../analysis/compare/named-alternations.ts';
export { type Gap, QUANTITIES, type Quantity } from '../../analysis/compare/quantities.ts';
export { describeKind } from '../../analysis/compare/slot-kinds.ts';
export * from '../../analysis/compare/verdicts.ts';
export * from '../../formats/comparison-tables.ts';
export type { Alignment, Changes, SlotKind };

/** What one side of a difference rests on. A part is null where it is unknown or plays no role. */
export interface Support {
  /** The slot's known heads. */
  tokens: number | null;
  documents: number | null;
  seeds: number | null;
}

export interface Difference extends DifferenceTree {
  grounds: Grounds;
  support: { a: Support; b: Support };
}

const twoRuns = z.object({ a: id, b: id });
const kindSchema = z.object({ frame: named, slot: z.string() });
const sideSchema = ownerSchema.extend(kindSchema.shape);
const placeSchema = z.object({ cluster: index, frame: chosen, slot: chosen, concept: chosen });

export type SlotSide = z.infer<typeof sideSchema>;
export type ClusterPlace = z.infer<typeof placeSchema>;

export const compareMethods = {
  /** One alignment with each of the others, in their order. */
  alignRuns: method(z.object({ run: id, others: z.array(id).max(100) })).returns<Alignment[]>(),
  /** The share of tokens in matched clusters. Null unless both runs hold the same tuples. */
  getAgreement: method(twoRuns).returns<number | null>(),
  /** The same place in the matched cluster of `b`, as far as there is one. */
  followPlace: method(twoRuns.extend(placeSchema.shape)).returns<ClusterPlace | null>(),
  listSlotKinds: method(ownerSchema).returns<SlotKind[]>(),
  /** Seeds and tests take longer, so they are looked at only `withNoise`. */
  getDifference: method(
    z.object({
      a: sideSchema,
      b: sideSchema,
      measure: z.enum(QUANTITIES).default('p'),
      minSupport: scoring.minSupport,
      openings,
      focus: nameOrNumber,
      withNoise: z.boolean().default(true),
    }),
  ).returns<Difference>(),
  listChanges: method(twoRuns).returns<Changes>(),
  listAlternations: method(
    z.object({ run: id, which: z.union([z.enum(ALTERNATION_NAMES), z.tuple([kindSchema, kindSchema])]) }),
  ).returns<Alternation[]>(),
};
