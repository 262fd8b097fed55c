import { z } from 'zod';
import { correctionSchema } from '../../run/corrections.ts';
import type { MemoryEstimate } from '../../training/memory.ts';
import { settingsSchema, whole } from '../../training/settings.ts';
import { pinningSchema } from './evaluate.ts';
import { id } from './id.ts';
import { method } from './method.ts';

export * from '../../training/settings.ts';

/** What a job needs to know that has no bearing on the model. */
export const jobOptionsSchema = z.object({
  name: z.string().trim().min(1).max(200, { error: 'must have at most 200 characters' }),
  /** Null for as many as there are cores. */
  threads: whole(1, 256).nullable().default(null),
  checkpointEvery: whole(1, 100_000).nullable().default(null),
});

export const planSchema = z.object({
  data: id,
  /** An imported wordnet, or null for the bundled one. */
  wordnet: id.nullable().default(null),
  settings: settingsSchema,
});

export const trainingRequestSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('new'), ...planSchema.shape, ...jobOptionsSchema.shape }),
  z.object({
    kind: z.literal('further'),
    run: id,
    iterations: settingsSchema.shape.iterations,
    /** They are applied first, and then wait on the run no longer. */
    corrections: z.array(correctionSchema).optional(),
    ...jobOptionsSchema.shape,
  }),
]);

export type TrainingRequest = z.infer<typeof trainingRequestSchema>;

/** Also a run's own tuples and settings again, under another seed or with a sense pinned. */
export const queuedRequestSchema = z.discriminatedUnion('kind', [
  ...trainingRequestSchema.options,
  z.object({
    kind: z.literal('seed'),
    run: id,
    seed: settingsSchema.shape.seed,
    ...jobOptionsSchema.shape,
  }),
  z.object({ kind: z.literal('pin'), ...pinningSchema.shape, ...jobOptionsSchema.shape }),
]);

export type QueuedRequest = z.infer<typeof queuedRequestSchema>;

/** Data with all that decides what becomes of it. */
export type Plan = z.infer<typeof planSchema>;

export const trainingMethods = {
  /** Answers at once with the id of a job. */
  train: method(queuedRequestSchema).returns<string>(),
  /** Queues an interrupted job again. It goes on from its last checkpoint. */
  continueJob: method(z.object({ job: id })).returns<void>(),
  /** The memory that training a run further takes. */
  estimateFurther: method(z.object({ run: id })).returns<MemoryEstimate>(),
};
