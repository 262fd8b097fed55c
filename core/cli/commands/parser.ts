import { Command } from 'commander';
import { homeFolder } from '../../engine/library/home.ts';
import { installedParsers, removeParsers } from '../../parsing/environments.ts';
import { installParser, type InstallStage } from '../../parsing/install.ts';
import { languageCode, offeredLanguage, parserLanguages } from '../../parsing/languages.ts';
import { example } from '../options.ts';
import { untilStopped } from '../stop-signals.ts';
import { note, printLines } from '../terminal.ts';

const STAGES: Record<InstallStage, string> = {
  downloading: 'Downloading. This may take some minutes.',
  unpacking: 'Unpacking.',
  trying: 'Trying it out.',
};

export const parserCommand = new Command('parser')
  .description('install, list or remove the parsers in the library')
  .addHelpText('after', example('parser list', 'parser install de', 'parser remove'));

parserCommand
  .command('install')
  .description('download spaCy and a model from conda-forge: Verbscope’s only use of the network')
  .argument('<language>', 'a code or a name, such as de or German')
  .action(async (typed: string) => {
    const { code, name, model, licence, downloadMegabytes, diskMegabytes, wordnet } = offeredLanguage(
      languageCode(typed),
    );
    if (installedParsers(homeFolder()).some(({ language }) => language === code))
      return note(`The parser for ${name} is installed already.`);
    note(
      `${name}: spaCy (MIT) with ${model} (${licence}), from conda-forge. ` +
        `About ${downloadMegabytes} MB to download, and ${diskMegabytes} MB on disk.`,
    );
    await untilStopped('Stopped. Nothing was installed.', (signal) =>
      installParser(homeFolder(), code, { signal, onStage: (stage) => note(STAGES[stage]) }),
    );
    note(`The parser for ${name} is installed.`, `Training needs a wordnet of the language. ${wordnet}`);
  });

parserCommand
  .command('list')
  .description('list the languages, each with its model, its licence and, if it is installed, its Python')
  .action(() => {
    const installed = installedParsers(homeFolder());
    const rows = parserLanguages().map(({ code, name, model, licence, downloadMegabytes }) => {
      const python = installed.find(({ language }) => language === code)?.python;
      return [code, name, model, licence, downloadMegabytes, python ? 'yes' : 'no', python ?? ''];
    });
    const header = ['code', 'language', 'model', 'licence', 'download-mb', 'installed', 'python'];
    printLines([header, ...rows].map((cells) => cells.join('\t')));
  });

parserCommand
  .command('remove')
  .description('remove the parser of one language, or all')
  .argument('[language]')
  .action((typed?: string) => {
    const before = installedParsers(homeFolder()).length;
    removeParsers(homeFolder(), typed && languageCode(typed));
    note(installedParsers(homeFolder()).length < before ? 'Removed.' : 'No such parser was installed.');
  });
