import type { Handlers } from '../api/method.ts';
import type { runMethods } from '../api/runs.ts';
import type { EngineParts } from '../parts.ts';

export function runHandlers({ library, emit }: EngineParts): Handlers<typeof runMethods> {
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
  };
}
