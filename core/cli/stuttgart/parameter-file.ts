import { UserError } from '../../base/user-error.ts';
import type { Settings } from '../../training/settings.ts';
import { parseSettings } from '../settings.ts';

const IGNORED_LINES = 3;
/** The report's section 4.1.1. Values are taken by position: the names in a file are not read. */
const PARAMETERS = [
  'input_file',
  '#clusters',
  '#iterations',
  'init_probs',
  'seed',
  'const',
  'function_file',
  'freq_cut_off',
  'wn_directory',
  'mdl_type',
  'result_file',
] as const;
type Parameter = (typeof PARAMETERS)[number];

const PARAMETER_OF: { [Key in keyof Settings]?: Parameter } = {
  clusters: '#clusters',
  iterations: '#iterations',
  start: 'init_probs',
  seed: 'seed',
  startLevels: 'const',
  minCount: 'freq_cut_off',
};
const METHOD_OF = new Map([
  ['cut', 'nps'],
  ['node', 'eps-a'],
]);
const UNLIMITED_LEVELS = '999';
const ALL_SLOTS = '#';

export interface Parameters {
  inputFile: string;
  /** Undefined where every slot is relevant. */
  functionFile?: string;
  wnDirectory: string;
  resultFile: string;
  settings: Settings;
}

export function parseParameterFile(text: string, name: string): Parameters {
  const entries = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: index + 1, cells: cellsOf(line) }))
    .filter(({ line, cells }) => line > IGNORED_LINES && cells.length > 0);
  if (entries.length < PARAMETERS.length) {
    throw new UserError(
      `${name} is truncated, or no parameter file: after ${IGNORED_LINES} ignored lines it has ` +
        `${entries.length} of the ${PARAMETERS.length} parameters (${PARAMETERS.join(', ')}).`,
    );
  }
  const entryOf = (parameter: Parameter) => entries[PARAMETERS.indexOf(parameter)];
  const place = (parameter: Parameter) => `${name}, line ${entryOf(parameter).line}: ${parameter}`;
  const valueless = PARAMETERS.find((parameter) => entryOf(parameter).cells.length < 2);
  if (valueless) throw new UserError(`${place(valueless)} needs a name, a tab and a value.`);
  const value = (parameter: Parameter) => entryOf(parameter).cells[1];

  const texts = Object.fromEntries(
    Object.entries(PARAMETER_OF).map(([key, parameter]) => [key, value(parameter)]),
  );
  const startLevels = value('const') === UNLIMITED_LEVELS ? undefined : value('const');
  const method = METHOD_OF.get(value('mdl_type'));
  const settings = parseSettings({ ...texts, startLevels, method }, (key) =>
    place(PARAMETER_OF[key] ?? 'mdl_type'),
  );
  if (!method) throw new UserError(`${place('mdl_type')} must be cut or node, not "${value('mdl_type')}".`);
  return {
    inputFile: value('input_file'),
    functionFile: value('function_file') === ALL_SLOTS ? undefined : value('function_file'),
    wnDirectory: value('wn_directory'),
    resultFile: value('result_file'),
    settings,
  };
}

/** Where a line was typed with spaces for its tab, all after the name is the value. */
function cellsOf(line: string): string[] {
  const trimmed = line.trim();
  const cells = (trimmed.includes('\t') ? trimmed : trimmed.replace(/\s/, '\t')).split('\t');
  return cells.map((cell) => cell.trim()).filter(Boolean);
}
