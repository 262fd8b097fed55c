import { highest } from '../../analysis/highest.ts';
import { readingInCluster } from '../../analysis/readings/cluster-notes.ts';
import { clustersOfReading } from '../../analysis/readings/clusters.ts';
import type { Example } from '../../analysis/readings/examples.ts';
import { holdsTuples, type Trained } from '../../analysis/scope.ts';
import { verbEntry } from '../../analysis/words/entry.ts';
import { framePage } from '../../analysis/words/frame-page.ts';
import { conceptPage, nounPage } from '../../analysis/words/noun-page.ts';
import { ruleNouns } from '../../analysis/words/rule-nouns.ts';
import { scoreTuples } from '../../analysis/words/score-tuples.ts';
import { search } from '../../analysis/words/search.ts';
import { verbKin, verbSketch } from '../../analysis/words/verb-sketch.ts';
import { verbSlotDetail } from '../../analysis/words/verb-slot.ts';
import { forExport } from '../../formats/entry/for-export.ts';
import { verbMarginals, verbNumbers } from '../../model/joint.ts';
import type { EntryEdits } from '../../run/entry-edits.ts';
import type { Note } from '../../run/notes.ts';
import type { Handlers } from '../api/method.ts';
import type { wordMethods } from '../api/words.ts';
import { type OpenRun, openScope } from '../scope/handlers.ts';

const COMMON_VERBS = 120;

/** What a library has beside a run. */
export interface Beside {
  notesOf?: (run: string) => Note[];
  /** Without opening its model. */
  entriesOf?: (run: string) => EntryEdits[];
  /** By reading. Null where the run has no sentences. */
  examplesOf?: (run: string, verb: string) => Map<string, Example[]> | null;
}

export function wordHandlers(
  openRun: OpenRun,
  { notesOf, entriesOf, examplesOf }: Beside = {},
): Handlers<typeof wordMethods> {
  const open = ({ run }: { run: string }) => openRun(run);
  /** Null where the run holds no tuples, or lacks the verb. */
  function withVerb(input: { run: string; verb: string }): Trained | null {
    const run = open(input);
    return holdsTuples(run) && verbNumbers(run.model).has(input.verb) ? run : null;
  }

  return {
    search: (input) => search(open(input).model, input.text),

    listCommonVerbs(input) {
      const { model } = open(input);
      return highest(verbMarginals(model), COMMON_VERBS).map((verb) => model.verbs[verb]);
    },

    getVerbEntry(input) {
      const run = open(input);
      return verbNumbers(run.model).has(input.verb) ? verbEntry(run, input.verb, notesOf?.(input.run)) : null;
    },

    listExamples(input) {
      const examples = withVerb(input) && examplesOf?.(input.run, input.verb);
      return examples ? [...examples] : null;
    },

    listRuleNouns(input) {
      const run = withVerb(input);
      return run ? ruleNouns(run, input.verb, input.reading) : [];
    },

    listReadingClusters(input) {
      const run = withVerb(input);
      return run ? clustersOfReading(run, input.verb, input.reading) : [];
    },

    findReading(input) {
      const { verb, cluster } = input;
      const run = withVerb(input);
      if (run) return readingInCluster(run, verb, cluster);
      const { readings } = verbEntry(open(input), verb, notesOf?.(input.run));
      return (
        readings.find(({ scope }) => 'clusters' in scope && scope.clusters.includes(cluster))?.id ?? null
      );
    },

    getEntryExport(input) {
      const run = open(input);
      const entry = verbEntry(run, input.verb, notesOf?.(input.run));
      const examples = entry.chosen.length > 0 ? examplesOf?.(input.run, input.verb) : null;
      return forExport(
        run,
        entry,
        (reading) => examples?.get(reading)?.filter(({ isChosen }) => isChosen) ?? [],
      );
    },

    listEditedEntries: (input) =>
      (entriesOf?.(input.run) ?? open(input).entries ?? []).map(({ verb, readings }) => ({
        verb,
        names: readings.flatMap(({ id, name }) => (name ? [{ reading: id, name }] : [])),
      })),

    getVerbKin: (input) => verbKin(open(input), input.verb),
    getVerbSketch: (input) => verbSketch(open(input), input.verb),
    getVerbSlot: (input) => verbSlotDetail(openScope(openRun, input), input),
    getNounPage: (input) => nounPage(open(input), input.noun),
    getConceptPage: (input) => conceptPage(open(input), input.concept),
    getFramePage: (input) => framePage(open(input), input.frame),
    scoreTuples: (input) => scoreTuples(open(input), input.text, input.rankBy),
  };
}
