#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf } from '../base/user-error.ts';
import { checkCommand } from './commands/check.ts';
import { clusterprobCommand } from './commands/clusterprob.ts';
import { compareCommand } from './commands/compare.ts';
import { concordanceCommand } from './commands/concordance.ts';
import { contrastCommand } from './commands/contrast.ts';
import { evaluateCommand } from './commands/evaluate.ts';
import { exportCommand } from './commands/export.ts';
import { extractCommand } from './commands/extract.ts';
import { metadataCommand } from './commands/metadata.ts';
import { parseCommand } from './commands/parse.ts';
import { parserCommand } from './commands/parser.ts';
import { printCommand } from './commands/print.ts';
import { probCommand } from './commands/prob.ts';
import { resumeCommand } from './commands/resume.ts';
import { sensesCommand } from './commands/senses.ts';
import { splitCommand } from './commands/split.ts';
import { sweepCommand } from './commands/sweep.ts';
import { trainCommand } from './commands/train.ts';
import { example } from './options.ts';
import { endBy, Stopped } from './stop-signals.ts';
import { lscprefCommand } from './stuttgart/lscpref.ts';
import { pacTrainCommand } from './stuttgart/pac-train.ts';
import { params2clusterCommand } from './stuttgart/params2cluster.ts';
import { note } from './terminal.ts';

const COMMAND_GROUPS = {
  'From text:': [parseCommand, parserCommand],
  'Training:': [extractCommand, splitCommand, trainCommand, resumeCommand, sweepCommand],
  'Using a model:': [
    printCommand,
    probCommand,
    clusterprobCommand,
    checkCommand,
    metadataCommand,
    concordanceCommand,
    contrastCommand,
    compareCommand,
    evaluateCommand,
    sensesCommand,
    exportCommand,
  ],
  'The Stuttgart tools’ calls:': [lscprefCommand, params2clusterCommand, pacTrainCommand],
};

/** These bring the engine and a web server with them, which would slow the start of every other command. */
async function loadAppCommands(): Promise<Command[]> {
  const { openCommand } = await import('./commands/open.ts');
  const { serveCommand } = await import('./commands/serve.ts');
  return [openCommand, serveCommand];
}

async function main(): Promise<void> {
  const program = new Command('verbscope')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .configureHelp({ subcommandTerm: (command) => [command.name(), ...command.aliases()].join(', ') })
    .addHelpText(
      'after',
      example('train news.tuples -o news.verbscope', 'open news.verbscope', 'train --help'),
    );

  const names = Object.values(COMMAND_GROUPS)
    .flat()
    .flatMap((command) => [command.name(), ...command.aliases()]);
  const appCommands = names.includes(process.argv[2]) ? [] : await loadAppCommands();
  for (const [heading, commands] of Object.entries({ 'The app:': appCommands, ...COMMAND_GROUPS })) {
    for (const command of commands) {
      command.helpGroup(heading).showHelpAfterError(`See: verbscope ${command.name()} --help`);
      program.addCommand(command);
    }
  }
  await program.parseAsync();
}

function fail(error: unknown): void {
  if (error instanceof Stopped) {
    note(error.message);
    return endBy(error.signal);
  }
  note(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error));
process.stderr.on('error', () => {});

main().catch(fail);
