import { z } from 'zod';
import type { Breakdown, ClusterRates, Point } from '../../analysis/contrast/breakdown.ts';
import type { ContrastSummary } from '../../analysis/contrast/contrast.ts';
import { FEATURE_KINDS, type NamedFeature } from '../../analysis/contrast/features.ts';
import type { MetadataKey } from '../../analysis/contrast/keys.ts';
import type { DifferenceRow } from '../../analysis/contrast/rows.ts';
import type { Addition } from '../../corpus/metadata/addition.ts';
import { conditionSchema } from './conditions.ts';
import { uploadSchema } from './files.ts';
import { id } from './id.ts';
import { method, type Page } from './method.ts';
import { index, named, paging } from './scope.ts';

export * from '../../analysis/contrast/features.ts';
export { FEWEST_UNITS } from '../../analysis/contrast/statistic.ts';
export { partsOfId } from '../../corpus/metadata/added-key.ts';
export * from '../../formats/contrast-table.ts';
export type { ClusterRates, ContrastSummary, DifferenceRow as ContrastRow, MetadataKey, Point };

export interface RunKeys {
  /** Those first that are likeliest to be compared. */
  keys: MetadataKey[];
  added: { key: string; source: string }[];
  /** Sentences from before 0.3.0 come without their metadata. */
  isFormat1: boolean;
}

export interface ContrastPage extends Page<DifferenceRow> {
  summary: ContrastSummary;
}

export interface NamedBreakdown extends Breakdown {
  named: NamedFeature;
  hasWords: boolean;
}

/** What came of adding metadata, a line each. */
export type Added = Pick<Addition, 'report' | 'notes'>;

const run = z.object({ run: id });
const where = z.array(conditionSchema);
const unit = z.string().default('document');
const question = run.extend({ a: where, b: where, unit });
const text = z.string().optional();
const feature = z.object({
  verb: text,
  frame: text,
  cluster: index.optional(),
  reading: text,
  slot: text,
  type: text,
  noun: text,
});

/** Adding or removing a key sends the event `metadata-changed`. */
export const contrastMethods = {
  /** Null for a run without sentences. */
  listKeys: method(run).returns<RunKeys | null>(),
  /** Two parts of a run's corpus. The filters choose among the rows, and change no verdict. */
  getContrast: method(
    question.extend({
      kind: z.enum(FEATURE_KINDS).nullable().default(null),
      verb: named,
      findingsOnly: z.boolean().default(false),
      ...paging,
    }),
  ).returns<ContrastPage>(),
  /** A paragraph for a paper, with its references. */
  getContrastMethods: method(question).returns<string>(),
  getBreakdown: method(
    run.extend({
      feature,
      key: z.string(),
      width: z.number().nullable().default(null),
      unit,
      where: where.default([]),
    }),
  ).returns<NamedBreakdown>(),
  /** What can be broken down of a verb: itself, its readings, and its commonest frames, types and nouns. */
  listFeatures: method(run.extend({ verb: z.string() })).returns<NamedFeature[]>(),
  getClusterRates: method(run.extend({ key: z.string() })).returns<ClusterRates>(),
  addSheet: method(run.extend({ file: uploadSchema, encoding: text })).returns<Added>(),
  /** `part` is a part's number from 1, or a regular expression. */
  addKeyFromIds: method(
    run.extend({
      key: z.string(),
      by: z.enum(['document', 'file']),
      part: z.union([z.int().min(1), z.string()]),
    }),
  ).returns<Added>(),
  removeKey: method(run.extend({ key: z.string() })).returns<void>(),
};
