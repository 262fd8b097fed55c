import { commonestFirst } from '../../corpus/totals.ts';
import { RunScorer } from '../../model/run-scorer.ts';
import { loadRun } from '../inputs.ts';
import { wholeNumber } from '../options.ts';
import { LITERAL_HELP, loadStimuli, STIMULI_HELP, type StimulusFlags } from '../stimuli.ts';
import { MODEL_HELP, Subcommand } from '../subcommand.ts';
import { printLines } from '../terminal.ts';
import { faultLine, tupleLine } from '../tuple-line.ts';

export const clusterprobCommand = new Subcommand('clusterprob')
  .alias('pac-clusterprob')
  .summary('print the likeliest cluster of each tuple')
  .description(
    'Print each tuple’s likeliest cluster, p(cluster | tuple), and the tuple, with tabs between. An unknown ' +
      'head leaves its slot open. An unknown verb or frame gives NA and 0.',
  )
  .argument('<model>', MODEL_HELP)
  .argument('<tuples>', STIMULI_HELP)
  .option('--top <n>', 'how many clusters to print, each with its probability', wholeNumber(1), 1)
  .option('--literal', LITERAL_HELP)
  .withEncoding()
  .withExamples('clusterprob news.verbscope stimuli.tuples --top 3')
  .action((modelPath: string, tuplesPath: string, flags: StimulusFlags & { top: number }) => {
    const { top, encoding } = flags;
    const run = loadRun(modelPath, encoding);
    const scorer = new RunScorer(run);
    const noCluster = Array.from({ length: Math.min(top, run.model.clusterCount) }, () => ['NA', 0]);
    printLines(
      loadStimuli(tuplesPath, run, scorer, flags).map((line) => {
        if ('fault' in line) return faultLine(noCluster.flat(), line);
        const { tuple, reread } = line;
        const { clusterProb, ...remarks } = scorer.posterior(tuple);
        const ranking =
          clusterProb &&
          commonestFirst(clusterProb)
            .slice(0, top)
            .map((c) => [c, clusterProb[c]]);
        return tupleLine((ranking ?? noCluster).flat(), tuple, remarks, reread);
      }),
    );
  });
