import { z } from 'zod';

const tuple = { verb: z.string(), frame: z.string(), heads: z.array(z.string()) };

/** A change that a user made to the training data. */
export const correctionSchema = z.discriminatedUnion('kind', [
  /** `concept` is the wordnet's identifier, and `label` says the same for people. */
  z.object({ kind: z.literal('sense'), noun: z.string(), concept: z.string(), label: z.string() }),
  z.object({ kind: z.literal('exclude'), ...tuple }),
  z.object({ kind: z.literal('pin'), ...tuple, cluster: z.int().min(0) }),
]);

export type Correction = z.infer<typeof correctionSchema>;

/** With the number of iterations that were done before it. */
export const appliedCorrectionSchema = correctionSchema.and(z.object({ after: z.int().min(0) }));

/** What is corrected. A noun or a tuple has one correction at most. */
export function subjectOf(subject: { noun: string } | { verb: string; frame: string; heads: string[] }) {
  return JSON.stringify('noun' in subject ? subject.noun : [subject.verb, subject.frame, ...subject.heads]);
}

export function describeCorrection(correction: Correction): string {
  if (correction.kind === 'sense')
    return `the noun “${correction.noun}” has only the sense ${correction.label} (${correction.concept})`;
  const named = `the tuple “${[correction.verb, correction.frame, ...correction.heads].join(' ')}”`;
  return correction.kind === 'pin'
    ? `${named} is pinned to cluster ${correction.cluster}`
    : `${named} is excluded`;
}
