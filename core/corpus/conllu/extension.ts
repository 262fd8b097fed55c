/** What corpus files are usually called. Their content counts for more: see `isCorpus`. */
export const CORPUS_EXTENSION = /\.(conllu|conllup|conll)(\.gz)?$/i;
