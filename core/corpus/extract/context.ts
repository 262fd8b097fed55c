import type { Language } from './languages/language.ts';
import type { ClauseOptions } from './options.ts';

/** What holds for all sentences of a file. */
export interface Context extends Required<ClauseOptions> {
  language: Language;
  /** Whether the file has the label obl:agent. Without it, a passive's by-phrase is taken for its agent. */
  labelsAgents: boolean;
  /** The wordnet's nouns, folded. */
  nouns: Set<string>;
}
