import { UserError } from '../base/user-error.ts';
import type { Run } from '../run/run.ts';
import { BRIEF, type DigestOptions, digestRun } from './digest/digest.ts';
import { digestDot } from './digest/dot.ts';
import { paperTables } from './digest/paper-tables.ts';
import { digestTable } from './digest/table.ts';
import { digestText } from './digest/text.ts';
import { type EntryOptions, namedEntry } from './entry/entry.ts';
import { ENTRY_WRITERS } from './entry/writers.ts';
import { ENTRY_FORMAT_NAMES, type ExportFormat } from './export-formats.ts';
import { tableToLatex } from './latex-table.ts';
import { writeLscBinary } from './lsc/binary.ts';
import { methodsText } from './methods.ts';
import { writeModelFile } from './model-file.ts';
import { writePage } from './page/write-page.ts';
import { CLUSTER_FILE_TITLE } from './params/states.ts';
import { writeParams } from './params/write-params.ts';

export interface ExportOptions extends DigestOptions, EntryOptions {
  format: ExportFormat;
  /** The run's name. */
  title?: string;
  /** Exports only this verb's entry. */
  verb?: string;
}

const PARAMS_HEADING =
  'The model’s parameters follow, so that Verbscope can open this file. Leave them as they are.';

const briefly = (run: Run, options: DigestOptions) =>
  digestRun(run, { ...options, ...BRIEF, top: options.top ?? BRIEF.top });

const WRITERS: Record<ExportFormat, (run: Run, options: ExportOptions) => Uint8Array> = {
  html: writePage,
  latex: (run, options) => Buffer.from(tableToLatex(...paperTables(briefly(run, options)))),
  methods: (run, options) => Buffer.from(methodsText(run, options)),
  dot: (run, options) => Buffer.from(digestDot(briefly(run, options), run.model.prior?.hierarchy)),
  model: writeModelFile,
  cluster(run, options) {
    const lines = [CLUSTER_FILE_TITLE, ...digestText(digestRun(run, options)), '', PARAMS_HEADING, ''];
    return Buffer.concat([Buffer.from(lines.join('\n')), writeParams(run)]);
  },
  json(run, options) {
    const digest = { format: 'verbscope-clusters', version: 1, ...digestRun(run, options) };
    return Buffer.from(`${JSON.stringify(digest, null, 2)}\n`);
  },
  tsv: (run, options) => Buffer.from(digestTable(digestRun(run, options))),
  params: writeParams,
  lsc: writeLscBinary,
};

export function exportRun(run: Run, options: ExportOptions): Uint8Array {
  if (options.verb === undefined) return WRITERS[options.format](run, options);
  const format = ENTRY_FORMAT_NAMES.find((name) => name === options.format);
  if (!format) throw new UserError(`A verb’s entry is written as ${ENTRY_FORMAT_NAMES.join(', ')}.`);
  return Buffer.from(ENTRY_WRITERS[format](namedEntry(run, options.verb, options)));
}
