import { basename } from 'node:path';
import { Option } from 'commander';
import { evidencePathFor } from '../../corpus/evidence/layout.ts';
import { evidenceFor } from '../../corpus/evidence/match.ts';
import { BRIEF, DEFAULT_TOP } from '../../formats/digest/digest.ts';
import { ENTRY_FORMAT_NAMES, EXPORT_FORMAT_NAMES, EXPORT_FORMATS } from '../../formats/export-formats.ts';
import { type ExportOptions, exportRun } from '../../formats/export.ts';
import { MODEL_EXTENSION } from '../../formats/model-file.ts';
import { evidenceBeside, removeEvidenceOf } from '../evidence-files.ts';
import { checkOutputs, writeOutput } from '../files.ts';
import { loadRun } from '../inputs.ts';
import type { FileFlags } from '../options.ts';
import { MODEL_HELP, Subcommand } from '../subcommand.ts';
import { counted, note } from '../terminal.ts';

type Flags = Omit<ExportOptions, 'evidence'> & FileFlags & { output: string; evidence: boolean };

const FORMAT_LIST = Object.entries(EXPORT_FORMATS).map(
  ([name, { description }]) => `  ${name.padEnd(9)}${description}`,
);

export const exportCommand = new Subcommand('export')
  .description('write a model in another format')
  .argument('<model>', MODEL_HELP)
  .withOutput('the file to write')
  .addOption(new Option('--format <name>', 'see below').choices(EXPORT_FORMAT_NAMES).makeOptionMandatory())
  .withScoring()
  .option('--verb <lemma>', `write only this verb’s entry, as ${ENTRY_FORMAT_NAMES.join(', ')}`)
  .option('--no-evidence', 'quote no sentences in a verb’s entry')
  .withFileFlags()
  .addHelpText(
    'after',
    `\nFormats:\n${FORMAT_LIST.join('\n')}\n\n--top is ${DEFAULT_TOP}, or ${BRIEF.top} for latex and dot.`,
  )
  .withExamples(
    'export news.verbscope --format tsv --score div -o news.tsv',
    'export news.verbscope --verb carry --format latex -o carry.tex',
  )
  .action((path: string, flags: Flags) => {
    const { output, format, verb } = flags;
    const run = loadRun(path, flags.encoding);
    checkOutputs([{ path: output, kind: format, annotations: run }], [path], flags.force);
    let quoted = 0;
    const bytes = exportRun(run, {
      ...flags,
      title: run.name ?? basename(path, `.${MODEL_EXTENSION}`),
      evidence: flags.evidence && verb !== undefined ? evidenceBeside(path, run) : null,
      onQuoted: (sentences) => (quoted = sentences),
    });
    writeOutput(output, bytes);
    note(`Wrote ${output}.`);
    if (quoted > 0)
      note(`It quotes ${counted(quoted, 'sentence')} of the corpus. --no-evidence leaves them out.`);
    if (format === 'model' && !evidenceFor(evidencePathFor(output), run)) removeEvidenceOf(output);
  });
