import type { Language } from './languages.ts';

/** What holds for all sentences of a file. */
export interface Context {
  language: Language;
  /** Whether the file has the label obl:agent. Without it, a passive's by-phrase is taken for its agent. */
  labelsAgents: boolean;
  undoPassives: boolean;
  /** The wordnet's nouns, folded. */
  nouns: Set<string>;
}
