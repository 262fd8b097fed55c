import { RunScorer } from '../../model/run-scorer.ts';
import { CLUSTERS_ONLY_HELP, loadScoringRun } from '../scoring-run.ts';
import { LITERAL_HELP, loadStimuli, STIMULI_HELP, type StimulusFlags } from '../stimuli.ts';
import { MODEL_HELP, Subcommand } from '../subcommand.ts';
import { printLines } from '../terminal.ts';
import { faultLine, tupleLine } from '../tuple-line.ts';

export const probCommand = new Subcommand('prob')
  .alias('pac-prob')
  .summary('print the probability of each tuple')
  .description(
    'Print each tuple’s probability, a tab, and the tuple. A word or frame that the model cannot generate ' +
      'gives 0 and a note. <UNKNOWN> leaves a slot open. So does an oblique that a rare frame lost in training, with a note.',
  )
  .argument('<model>', MODEL_HELP)
  .argument('<tuples>', STIMULI_HELP)
  .option('--clusters-only', CLUSTERS_ONLY_HELP)
  .option('--literal', LITERAL_HELP)
  .withEncoding()
  .withExamples('prob news.verbscope stimuli.tuples')
  .action((modelPath: string, tuplesPath: string, flags: StimulusFlags & { clustersOnly?: boolean }) => {
    const run = loadScoringRun(modelPath, flags);
    const scorer = new RunScorer(run);
    printLines(
      loadStimuli(tuplesPath, run, scorer, flags).map((line) => {
        if ('fault' in line) return faultLine(['NA'], line);
        const { tuple, reread } = line;
        const { probability, ...remarks } = scorer.probability(tuple);
        return tupleLine([probability], tuple, remarks, reread);
      }),
    );
  });
