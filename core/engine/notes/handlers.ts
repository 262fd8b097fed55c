import { parentsOf } from '../../analysis/items.ts';
import { editedEntry, withText } from '../../analysis/readings/edit.ts';
import { UserError } from '../../base/user-error.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { displayWord } from '../../hierarchy/words.ts';
import { sensesOf } from '../../run/correct.ts';
import { replayed } from '../../run/entry-edits.ts';
import type { Handlers } from '../api/method.ts';
import type { noteMethods, SenseChoice } from '../api/notes.ts';
import type { EngineParts } from '../parts.ts';
import { runTask } from '../workers/run-task.ts';
import { carriedEntries, changeEntry } from './entries.ts';

export function noteHandlers({ library, evidence, home, emit }: EngineParts): Handlers<typeof noteMethods> {
  const changed = (run: string) => emit({ type: 'notes-changed', run });
  function regrouped(run: string): void {
    changed(run);
    emit({ type: 'readings-changed', run });
  }

  function checkCluster(run: string, cluster: number): void {
    if (cluster >= library.open(run).model.clusterCount)
      throw new UserError(`This run has no cluster ${cluster}.`);
  }

  return {
    listNotes: ({ run }) => library.notes(run),

    writeNotes({ run, texts }) {
      const ofClusters = texts.filter((text) => 'cluster' in text);
      for (const { cluster } of ofClusters) checkCluster(run, cluster);
      library.writeNotes(run, ofClusters);
      for (const text of texts.filter((each) => 'reading' in each))
        changeEntry(library, run, text.verb, (edits, opened) => withText(opened, edits, text));
      (texts.some(({ field }) => field === 'pattern') ? regrouped : changed)(run);
    },

    editEntry({ run, verb, edit }) {
      const change = changeEntry(library, run, verb, (edits, opened) => editedEntry(opened, edits, edit));
      (edit.kind === 'quote' || edit.kind === 'hide' ? changed : regrouped)(run);
      return change;
    },

    replayChanges({ run, changes }) {
      try {
        for (const change of changes)
          changeEntry(library, run, change.to.verb, (edits) => replayed(edits, change));
      } finally {
        regrouped(run);
      }
    },

    matchEntries({ from, to }) {
      const [source, target] = [from, to].map(
        (run) => evidence.of(run)?.about.hash ?? library.record(run).dataHash,
      );
      return carriedEntries(library.annotations(from).entries, library.withNotes(to), source === target);
    },

    matchNotes: (input) => runTask('matchNotes', input, { home }),

    listCorrections: ({ run }) => ({
      pending: library.corrections(run).list(),
      applied: library.open(run).data?.corrections ?? [],
    }),

    addCorrection({ run, correction }) {
      if (correction.kind === 'pin') checkCluster(run, correction.cluster);
      library.corrections(run).put(correction);
      changed(run);
    },

    removeCorrection({ run, correction }) {
      library.corrections(run).remove(correction);
      changed(run);
    },

    listSenseChoices({ run, noun }) {
      const hierarchy = library.open(run).model.prior?.hierarchy;
      if (!hierarchy) return { noun, senses: [] };
      const { word, edges } = sensesOf(hierarchy, noun);
      return { noun: word, senses: edges.map((edge) => senseChoice(hierarchy, hierarchy.edgeParent[edge])) };
    },
  };
}

function senseChoice(hierarchy: Hierarchy, concept: number): SenseChoice {
  const { conceptIds, conceptNames, glosses } = hierarchy;
  const names = [concept, ...parentsOf(hierarchy, concept).slice(0, 1)].map((each) => conceptNames[each]);
  return { concept: conceptIds[concept], label: names.map(displayWord).join(' ‹ '), gloss: glosses[concept] };
}
