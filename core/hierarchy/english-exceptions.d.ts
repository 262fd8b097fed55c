/** WordNet's lists of irregular forms, each with its lemma. The objects have no prototype. */
declare module 'wink-lexicon/src/wn-*-exceptions.js' {
  const lemmas: Record<string, string | undefined>;
  export default lemmas;
}
