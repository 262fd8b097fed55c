import { type Score, score } from '../model/scores.ts';

/** Halfway between probability and lift. */
export const DEFAULT_LAMBDA = 0.5;
export const DEFAULT_MIN_SUPPORT = 0.005;

/** An expected count below this is thin evidence. */
export const THIN_COUNT = 5;

/** Stands in for the token count where a model's file has none. */
export const ASSUMED_TOKENS = 1e6;

/** λ·log p + (1 − λ)·log(p / overall): probability at λ = 1, lift at λ = 0 (Sievert and Shirley 2014). */
export function relevance(p: number, overall: number, lambda: number): number {
  return p > 0 && overall > 0 ? Math.log(p) - (1 - lambda) * Math.log(overall) : -Infinity;
}

export interface Scoring {
  score: Score;
  /** div inflates rare concepts, so it scores only those that reach this in the slot or a priori. */
  minSupport: number;
}

/** Null where the support is too low. An avoided concept has its support in `q`. */
export function supportedScore(scoring: Scoring, p: number, q: number): number | null {
  return scoring.score === 'div' && Math.max(p, q) < scoring.minSupport ? null : score(scoring.score, p, q);
}
