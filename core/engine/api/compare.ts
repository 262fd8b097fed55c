import { z } from 'zod';
import type { Alignment } from '../../analysis/compare/align.ts';
import type { Alternation } from '../../analysis/compare/alternations.ts';
import type { Changes } from '../../analysis/compare/changes.ts';
import { QUANTITIES } from '../../analysis/compare/contrast.ts';
import type { Difference } from '../../analysis/compare/difference.ts';
import type { SlotKind } from '../../analysis/compare/slot-kinds.ts';
import { id } from './id.ts';
import { method } from './method.ts';
import { chosen, index, named, nameOrNumber, openings, ownerSchema, scoring } from './scope.ts';

export type { Change } from '../../analysis/compare/changes.ts';
export * from '../../analysis/compare/contrast.ts';
export type { DifferenceRow, Support } from '../../analysis/compare/difference.ts';
export { type Link, linksOf } from '../../analysis/compare/links.ts';
export { CAUSATIVE, describeKind } from '../../analysis/compare/slot-kinds.ts';
export { LEAST_SIMILARITY } from '../../analysis/compare/thresholds.ts';
export type { NamedKey } from '../../analysis/keys.ts';
export { alignmentTable, alternationsTable, changesTable } from '../../formats/comparison-tables.ts';
export type { Alignment, Changes, Difference, SlotKind };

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
  /** Seeds and tuples take longer, so they are looked at only `withNoise`. */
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
  listAlternations: method(z.object({ run: id, kinds: z.tuple([kindSchema, kindSchema]) })).returns<
    Alternation[]
  >(),
};
