import { z } from 'zod';
import { EXPORT_FORMAT_NAMES } from '../../formats/export-formats.ts';
import { SCORES } from '../../model/scores.ts';
import { id } from './id.ts';
import { method } from './method.ts';

export * from '../../formats/export-formats.ts';
export { fileNameFor } from '../../formats/file-name.ts';
export { entryLatex, entryTable } from '../../formats/entry/writers.ts';
export { digitsOf } from '../../formats/latex.ts';
export { tableToLatex } from '../../formats/latex-table.ts';
export {
  type Cell,
  type Table,
  type TableColumn,
  printedColumns,
  tableOf,
  tableToTsv,
  withNotes,
} from '../../formats/table.ts';

export const exportMethods = {
  /** With a verb, only that verb's entry. */
  exportRun: method(
    z.object({
      run: id,
      format: z.enum(EXPORT_FORMAT_NAMES),
      score: z.enum(SCORES),
      minSupport: z.number().min(0).max(1).optional(),
      verb: z.string().optional(),
    }),
  ).returns<{
    fileName: string;
    bytes: Uint8Array;
  }>(),
};
