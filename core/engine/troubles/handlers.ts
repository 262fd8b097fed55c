import { readModelFile, writeModelFile } from '../../formats/model-file.ts';
import type { Handlers } from '../api/method.ts';
import type { troubleMethods } from '../api/troubles.ts';
import { describeFailure } from '../failure.ts';
import { checkWritable } from '../library/home.ts';
import type { EngineParts } from '../parts.ts';

export function troubleHandlers(parts: EngineParts): Handlers<typeof troubleMethods> {
  const { home, library, unsaved, jobs, emit } = parts;

  function release(run: string): void {
    unsaved.release(run);
    jobs.dismiss(run);
  }

  return {
    checkLibrary() {
      try {
        checkWritable(home);
        return null;
      } catch (error) {
        return describeFailure(error);
      }
    },
    listUnsavedRuns: () => unsaved.list(),
    saveUnsavedRun({ run }) {
      library.add(unsaved.get(run));
      release(run);
      emit({ type: 'runs-changed' });
    },
    readUnsavedRun({ run }) {
      const { bytes, record } = unsaved.get(run);
      return writeModelFile({ ...readModelFile(bytes), name: record.name });
    },
    discardUnsavedRun: ({ run }) => release(run),
  };
}
