import { parentsOf } from '../../analysis/items.ts';
import { UserError } from '../../base/user-error.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { displayWord } from '../../hierarchy/words.ts';
import { sensesOf } from '../../run/correct.ts';
import type { Handlers } from '../api/method.ts';
import type { noteMethods, SenseChoice } from '../api/notes.ts';
import type { EngineParts } from '../parts.ts';
import { runTask } from '../workers/run-task.ts';

export function noteHandlers({ library, home, emit }: EngineParts): Handlers<typeof noteMethods> {
  const changed = (run: string) => emit({ type: 'notes-changed', run });

  function checkCluster(run: string, cluster: number): void {
    if (cluster >= library.open(run).model.clusterCount)
      throw new UserError(`This run has no cluster ${cluster}.`);
  }

  return {
    listNotes: ({ run }) => library.notes(run),

    writeNotes({ run, texts }) {
      for (const { cluster } of texts) checkCluster(run, cluster);
      library.writeNotes(run, texts);
      changed(run);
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
