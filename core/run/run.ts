import { z } from 'zod';
import type { Tuples } from '../corpus/tuples.ts';
import type { Model } from '../model/model.ts';
import type { OwnWeights } from '../model/own-weights.ts';
import type { Settings } from '../training/settings.ts';
import type { Iteration, Snapshot } from '../training/trainer.ts';
import { appliedCorrectionSchema } from './corrections.ts';
import type { EntryEdits } from './entry-edits.ts';
import type { Note } from './notes.ts';

/** What a run says of its tuples. */
export const runDataSchema = z.object({
  /** The training file's name, without its folder. */
  name: z.string(),
  hash: z.string(),
  corrections: z.array(appliedCorrectionSchema).optional(),
  /** The tokens that the filters took from verbs that are still there. */
  leftOut: z.array(z.tuple([z.string(), z.number()])).optional(),
  /** The corpus's, where the wordnet is of none of them. */
  languages: z
    .array(z.string().regex(/^[a-z]{2,3}$/))
    .optional()
    .catch(undefined),
});
export type RunData = z.infer<typeof runDataSchema>;

/** A model with all that is known about its making. Every model format is read into this. */
export interface Run extends Snapshot {
  /** What its user called it. Only a file that was exported from a library holds one. */
  name?: string;
  /** Null for models from other programs. `iterations` is the number done so far. */
  settings: Settings | null;
  /** As extracted, after the filters; `shorteningOf` tells how the model sees them. Null where its file holds none. */
  tuples: Tuples | null;
  data: RunData | null;
  /** Set where its scores add each verb's own counts to the clusters, which takes its tuples. */
  ownWeights?: OwnWeights;
  /** One entry for each iteration so far. It holds no times, so that one seed gives one file. */
  log: Iteration[];
  /** What a reader should know about this model: "only the top 10 words of each cluster are known". */
  warnings: string[];
  /**
   * Words that LSC's file spelled otherwise than we store them, so that it can be written back unchanged.
   * One without a feature holds for all.
   */
  lscSpellings?: [word: string, spelling: string, feature?: number][];
  /** Names and notes, as its file holds them. Those of a run in the library come from `Library.notes`. */
  notes?: Note[];
  /** What its user has done to verbs' entries. The library keeps those of an open run up to date. */
  entries?: EntryEdits[];
}

/** A run of which nothing is known but its model. */
export function bareRun(model: Model, warnings: string[] = []): Run {
  return { model, resumeState: null, settings: null, tuples: null, data: null, log: [], warnings };
}
