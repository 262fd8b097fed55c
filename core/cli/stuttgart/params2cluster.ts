import { Argument } from 'commander';
import { exportRun } from '../../formats/export.ts';
import { type Score, SCORES } from '../../model/scores.ts';
import { checkOutputs, forceOption, sameAs, writeOutput } from '../files.ts';
import { loadRun } from '../inputs.ts';
import { SCORE_HELP, Subcommand } from '../subcommand.ts';
import { note } from '../terminal.ts';

export const params2clusterCommand = new Subcommand('params2cluster')
  .description('turn parameters into the cluster file PARAMS_cluster_SCORE')
  .argument('<params>', 'what lscpref wrote, or any other model')
  .addArgument(new Argument('<score>', SCORE_HELP).choices(SCORES))
  .addOption(forceOption())
  .withExamples('params2cluster test-output.params_5 diff')
  .action((path: string, score: Score, { force }: { force?: boolean }) => {
    const output = `${path}_cluster_${score}`;
    const run = loadRun(path);
    const bytes = exportRun(run, { format: 'cluster', score });
    checkOutputs([{ path: output, kind: 'cluster', isOwn: sameAs(bytes), annotations: run }], [path], force);
    writeOutput(output, bytes);
    note(`Wrote ${output}.`);
  });
