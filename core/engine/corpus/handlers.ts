import { UserError } from '../../base/user-error.ts';
import { bundledWordNet } from '../../hierarchy/wordnet.ts';
import type { corpusMethods, ReadingJob, WordnetJob } from '../api/corpus.ts';
import type { Handlers } from '../api/method.ts';
import { examplesToAdd, rememberExample } from '../library/examples.ts';
import { checkWritable } from '../library/home.ts';
import type { EngineParts } from '../parts.ts';
import { newJob } from '../workers/new-job.ts';
import { runTask } from '../workers/run-task.ts';
import { sentenceHandlers } from './sentence-handlers.ts';

export function corpusHandlers(parts: EngineParts): Handlers<typeof corpusMethods> {
  const { home, wordnets, queue, jobs } = parts;
  const previews = new Map<string, AbortController>();
  const examples = addExamples(parts);
  // A window that waits for them learns of a failure, and the next launch tries again.
  examples.catch(() => {});

  return {
    ...sentenceHandlers(parts),

    readData(input) {
      const job = readingJob(input.file.name);
      return jobs.add(job, async (signal) => {
        job.read = await runTask('readData', { ...input, id: job.id }, { home, signal });
      });
    },

    readCorpus(request) {
      const job = readingJob(request.name);
      return jobs.add(job, async (signal, changed) => {
        const onReport = (share: number) => changed({ share });
        job.read = await runTask('readCorpus', request, { home, signal, onReport });
      });
    },

    async previewPlan(plan) {
      const controller = new AbortController();
      const { signal } = controller;
      previews.get(plan.data)?.abort();
      previews.set(plan.data, controller);
      try {
        return await runTask('previewPlan', plan, { home, signal });
      } catch (error) {
        if (signal.aborted) return null;
        throw error;
      } finally {
        if (!signal.aborted) previews.delete(plan.data);
      }
    },

    importWordnet({ files, encoding }) {
      const job: WordnetJob = { ...newJob(files[0].name), kind: 'wordnet', imported: null };
      return jobs.add(job, async (signal) => {
        job.imported = await runTask('importWordnet', { files, encoding }, { home, signal });
      });
    },

    listWordnets: () => wordnets.list(),
    removeWordnet({ wordnet }) {
      const user = queue.requests().find((request) => request.kind === 'new' && request.wordnet === wordnet);
      if (user) throw new UserError(`“${user.name}” is still to be trained with this wordnet.`);
      wordnets.shelf.moveToBin(wordnet);
    },
    restoreWordnet: ({ wordnet }) => wordnets.shelf.restore(wordnet),
    awaitExamples: () => examples,
  };
}

function readingJob(name: string): ReadingJob {
  return { ...newJob(name), kind: 'reading', share: 0, read: null };
}

/** Each is shown as soon as it is ready. */
async function addExamples({ home, library, keeper, emit }: EngineParts): Promise<void> {
  const examples = examplesToAdd(home, library);
  if (examples.length === 0) return;
  checkWritable(home);
  // The engine has nothing else to do yet, and the first example will need it.
  setImmediate(bundledWordNet);
  for (const example of examples) {
    await runTask('addExample', example, { home });
    rememberExample(home, example);
    emit({ type: 'runs-changed' });
  }
  for (const { id } of examples) keeper.soon(id);
}
