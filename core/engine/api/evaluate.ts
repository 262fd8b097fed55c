import { z } from 'zod';
import type { ImportReport } from '../../base/text-report.ts';
import type { Card } from '../../evaluation/card.ts';
import type { Scores } from '../../evaluation/cards.ts';
import type { Contest } from '../../evaluation/measure.ts';
import type { Ratings } from '../../evaluation/ratings.ts';
import { secondOrderSchema } from '../../evaluation/second-order-options.ts';
import { PINNINGS, senseOptionsSchema } from '../../evaluation/senses/options.ts';
import { uploadSchema } from './files.ts';
import { id } from './id.ts';
import { method } from './method.ts';

export * from '../../evaluation/card.ts';
export * from '../../evaluation/second-order-options.ts';
export * from '../../evaluation/senses/options.ts';
export type { Contest, Scores };

export const MEASURES = ['heldOut', 'pseudoWord', 'ratings', 'classes', 'senses'] as const;
export type MeasureName = (typeof MEASURES)[number];

/** Besides tests: a corpus for noun properties, and what is left to train on once a test is split off. */
export const TEST_SET_KINDS = [...MEASURES, 'corpus', 'rest'] as const;
export type TestSetKind = (typeof TEST_SET_KINDS)[number];

/** A file that the library keeps for evaluation. */
export interface TestSet {
  id: string;
  kind: TestSetKind;
  name: string;
  created: number;
  /** '' where nobody has said. */
  labelledBy: string;
  /** What the reader made of it; null for the parts of a split. */
  report: ImportReport | null;
  /** For the tests of a split: its other part. */
  rest: { id: string; name: string } | null;
}

const sensesSchema = z.object({ training: id, options: senseOptionsSchema });

/** Whether LSC is trained as a rival. */
const lsc = z.boolean().optional();

const testSchema = z.discriminatedUnion('measure', [
  z.object({ measure: z.enum(['heldOut', 'classes']), set: id }),
  z.object({ measure: z.literal('pseudoWord'), set: id, lsc }),
  z.object({ measure: z.literal('ratings'), set: id, corpus: id.nullable(), options: secondOrderSchema }),
  /** Without `set`, by cross-validation. */
  sensesSchema.extend({ measure: z.literal('senses'), set: id.nullable(), lsc }),
]);
export type Test = z.infer<typeof testSchema>;

export interface Evaluation {
  run: string;
  /** Its own, whatever other runs there are. */
  card: Card;
  /** On the items that all the runs score, where they do not score the same ones. */
  sharedCard: Card | null;
  /** [run] Null for itself. */
  against: (Contest | null)[];
  /** For ratings. */
  points?: Ratings['points'];
}

const labellingSchema = sensesSchema.extend({ run: id, file: uploadSchema });
export type Labelling = z.infer<typeof labellingSchema>;

export const pinningSchema = sensesSchema.extend({
  run: id,
  set: id,
  targets: z.array(z.string().min(1)).min(1),
  pinning: z.enum(PINNINGS),
});
export type Pinning = z.infer<typeof pinningSchema>;

const arrivalSchema = z.object({
  kind: z.enum(TEST_SET_KINDS).exclude(['rest']),
  file: uploadSchema,
  /** The other files of its corpus. */
  others: z.array(uploadSchema).optional(),
  encoding: z.string().optional(),
});
export type TestFile = z.infer<typeof arrivalSchema>;

export const evaluateMethods = {
  /** Newest first. */
  listTestSets: method(z.object({})).returns<TestSet[]>(),
  addTestSet: method(arrivalSchema).returns<string>(),
  creditTestSet: method(z.object({ set: id, labelledBy: z.string().trim().max(200) })).returns<void>(),
  removeTestSet: method(z.object({ set: id })).returns<void>(),
  restoreTestSet: method(z.object({ set: id })).returns<void>(),
  /** Splits a run's tuples, keeps the tests, and answers with the rest as a file to train on. Or leaves out the pairs of some `ratings`. */
  holdOut: method(z.object({ run: id, ratings: id.optional() })).returns<{
    name: string;
    bytes: Uint8Array;
    wordnet: string | null;
  }>(),
  /** In the order of `runs`. A later call ends one that is under way. */
  evaluate: method(z.object({ test: testSchema, runs: z.array(id).min(1) })).returns<Evaluation[]>(),
  labelSenses: method(labellingSchema).returns<{ bytes: Uint8Array; verbs: number; labelled: number }>(),
};
