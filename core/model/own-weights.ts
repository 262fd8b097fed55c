import * as z from 'zod';

const share = z.number().min(0).max(1);

/** How far a run's scores trust each verb's own counts. A run stores them, so later defaults leave it as it was. */
export const ownWeightsSchema = z.object({
  /** A count of n gives up `discount · n^growth`. */
  discount: share,
  growth: share,
  /** Of what a slot's nouns give up, the share that is offered to their kin in the wordnet. */
  kin: share,
});
export type OwnWeights = z.infer<typeof ownWeightsSchema>;

/** For new runs of the method `deep`. docs/benchmarks.md says how they were chosen. */
export const OWN_WEIGHTS: OwnWeights = { discount: 0.9, growth: 0.75, kin: 0.4 };

/** Power-law discounting. A fraction of a token gives up the same share as a whole one. */
export function givenUp(count: number, { discount, growth }: OwnWeights): number {
  return discount * Math.min(count, count ** growth);
}
