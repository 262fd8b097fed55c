/** What corpus files are usually called. Their content counts for more: see `isCorpus`. */
export const CORPUS_EXTENSION = /\.(conll(up?|x|0[69]|200[69])?|vrt|vert|vertical)(\.gz)?$/i;
