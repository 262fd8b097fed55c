import { EXPORT_FORMATS } from '../../formats/export-formats.ts';
import { fileNameFor } from '../../formats/file-name.ts';
import type { exportMethods } from '../api/exports.ts';
import type { Handlers } from '../api/method.ts';
import type { EngineParts } from '../parts.ts';
import { runTask } from '../workers/run-task.ts';

export function exportHandlers({ library, home }: EngineParts): Handlers<typeof exportMethods> {
  return {
    async exportRun(input) {
      const { extension, scored } = EXPORT_FORMATS[input.format];
      const title =
        input.verb ?? `${library.record(input.run).name.slice(0, 60)} ${scored ? input.score : ''}`;
      const bytes = await runTask('exportFile', input, { home });
      return { fileName: fileNameFor(title, extension), bytes };
    },
  };
}
