/** The lists of words that a language may have. All words are in lower case. */
const WORD_LISTS = [
  // Frequent words that tell the language. Any longer text has the first ten, and no related language has them all.
  'markers',
  // Pronouns that can only be human, where no Person feature says so.
  'humanPronouns',
  // Pronouns that are not looked up even where a parser has tagged them as nouns.
  'neverNouns',
  // Pronouns that are reflexive, or relative, where no feature says so.
  'reflexives',
  'relativeWords',
  // Phrases that serve as sentence adverbs or as prepositions, by preposition and noun: "for_example".
  'adverbialPhrases',
  // These make one preposition with that of the noun after them: "in_front" of the house.
  'complexPrepositions',
  // In "the day I left" and "the way she talks", these are no argument of the clause.
  'adverbialNouns',
  // In "a lot of bread", these give way to the noun after the partitive marker. Numerals do so too.
  'quantifiers',
  'partitiveMarkers',
  // In "go back to bed", the phrase that hangs on one of these belongs to the verb.
  'pathAdverbs',
  // Tagged as adpositions, but they mark topic or focus, and no role.
  'focusParticles',
  // Endings of the plural that treebanks make the head of their noun.
  'pluralMarkers',
  // Determiners that treebanks leave on the front of their noun.
  'boundDeterminers',
  'copulas',
  // Auxiliaries of the passive that treebanks do not label as such.
  'passiveAuxiliaries',
  // The adposition of a passive's agent.
  'agentMarkers',
  'complementisers',
  'infinitiveMarkers',
  // Verbs whose subject, and not their object, is the subject of their infinitive.
  'subjectControlVerbs',
  // Conjunctions that chain a clause to the next one, whose subject stands before both. "-" is none.
  'sameSubjectMarkers',
  // These make an infinitive passive, with a reflexive or as its auxiliary: "lässt sich machen", "ist zu machen".
  'passivisingVerbs',
  // Common verbs without an object. The noun that they modify is their subject: "the leaves fallen from it".
  'unaccusatives',
  // Of a lemma such as "fallen|gefallen", the one to take beside a dative.
  'dativeVerbs',
  // Objects that are part of their verb, and so no subject of its infinitive: "take care to".
  'idiomObjects',
  // In "buy or sell cars", these let the first verb share the second one's object.
  'disjunctions',
  // What may stand between the parts of a compound that is written as one word. "-" is nothing.
  'compoundLinks',
  // Endings that look like the last part of a compound, and are none.
  'suffixes',
  // Prefixes that belong to the last part of a compound: the "be" of "Fachbesucher".
  'prefixes',
] as const;

type WordList = (typeof WORD_LISTS)[number];

const NO_TRAITS = {
  /** Pronouns that stand for a whole prepositional phrase, with its preposition. */
  prepositionalPronouns: new Map<string, string>(),
  /** A script that tells the language, where it has no markers. */
  script: null as RegExp | null,
  /** A particle is written onto the front of its verb. */
  prefixesParticles: false,
  /** Every passive has Voice=Pass, so that any other participle is active. */
  marksPassives: false,
  /** A finite passive never has a subject. */
  hasImpersonalPassive: false,
  /** A clause on a noun is a relative clause even where it is labelled `acl`, and its noun is seldom its object. */
  hasLooseRelatives: false,
  /** In a relative clause, a personal pronoun may stand for the noun. */
  hasResumptives: false,
  /** Treebanks disagree on "tell him that…", so there is an indirect object only beside a direct one. */
  needsDirectObject: false,
};

/** The little that extraction must know of a language beyond its annotation. */
export type Language = Record<WordList, Set<string>> &
  typeof NO_TRAITS & {
    /** BCP 47, or '' for any other language. */
    code: string;
  };

export function language(
  code: string,
  lists: Partial<Record<WordList, string>>,
  traits: Partial<typeof NO_TRAITS> = {},
): Language {
  const sets = WORD_LISTS.map((list) => [list, new Set(lists[list]?.split(/\s+/))]);
  return { code, ...(Object.fromEntries(sets) as Record<WordList, Set<string>>), ...NO_TRAITS, ...traits };
}
