import type { Remark } from '../../base/text-report.ts';
import type { Omission } from './options.ts';

/** What the report of a file counts, beside its sentences. */
export const REMARKS: Record<Omission | 'noLemma' | 'severalLemmas', Omit<Remark, 'count'>> = {
  noLemma: { unit: 'verb', what: 'had no lemma and gave no tuple' },
  severalLemmas: { unit: 'verb', what: 'had several lemmas, of which one was chosen' },
  passives: { unit: 'tuple', what: 'left out as passive' },
  'particle-verbs': { unit: 'tuple', what: 'left out for a particle verb' },
  pronouns: { unit: 'tuple', what: 'left out for a pronoun' },
};

export type RemarkKind = keyof typeof REMARKS;
