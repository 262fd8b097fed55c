import { holdsTuples, pageOfTuples } from '../../analysis/evidence.ts';
import { highest } from '../../analysis/highest.ts';
import { collocations } from '../../analysis/words/collocations.ts';
import { verbEntry } from '../../analysis/words/entry.ts';
import { framePage } from '../../analysis/words/frame-page.ts';
import { conceptPage, nounPage } from '../../analysis/words/noun-page.ts';
import { scoreTuples } from '../../analysis/words/score-tuples.ts';
import { search } from '../../analysis/words/search.ts';
import { similarVerbs } from '../../analysis/words/similar.ts';
import { verbFrames } from '../../analysis/words/verb-frames.ts';
import { verbSlotDetail } from '../../analysis/words/verb-slot.ts';
import { wordTuples } from '../../analysis/words/word-tuples.ts';
import { UserError } from '../../base/user-error.ts';
import { verbMarginals, verbNumbers } from '../../model/joint.ts';
import type { Run } from '../../run/run.ts';
import type { Handlers } from '../api/method.ts';
import type { wordMethods } from '../api/words.ts';
import type { EngineParts } from '../parts.ts';

const COMMON_VERBS = 120;

export function wordHandlers({ library }: Pick<EngineParts, 'library'>): Handlers<typeof wordMethods> {
  function open({ run: id, clusters }: { run: string; clusters?: number[] | null }): Run {
    const run = library.open(id);
    const stranger = clusters?.find((cluster) => cluster >= run.model.clusterCount);
    if (stranger !== undefined) throw new UserError(`This run has no cluster ${stranger}.`);
    return run;
  }

  return {
    search: (input) => search(open(input).model, input.text),

    listCommonVerbs(input) {
      const { model } = open(input);
      return highest(verbMarginals(model), COMMON_VERBS).map((verb) => model.verbs[verb]);
    },

    getVerbEntry(input) {
      const run = open(input);
      return verbNumbers(run.model).has(input.verb) ? verbEntry(run, input.verb) : null;
    },

    getVerbSketch(input) {
      const run = open(input);
      return {
        frames: verbFrames(run, input.verb),
        collocations: holdsTuples(run) ? collocations(run, input.verb) : null,
        similar: similarVerbs(run.model, input.verb),
      };
    },

    getVerbSlot: (input) => verbSlotDetail(open(input), input),
    getNounPage: (input) => nounPage(open(input), input.noun),
    getConceptPage: (input) => conceptPage(open(input), input.concept),
    getFramePage: (input) => framePage(open(input), input.frame),

    listWordTuples(input) {
      const run = open(input);
      if (!holdsTuples(run)) return null;
      return pageOfTuples(run.tuples, [...wordTuples(run, input)], input.offset, input.limit);
    },

    scoreTuples: (input) => scoreTuples(open(input), input.text, input.rankBy),
  };
}
