import { highest } from '../../analysis/highest.ts';
import { verbEntry } from '../../analysis/words/entry.ts';
import { framePage } from '../../analysis/words/frame-page.ts';
import { conceptPage, nounPage } from '../../analysis/words/noun-page.ts';
import { scoreTuples } from '../../analysis/words/score-tuples.ts';
import { search } from '../../analysis/words/search.ts';
import { verbSketch } from '../../analysis/words/verb-sketch.ts';
import { verbSlotDetail } from '../../analysis/words/verb-slot.ts';
import { verbMarginals, verbNumbers } from '../../model/joint.ts';
import type { Handlers } from '../api/method.ts';
import type { wordMethods } from '../api/words.ts';
import { type OpenRun, openScope } from '../scope/handlers.ts';

const COMMON_VERBS = 120;

export function wordHandlers(openRun: OpenRun): Handlers<typeof wordMethods> {
  const open = ({ run }: { run: string }) => openRun(run);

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

    getVerbSketch: (input) => verbSketch(open(input), input.verb),
    getVerbSlot: (input) => verbSlotDetail(openScope(openRun, input), input),
    getNounPage: (input) => nounPage(open(input), input.noun),
    getConceptPage: (input) => conceptPage(open(input), input.concept),
    getFramePage: (input) => framePage(open(input), input.frame),
    scoreTuples: (input) => scoreTuples(open(input), input.text, input.rankBy),
  };
}
