import { LRUCache } from 'lru-cache';
import { UserError } from '../../base/user-error.ts';
import type { evaluateMethods, Evaluation } from '../api/evaluate.ts';
import type { Handlers } from '../api/method.ts';
import type { EngineParts } from '../parts.ts';
import { runTask } from '../workers/run-task.ts';

const REMEMBERED_EVALUATIONS = 30;

export function evaluateHandlers({ home, testSets: sets }: EngineParts): Handlers<typeof evaluateMethods> {
  // Neither a run nor a test set ever changes under its id.
  const answers = new LRUCache<string, Evaluation[]>({ max: REMEMBERED_EVALUATIONS });
  let underWay: AbortController | undefined;

  return {
    listTestSets: () => sets.list(),
    addTestSet: (file) => runTask('addTestSet', file, { home }),
    creditTestSet: ({ set, labelledBy }) => sets.credit(set, labelledBy),
    removeTestSet: ({ set }) => sets.shelf.moveToBin(set),
    restoreTestSet: ({ set }) => sets.shelf.restore(set),
    holdOut: (input) => runTask('holdOut', input, { home }),

    async evaluate(request) {
      underWay?.abort();
      const { signal } = (underWay = new AbortController());
      const key = JSON.stringify(request);
      try {
        const answer = answers.get(key) ?? (await runTask('evaluate', request, { home, signal }));
        answers.set(key, answer);
        return answer;
      } catch (error) {
        throw signal.aborted ? new UserError('Another evaluation was started meanwhile.') : error;
      }
    },

    labelSenses: (labelling) => runTask('labelSenses', labelling, { home }),
  };
}
