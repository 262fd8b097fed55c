import { concordance } from '../../analysis/concordance/concordance.ts';
import { checkScope, holdsTuples } from '../../analysis/scope.ts';
import { finish } from '../../base/steps.ts';
import { UserError } from '../../base/user-error.ts';
import { CONDITION_FORMS, parseCondition } from '../../corpus/condition.ts';
import { evidencePathFor, evidencePathsForModel } from '../../corpus/evidence/layout.ts';
import { concordanceTsv } from '../../formats/concordance.ts';
import { canonicalWord } from '../../hierarchy/words.ts';
import { requiredEvidence } from '../evidence-files.ts';
import { checkOutputs, writeOutput } from '../files.ts';
import { loadRun } from '../inputs.ts';
import type { FileFlags } from '../options.ts';
import { Subcommand } from '../subcommand.ts';
import { counted, note } from '../terminal.ts';

interface Flags extends FileFlags {
  output: string;
  verb?: string;
  where?: string[];
}

export const concordanceCommand = new Subcommand('concordance')
  .description('write one row for each verb in the corpus, with its sentence, cluster, reading and metadata')
  .argument('<model>', 'a Verbscope model, with its sentences beside it in <model>.evidence')
  .withOutput('the TSV file to write')
  .option('--verb <lemma>', 'write only this verb’s rows')
  .option(
    '--where <condition>',
    `write only sentences with ${CONDITION_FORMS}; may be repeated`,
    (condition, earlier: string[] | undefined) => [...(earlier ?? []), condition],
  )
  .withFileFlags()
  .withExamples(
    'concordance news.verbscope -o news.tsv',
    'concordance news.verbscope --verb "give up" --where genre=fiction -o give-up.tsv',
  )
  .action((path: string, flags: Flags) => {
    const { output } = flags;
    const where = flags.where?.map(parseCondition);
    checkOutputs(
      [{ path: output, kind: 'concordance' }],
      [path, ...evidencePathsForModel(path)],
      flags.force,
    );
    const run = loadRun(path, flags.encoding);
    if (!holdsTuples(run)) throw new UserError(`${path} holds no tuples, so no sentences can belong to it.`);
    const verb = flags.verb === undefined ? null : canonicalWord(flags.verb);
    checkScope(run.model, { verb });
    const source = { run, evidence: requiredEvidence(path, run) };
    const { lines } = finish(concordance(source, { verb, where }));
    writeOutput(output, encoded(concordanceTsv(source, lines)));
    note(`Wrote ${output}: ${counted(lines.length, 'row')}. Each quotes its sentence of the corpus.`);
    if (source.evidence.isFormat1) {
      note(
        'The sentences were stored by an earlier version, so token and passive are empty, and there is no metadata. ' +
          `Extract the corpus again, and copy its evidence file to ${evidencePathFor(path)}.`,
      );
    }
  });

function* encoded(pieces: Iterable<string>): Generator<Uint8Array> {
  for (const piece of pieces) yield Buffer.from(piece);
}
