import type { Handlers } from '../api/method.ts';
import type { runMethods } from '../api/runs.ts';
import type { EngineParts } from '../parts.ts';

export function runHandlers({ library, queue, emit }: EngineParts): Handlers<typeof runMethods> {
  function changing<Result>(change: () => Result): Result {
    try {
      return change();
    } finally {
      emit({ type: 'runs-changed' });
    }
  }
  return {
    listRuns: () => library.listColoured(),
    renameRun: ({ run, name }) => changing(() => library.rename(run, name)),
    deleteRun: ({ run }) => changing(() => library.delete(run)),
    restoreRuns: ({ runs }) => changing(() => library.restore(runs)),
    listDeletedRuns() {
      const needed = queue.neededRuns();
      return library.listDeleted().map((run) => ({ ...run, needed: needed.includes(run.id) }));
    },
    eraseRuns({ runs }) {
      const needed = queue.neededRuns();
      changing(() => library.erase(runs.filter((run) => !needed.includes(run))));
    },
  };
}
