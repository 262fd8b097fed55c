import type { CorpusFile } from '../corpus/conllu/files.ts';
import { readCorpus } from '../corpus/conllu/read.ts';
import type { Sentence, Token } from '../corpus/conllu/sentence.ts';
import { clausesOf, headWord } from '../corpus/extract/clauses.ts';
import type { Context } from '../corpus/extract/context.ts';
import { contextOf, type ExtractOptions } from '../corpus/extract/extract.ts';
import type { ClauseOptions } from '../corpus/extract/options.ts';
import type { Tuple } from '../corpus/tuples.ts';

export interface ParsedCorpus extends Pick<ExtractOptions, 'encoding' | 'hierarchy'>, ClauseOptions {
  files: CorpusFile[];
}

/** Visits each sentence with the tuples that extraction would make of it. Returns a report for each file. */
export function readClauses(
  { files, ...options }: ParsedCorpus,
  visit: (sentence: Sentence, clauses: { token: Token; tuple: Tuple }[], context: Context) => void,
) {
  return readCorpus(files, options, (_, sample) => {
    const context = contextOf(sample, options);
    return (sentence) => {
      const clauses = clausesOf(sentence.tokens, context).map(({ verb, frame, heads, verbTokens }) => ({
        token: verbTokens[0],
        tuple: { count: 1, verb, frame, heads: heads.map(headWord) },
      }));
      visit(sentence, clauses, context);
    };
  });
}
