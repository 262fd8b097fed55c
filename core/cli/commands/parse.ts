import { mkdtempSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Command } from 'commander';
import { attempt } from '../../base/attempt.ts';
import type { PassedOver } from '../../base/text-report.ts';
import { homeFolder } from '../../engine/library/home.ts';
import { findParser, noParser } from '../../parsing/environments.ts';
import { languageCode, parserLanguages } from '../../parsing/languages.ts';
import {
  NoTextError,
  type ParseOptions,
  type ParseReport,
  parseTexts,
  sampleLanguage,
} from '../../parsing/parse-texts.ts';
import { languageName } from '../../texts/language.ts';
import { findTexts } from '../../texts/text-files.ts';
import { checkOutputs, forceOption, isStream, writeOutput } from '../files.ts';
import { example, outputOption, shareCount, wholeNumber } from '../options.ts';
import { parseProgress } from '../parse-progress.ts';
import { Shares } from '../parse-shares.ts';
import { untilStopped } from '../stop-signals.ts';
import { counted, note } from '../terminal.ts';

interface Flags {
  output: string;
  language?: string;
  python?: string;
  index?: number;
  shares?: number;
  threads?: number;
  encoding?: string;
  force?: boolean;
}

type Found = ReturnType<typeof findTexts>;

export const parseCommand = new Command('parse')
  .description('parse texts with spaCy, into one CoNLL-U file')
  .argument(
    '<text...>',
    'txt, docx, odt, PDF, HTML, TEI, spreadsheets or vertical files, or folders or zip files of them',
  )
  .addOption(outputOption('the CoNLL-U file to write; with .gz, it is gzipped'))
  .option(
    '--language <code>',
    'such as de (default: that of most of the text, and files in another are left out)',
    languageCode,
  )
  .option(
    '--python <path>',
    'a Python with spaCy and a model (default: $VERBSCOPE_PYTHON, or see: parser install)',
  )
  .option('--index <i>', 'parse only this share of the files, counted from 0', wholeNumber(0))
  .option('--shares <n>', 'how many shares there are (default: one for each file)', wholeNumber(1))
  .option(
    '--threads <n>',
    'parser processes; the result does not depend on it (default: all cores)',
    wholeNumber(1, 256),
  )
  .option('--encoding <name>', 'the encoding of the files that are not in UTF-8, such as latin1')
  .addOption(forceOption())
  .addHelpText(
    'after',
    example(
      'parse novels/ -o novels.conllu.gz',
      'parse zeitung.zip --language de --index $SLURM_ARRAY_TASK_ID --shares 50 -o zeitung.conllu.gz',
    ),
  )
  .action(parse);

async function parse(paths: string[], flags: Flags): Promise<void> {
  const { output, index } = flags;
  const found = findTexts(paths);
  if (found.files.length === 0) throw new NoTextError(found.passedOver);
  const count = shareCount(flags, found.files.length);
  checkOutputs(
    [{ path: output, kind: 'parsed' }],
    found.files.map(({ path }) => path),
    flags.force,
  );
  const folder = workFolder(output);
  const progress = parseProgress();
  try {
    await untilStopped('Stopped. The same command goes on from here.', async (signal) => {
      const options: ParseOptions = {
        ...flags,
        folder,
        signal,
        processes: flags.threads,
        gzip: output.endsWith('.gz'),
        onProgress: progress.show,
        write: (pieces) => writeOutput(output, pieces),
        parserFor(language) {
          const parser = findParser(homeFolder(), language, flags.python);
          if (!parser) throw noParser(language);
          return parser;
        },
      };
      if (index !== undefined) {
        const shares = new Shares(found.files, count, folder, [flags.language, flags.encoding]);
        return parseShare(found, shares, index, output, options);
      }
      noteReport(await parseTexts(found, options).finally(progress.close));
      rmSync(folder, { recursive: true, force: true });
      note(`Wrote ${output}.`);
    });
  } finally {
    progress.close();
    attempt(() => index === undefined && readdirSync(folder).length === 0 && rmdirSync(folder));
  }
}

async function parseShare(
  found: Found,
  shares: Shares,
  index: number,
  output: string,
  options: ParseOptions,
) {
  const { folder, encoding } = options;
  const mainLanguage = await sampleLanguage(options.language ? [] : found.files, folder, encoding);
  const write: ParseOptions['write'] = (pieces) => writeOutput(shares.pathOf(index), pieces);
  const own = { files: shares.filesOf(index), passedOver: index === 0 ? found.passedOver : [] };
  try {
    noteReport(await parseTexts(own, { ...options, mainLanguage, write }));
  } catch (error) {
    if (!(error instanceof NoTextError)) throw error;
    notePassedOver(error.passedOver);
    write([]);
  }
  const done = shares.joinInto(output);
  note(
    done === shares.count
      ? `Wrote ${output}, with all ${counted(done, 'share')}. You may delete ${folder}.`
      : `Wrote ${output}, which holds ${done} of ${shares.count} shares so far.`,
  );
}

/** Hidden, so that it is not taken for texts where the output lies among them. */
function workFolder(output: string): string {
  if (!isStream(output)) return join(dirname(output), `.${basename(output)}.parsing`);
  const folder = mkdtempSync(join(tmpdir(), 'verbscope-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function notePassedOver(files: PassedOver[]): void {
  for (const { name, reason } of files) note(`Passed over ${name}: ${reason}.`);
}

function noteReport({
  files,
  documents,
  sentences,
  words,
  language,
  model,
  reusedShare,
  passedOver,
  notes,
}: ParseReport): void {
  notePassedOver(passedOver);
  for (const line of notes) note(line);
  note(
    `${counted(files, 'file')} parsed, ${passedOver.length.toLocaleString('en')} passed over: ${counted(words, 'word')} in ` +
      `${counted(sentences, 'sentence')} of ${counted(documents, 'document')}.`,
    `  As ${languageName(language)}, by spaCy's ${model.name} ${model.version} (${model.licence}).`,
  );
  if (reusedShare > 0) note(`  ${Math.round(100 * reusedShare)}% had been parsed before.`);
  const wordnet = parserLanguages().find(({ code }) => code === language)?.wordnet;
  if (language !== 'en')
    note(`  Training needs a wordnet of this language (--hierarchy). ${wordnet ?? ''}`.trimEnd());
}
