import type { CorpusFile } from '../corpus/conllu/files.ts';
import { readCorpus } from '../corpus/conllu/read.ts';
import type { Sentence, Token } from '../corpus/conllu/sentence.ts';
import { clausesOf, headWord } from '../corpus/extract/clauses.ts';
import type { Context } from '../corpus/extract/context.ts';
import { contextOf, type ExtractOptions } from '../corpus/extract/extract.ts';
import { nounsOf } from '../corpus/extract/heads.ts';
import type { Tuple } from '../corpus/tuples.ts';

export interface ParsedCorpus extends Pick<ExtractOptions, 'encoding' | 'hierarchy' | 'keepPassives'> {
  files: CorpusFile[];
}

/** Visits each sentence with the tuples that extraction would make of it. Returns a report for each file. */
export function readClauses(
  { files, ...options }: ParsedCorpus,
  visit: (sentence: Sentence, clauses: { token: Token; tuple: Tuple }[], context: Context) => void,
) {
  const nouns = nounsOf(options.hierarchy);
  return readCorpus(files, options, (_, sample) => {
    const context = contextOf(sample, nouns, options);
    return (sentence) => {
      const clauses = clausesOf(sentence.tokens, context).map(({ verb, frame, heads, verbTokens }) => ({
        token: verbTokens[0],
        tuple: { count: 1, verb, frame, heads: heads.map(headWord) },
      }));
      visit(sentence, clauses, context);
    };
  });
}
