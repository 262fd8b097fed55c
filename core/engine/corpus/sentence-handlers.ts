import { usesOf } from '../../analysis/scope-tuples.ts';
import { checkScope, holdsTuples } from '../../analysis/scope.ts';
import { tokensOf } from '../../analysis/tokens.ts';
import { prepareUses } from '../../analysis/uses.ts';
import { passivesOf } from '../../analysis/words/passives.ts';
import { spreadOf } from '../../corpus/evidence/spread.ts';
import { sum } from '../../corpus/totals.ts';
import type { AttachingJob } from '../api/corpus.ts';
import type { Handlers } from '../api/method.ts';
import type { sentenceMethods } from '../api/sentences.ts';
import type { EngineParts } from '../parts.ts';
import { newJob } from '../workers/new-job.ts';
import { runTask } from '../workers/run-task.ts';

export function sentenceHandlers(parts: EngineParts): Handlers<typeof sentenceMethods> {
  const { home, library, jobs } = parts;
  const relevantSlotsOf = (run: string) => library.record(run).settings?.relevantSlots ?? null;
  return {
    listSentences({ run, tuple, ...page }) {
      const evidence = parts.evidence.of(run);
      if (!evidence) return null;
      const relevantSlots = relevantSlotsOf(run);
      const byDocument = evidence.byDocument([tuple], relevantSlots);
      return {
        total: sum([...byDocument.values()]),
        items: evidence.occurrences(tuple, page, relevantSlots),
        spread: spreadOf(byDocument, evidence.about.documents),
      };
    },

    async getSpread({ run: id, ...scope }) {
      const evidence = parts.evidence.of(id);
      const run = library.open(id);
      if (!evidence || !holdsTuples(run)) return null;
      checkScope(run.model, scope);
      await prepareUses(run, scope);
      const byDocument = evidence.rowsByDocument(run.tuples, usesOf(run, scope), relevantSlotsOf(id));
      return { spread: spreadOf(byDocument, evidence.about.documents) };
    },

    getPassives({ run: id, verb }) {
      const [run, evidence] = [library.open(id), parts.evidence.of(id)];
      return evidence && holdsTuples(run) ? passivesOf(run, tokensOf(run, evidence), verb) : null;
    },

    attachCorpus(input) {
      const { name } = library.record(input.run);
      const job: AttachingJob = { ...newJob(name), kind: 'attaching', run: input.run, share: 0, found: null };
      return jobs.add(job, async (signal, changed) => {
        const onReport = (share: number) => changed({ share });
        Object.assign(job, await runTask('attachCorpus', input, { home, signal, onReport }));
      });
    },
  };
}
