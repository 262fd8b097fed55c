import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { UserError } from '../base/user-error.ts';
import { writeWhole } from '../base/write-whole.ts';
import { builtFile } from '../built-file.ts';
import {
  clearAway,
  type InstalledParser,
  installedParsers,
  parserFolder,
  pythonIn,
  RECORD,
} from './environments.ts';
import { MODEL_VERSION, offeredLanguage } from './languages.ts';
import { ParserProcess } from './parser-process.ts';
import { type Ending, startProgram } from './program.ts';

const OTHERWISE = 'Or choose a Python that has spaCy and a model for the language (--python).';
const NO_NETWORK =
  /download error|could not (resolve|connect)|couldn't (resolve|connect)|timeout|not loaded|retrieving repodata/i;

export type InstallStage = 'downloading' | 'unpacking' | 'trying';

interface InstallOptions {
  signal?: AbortSignal;
  onStage?: (stage: InstallStage) => void;
}

/** Verbscope's only use of the network. It leaves a parser that works, or nothing. */
export async function installParser(
  home: string,
  language: string,
  options: InstallOptions = {},
): Promise<InstalledParser> {
  const { model: name } = offeredLanguage(language);
  const installed = installedParsers(home).find((each) => each.language === language);
  if (installed) return installed;
  const environment = join(parserFolder(home), `${language}-${process.pid}`);
  const parser = { language, python: pythonIn(environment), isPrivate: true };
  const tidy = () => clearAway(home, (other, maker) => other === language && maker === process.pid);
  tidy();
  try {
    // From now on, another process sees that the packages are needed.
    mkdirSync(environment, { recursive: true, mode: 0o700 });
    await create(home, environment, `spacy-model-${name}=${MODEL_VERSION}`, options);
    options.onStage?.('trying');
    const trial = new ParserProcess(parser, options.signal);
    try {
      const model = await trial.loaded();
      await trial.parse(['Verbscope 1']);
      writeWhole(join(environment, RECORD), JSON.stringify(model));
      return { ...parser, model };
    } finally {
      await trial.end();
    }
  } finally {
    tidy();
  }
}

async function create(home: string, environment: string, model: string, { signal, onStage }: InstallOptions) {
  const root = join(parserFolder(home), 'conda');
  // The user's own conda is neither used nor told. Their settings for proxies and mirrors still hold.
  const env = {
    ...process.env,
    MAMBA_ROOT_PREFIX: root,
    CONDA_PKGS_DIRS: join(root, 'pkgs'),
    MAMBA_REGISTER_ENVS: 'false',
  };
  const args = [
    'create',
    '--yes',
    '--prefix',
    environment,
    '--override-channels',
    '--channel',
    'conda-forge',
  ];
  onStage?.('downloading');
  const { child, ended } = startProgram(
    micromamba(),
    [...args, `spacy=${MODEL_VERSION}`, model],
    env,
    signal,
  );
  createInterface(child.stdout).on(
    'line',
    (line) => /^Linking python-\d/.test(line) && onStage?.('unpacking'),
  );
  const ending = await ended;
  signal?.throwIfAborted();
  if (ending) throw failure(ending);
  // The environment has its own links to the unpacked files.
  const cleaning = startProgram(
    micromamba(),
    ['clean', '--yes', '--quiet', '--tarballs', '--index-cache'],
    env,
    signal,
  );
  cleaning.child.stdout.resume();
  await cleaning.ended;
}

/** A packaged app carries one beside its archive. Otherwise the system looks on the path. */
function micromamba(): string {
  const name = process.platform === 'win32' ? 'micromamba.exe' : 'micromamba';
  const carried = builtFile(join('..', '..', name));
  return builtFile('.').includes('app.asar') && existsSync(carried) ? carried : name;
}

function failure({ wasStarted, lines }: Ending): UserError {
  if (!wasStarted) {
    return new UserError(
      `The parser is installed by the program micromamba, which is not on the path. Install that first. ${OTHERWISE}`,
    );
  }
  const ofNetwork = lines.find((line) => NO_NETWORK.test(line));
  const advice = ofNetwork
    ? 'The channel conda-forge cannot be reached. Connect to the internet, or set HTTPS_PROXY if you are behind a proxy, and try again.'
    : 'Mend what is said below, and try again.';
  const said = ofNetwork ?? lines.slice(-6).join('\n');
  return new UserError(`The parser was not installed. ${advice} ${OTHERWISE}\nmicromamba said: ${said}`);
}
