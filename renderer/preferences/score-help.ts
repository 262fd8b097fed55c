import { type Score, SCORES } from '../../core/engine/api/clusters.ts';
import { formatRatio, formatSigned, optionsOf } from '../ui/index.ts';

export const SCORE_OPTIONS = optionsOf(SCORES);

export const SCORE_HELP: Record<Score, { formula: string; effect: string }> = {
  diff: {
    formula: 'diff = p − q',
    effect: 'How much probability was gained or lost. It favours broad concepts.',
  },
  div: {
    formula: 'div = p / q',
    effect: 'How many times likelier. It favours rare concepts, and so needs a minimum support.',
  },
  skew: {
    formula: 'skew = p · log₂( p / (0.9·q + 0.1·p) )',
    effect:
      'Between the two. The original report gives no formula for skew: this is our reading, the concept’s term in Lee’s skew divergence.',
  },
};

export function formatScore(score: Score, value: number | null): string {
  if (value === null) return '–';
  return score === 'div' ? formatRatio(value) : formatSigned(value);
}

/** The scores that get the full colour; div's as log2. skew is lopsided: it hardly goes below 0. */
const FULL_COLOUR: Record<Score, [avoided: number, preferred: number]> = {
  diff: [-0.2, 0.2],
  div: [-4, 4],
  skew: [-0.04, 0.3],
};

/** Blue for preferred, orange for avoided, and grey for ordinary or unscored. */
export function scoreColour(score: Score, value: number | null): string {
  const signed = score === 'div' ? Math.log2(value ?? 1) : (value ?? 0);
  const strength = Math.round(100 * Math.sqrt(Math.min(signed / FULL_COLOUR[score][signed > 0 ? 1 : 0], 1)));
  return `color-mix(in oklab, var(${signed > 0 ? '--preferred' : '--avoided'}) ${strength}%, var(--neutral))`;
}
