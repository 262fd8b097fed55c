import { z } from 'zod';
import type { Passives } from '../../analysis/words/passives.ts';
import type { Occurrence } from '../../corpus/evidence/evidence.ts';
import type { Spread } from '../../corpus/evidence/spread.ts';
import { uploadSchema } from './files.ts';
import { id } from './id.ts';
import { method, type Page } from './method.ts';
import { index, scopeSchema } from './scope.ts';

export type { Occurrence, Spread };
export type { TupleKey } from '../../corpus/find-rows.ts';

export interface SentencePage extends Page<Occurrence> {
  /** Null for a corpus that marks no documents. */
  spread: Spread | null;
}

/** The queries answer with null where the run has no sentences. */
export const sentenceMethods = {
  /** In the order of the corpus. */
  listSentences: method(
    z.object({
      run: id,
      tuple: z.object({ verb: z.string(), frame: z.string(), heads: z.array(z.string()) }),
      offset: index.default(0),
      limit: z.int().min(1).max(1000).default(20),
    }),
  ).returns<SentencePage | null>(),
  /** The documents behind the tuples that `listTuples` lists. */
  getSpread: method(scopeSchema).returns<{ spread: Spread | null } | null>(),
  /** Null where the run has no sentences, or their file does not say. */
  getPassives: method(z.object({ run: id, verb: z.string() })).returns<Passives | null>(),
  /** CoNLL-U files, or one evidence file. Answers at once with the id of a job. */
  attachCorpus: method(z.object({ run: id, files: z.array(uploadSchema).min(1) })).returns<string>(),
};
