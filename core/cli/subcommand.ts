import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { DEFAULT_MIN_SUPPORT } from '../analysis/ranking.ts';
import { SCORES } from '../model/scores.ts';
import { forceOption } from './files.ts';
import { example, outputOption, probability, wholeNumber } from './options.ts';

export const MODEL_HELP = 'a Verbscope model, a .params or cluster file, or an LSC model';
export const TUPLES_HELP = 'lines of frequency, verb, frame and heads; or LSC data';
export const SCORE_HELP =
  'how a concept’s probability p in a slot compares with its a-priori probability q: ' +
  'diff = p − q, div = p / q, skew = p · log2(p / (0.9·q + 0.1·p)), its term in Lee’s skew divergence';

/** A command that can declare, in a word each, the options that several share. */
export class Subcommand extends Command {
  withChoice(flags: string, help: string, choices: readonly string[], standard?: string): this {
    return this.addOption(new Option(flags, help).choices(choices).default(standard));
  }

  withOutput(what: string): this {
    return this.addOption(outputOption(what));
  }

  /** What a digest of a model takes. Without `top`, the format decides. */
  withScoring(top?: number): this {
    const support = 'div is left out where both p and q are below this';
    const listed = 'how many verbs, frames, concepts and words to list for each cluster and slot';
    return this.withChoice('--score <name>', SCORE_HELP, SCORES, 'skew')
      .option('--min-support <p>', support, probability, DEFAULT_MIN_SUPPORT)
      .option('--top <n>', listed, wholeNumber(1, 1_000_000), top);
  }

  withThreads(): this {
    const option = new Option('--threads <n>', 'threads to train on; the model does not depend on it');
    return this.addOption(option.argParser(wholeNumber(1, 256)).default(availableParallelism(), 'all cores'));
  }

  /** The rest of `DestinationFlags`. */
  withTraining(): this {
    const saves = 'also save every nth iteration: news.verbscope gives news.10.verbscope, …';
    return this.withThreads().option('--checkpoint-every <n>', saves, wholeNumber(1)).withFileFlags();
  }

  withEncoding(): this {
    return this.option(
      '--encoding <name>',
      'the encoding of the input files, such as latin1 (default: utf-8)',
    );
  }

  withFileFlags(): this {
    return this.withEncoding().addOption(forceOption());
  }

  withExamples(...calls: string[]): this {
    return this.addHelpText('after', example(...calls));
  }
}
