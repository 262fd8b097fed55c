import { z } from 'zod';
import type { Alignment } from '../../analysis/compare/align.ts';
import type { Alternation } from '../../analysis/compare/alternations.ts';
import type { Changes } from '../../analysis/compare/changes.ts';
import { MEASURES } from '../../analysis/compare/contrast.ts';
import type { Difference } from '../../analysis/compare/difference.ts';
import type { SlotKind } from '../../analysis/compare/slot-choice.ts';
import type { SlotTuple } from '../../analysis/compare/slot-tuples.ts';
import { DEFAULT_MIN_SUPPORT } from '../../analysis/ranking.ts';
import { id } from './id.ts';
import { method, type Page } from './method.ts';

export type { Pair } from '../../analysis/compare/align.ts';
export type { Change } from '../../analysis/compare/changes.ts';
export {
  type Contrast,
  isNoise,
  type Measure,
  MEASURES,
  type Point,
  VERDICT_NAMES,
} from '../../analysis/compare/contrast.ts';
export type { DifferenceRow, Support } from '../../analysis/compare/difference.ts';
export type { Key } from '../../analysis/compare/keys.ts';
export { type Link, linksOf } from '../../analysis/compare/links.ts';
export type { NamedKey } from '../../analysis/compare/shifts.ts';
export { CAUSATIVE, describeKind, FRAME_GROUPS } from '../../analysis/compare/slot-choice.ts';
export { FEWEST_DOCUMENTS, LEAST_SIMILARITY } from '../../analysis/compare/thresholds.ts';
export { alignmentTable, alternationsTable, changesTable } from '../../formats/comparison-tables.ts';
export type { Alignment, Alternation, Changes, Difference, SlotKind, SlotTuple };

const index = z.int().min(0);
const chosen = index.nullable().default(null);
const key = z.union([index, z.string()]).nullable().default(null);
const twoRuns = z.object({ a: id, b: id });
const kindSchema = z.object({ frames: z.string(), slot: z.string() });
const ownerSchema = z.object({ run: id, cluster: chosen, verb: z.string().nullable().default(null) });
const sideSchema = ownerSchema.extend(kindSchema.shape);
const placeSchema = z.object({ cluster: index, frame: chosen, slot: chosen, concept: chosen });

/** Whose slot it is: a cluster's, a verb's, or with neither the whole run's. */
export type SlotOwner = z.infer<typeof ownerSchema>;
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
      measure: z.enum(MEASURES).default('p'),
      minSupport: z.number().min(0).max(1).default(DEFAULT_MIN_SUPPORT),
      openings: z.array(z.tuple([z.string(), z.union([z.boolean(), index])])).default([]),
      focus: key,
      withNoise: z.boolean().default(true),
    }),
  ).returns<Difference>(),
  /** Null where the run holds no tuples. */
  listSlotTuples: method(
    sideSchema.extend({ key, offset: index.default(0), limit: z.int().min(1).max(1000).default(100) }),
  ).returns<(Page<SlotTuple> & { expected: number }) | null>(),
  listChanges: method(twoRuns).returns<Changes>(),
  listAlternations: method(z.object({ run: id, kinds: z.tuple([kindSchema, kindSchema]) })).returns<
    Alternation[]
  >(),
};
