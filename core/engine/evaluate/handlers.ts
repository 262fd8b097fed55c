import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import { UserError } from '../../base/user-error.ts';
import type { evaluateMethods, Evaluation } from '../api/evaluate.ts';
import type { Handlers } from '../api/method.ts';
import { TestSets } from '../library/test-sets.ts';
import type { EngineParts } from '../parts.ts';
import { runTask } from '../workers/run-task.ts';

const REMEMBERED_EVALUATIONS = 30;

export function evaluateHandlers({ home, unsaved, emit }: EngineParts): Handlers<typeof evaluateMethods> {
  const sets = new TestSets(home);
  sets.sweep();
  const toTheEnd = () => ({ home, signal: new AbortController().signal });
  // Neither a run nor a test set ever changes under its id.
  const answers = new LRUCache<string, Evaluation[]>({ max: REMEMBERED_EVALUATIONS });
  let underWay: AbortController | undefined;
  let pinnings = new AbortController();

  return {
    listTestSets: () => sets.list(),
    addTestSet: (file) => runTask('addTestSet', { ...file, home }, toTheEnd()),
    creditTestSet: ({ set, labelledBy }) => sets.credit(set, labelledBy),
    removeTestSet: ({ set }) => sets.remove(set),
    restoreTestSet: ({ set }) => sets.restore(set),
    holdOut: ({ run }) => runTask('holdOut', { run, home }, toTheEnd()),

    async evaluate(request) {
      underWay?.abort();
      const { signal } = (underWay = new AbortController());
      const key = JSON.stringify(request);
      try {
        const answer =
          answers.get(key) ?? (await runTask('evaluate', { ...request, home }, { home, signal }));
        answers.set(key, answer);
        return answer;
      } catch (error) {
        throw signal.aborted ? new UserError('Another evaluation was started meanwhile.') : error;
      }
    },

    labelSenses: (labelling) => runTask('labelSenses', { ...labelling, home }, toTheEnd()),

    async pinSense(pinning) {
      const { signal } = pinnings;
      try {
        return await runTask(
          'pinSense',
          { ...pinning, home, threads: availableParallelism() },
          { home, signal },
        );
      } catch (error) {
        return signal.aborted ? null : unsaved.hold(error);
      } finally {
        emit({ type: 'runs-changed' });
      }
    },

    cancelPinning() {
      pinnings.abort();
      pinnings = new AbortController();
    },
  };
}
