// Each is held against a `plainHeading`.

export const VERB_HEADING = /^(verbs?|verben|verbes?|verb[oi]s?|(verb ?)?lemmas?|predicates?)$/;
export const SLOT_HEADING = /^(rel|relation|slot|role|function|deprel)$/;
export const RATING_HEADING = /^(mean |average )?(ratings?|score|plausibility|judge?ment)( ?\(.*\))?$|^mean$/;

/** "Verb_Lemma" and "verb.lemma", as R renames it, are "verb lemma". */
export function plainHeading(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.]+/g, ' ')
    .trim();
}

export const isNumeric = (cell: string) => /^[-−+]?[\d.,]+$/.test(cell);
