import type { Run } from '../../run/run.ts';
import { holdsTuples } from '../scope.ts';
import { type Collocation, collocations } from './collocations.ts';
import { type PhrasalVerb, phrasalVerbs } from './phrasal.ts';
import { type SimilarVerb, similarVerbs } from './similar.ts';
import { type SlotNouns, slotNouns } from './slot-nouns.ts';
import { type VerbFrame, verbFrames } from './verb-frames.ts';

export interface VerbSketch {
  /** Null where the run holds no tuples. */
  slots: SlotNouns[] | null;
  phrasal: PhrasalVerb[];
  frames: VerbFrame[];
}

/** What needs the model's walks. It takes several times longer, and so is asked apart. */
export interface VerbKin {
  /** Null where the run holds no tuples. */
  collocations: Collocation[] | null;
  /** Null where the verb is too rare. */
  similar: SimilarVerb[] | null;
}

export function verbSketch(run: Run, verb: string): VerbSketch {
  const trained = holdsTuples(run) ? run : null;
  return {
    frames: verbFrames(run, verb),
    slots: trained && slotNouns(trained, verb),
    phrasal: trained ? phrasalVerbs(trained.tuples, verb) : [],
  };
}

export function verbKin(run: Run, verb: string): VerbKin {
  return {
    collocations: holdsTuples(run) ? collocations(run, verb) : null,
    similar: similarVerbs(run.model, verb),
  };
}
