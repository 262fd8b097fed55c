import { Option } from 'commander';
import { UserError } from '../base/user-error.ts';
import { type Axes, gridOf, gridSize, MOST_RUNS_IN_SWEEP } from '../engine/api/grid.ts';
import {
  DEFAULT_MDL_WEIGHT,
  flagOf,
  METHODS,
  NON_NOMINAL_SLOTS,
  type Settings,
  settingsSchema,
  STARTS,
} from '../training/settings.ts';

/** Settings as they were typed. */
export type SettingTexts = { [Key in keyof Settings]?: string };

const LISTS: readonly string[] = ['simpleSlots', 'relevantSlots'] satisfies (keyof Settings)[];

/** Each flag is its setting's name with dashes, which commander turns back. */
const FLAGS: Record<keyof Settings, [value: string, help: string]> = {
  method: ['name', METHODS.join(', ')],
  clusters: ['n', 'the number of clusters'],
  iterations: ['n', 'the number of EM iterations'],
  seed: ['n', 'one seed gives one model'],
  mdlWeight: [
    'w',
    `more prunes harder (default: ${DEFAULT_MDL_WEIGHT.deep} for deep, else ${DEFAULT_MDL_WEIGHT.nps})`,
  ],
  precision: ['name', 'what a kept probability costs: variable (½ log2 N bits) or fixed (32)'],
  start: ['name', `${STARTS.join(', ')}; auto is sampled_verbs for deep, else random_items`],
  startLevels: ['n', 'how many values a random start weight can take (default: no limit)'],
  simpleSlots: ['a,b', `slots whose heads are no nouns, besides ${NON_NOMINAL_SLOTS.join(', ')}`],
  relevantSlots: ['a,b', 'use the heads of these slots only (default: all)'],
  frames: [
    'n',
    'keep only the n commonest frames, each whole (default: keep all tuples, and shorten rare frames)',
  ],
  minCount: ['n', 'leave out tuples rarer than this'],
  minVerbCount: ['n', 'leave out tuples whose verb is rarer than this'],
  minNounCount: ['n', 'leave out tuples with a noun rarer than this'],
};

export const SETTING_KEYS = settingsSchema.keyof().options;

/** `proposes` is for a command that suits the number of clusters to its data. */
export function settingOption(key: keyof Settings, { shortFlag = '', proposes = false } = {}): Option {
  const [value, help] = FLAGS[key];
  const standard =
    proposes && key === 'clusters' ? 'what suits the data' : settingsSchema.shape[key].parse(undefined);
  const shown = typeof standard === 'object' ? '' : ` (default: ${standard})`;
  return new Option(`${shortFlag ? `${shortFlag}, ` : ''}${flagOf(key)} <${value}>`, help + shown);
}

/** Checks typed settings and fills in the defaults. `nameOf` says what the user called a setting. */
export function parseSettings(
  texts: SettingTexts,
  nameOf: (key: keyof Settings) => string = flagOf,
): Settings {
  const typed = SETTING_KEYS.flatMap((key) => {
    const text = texts[key]?.trim();
    if (text === undefined) return [];
    const { data, error } = settingsSchema.shape[key].safeParse(valueOf(key, text));
    if (error) throw new UserError(`${nameOf(key)} ${error.issues[0].message}, not "${text}".`);
    return [[key, data]];
  });
  return settingsSchema.parse(Object.fromEntries(typed));
}

function valueOf(key: keyof Settings, text: string): unknown {
  if (LISTS.includes(key)) return text.split(/[\s,]+/).filter(Boolean);
  return text === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

/** Every combination of comma-separated settings. A list of slots is one value. */
export function parseGrid(texts: SettingTexts): Settings[] {
  const axes: Axes = Object.fromEntries(
    SETTING_KEYS.flatMap((key) => {
      const text = texts[key];
      if (text === undefined) return [];
      if (/,0\d/.test(text))
        throw new UserError(
          `${flagOf(key)} ${text} is ambiguous: commas part values, so write 1000 for a thousand.`,
        );
      if (key === 'iterations') refuseThousands(text.trim());
      const values = LISTS.includes(key) ? [text] : text.split(',');
      return [[key, values.map((value) => parseSettings({ [key]: value })[key])]];
    }),
  );
  if (gridSize(axes) > MOST_RUNS_IN_SWEEP)
    throw new UserError(
      `These settings make ${gridSize(axes)} models, and a sweep has at most ${MOST_RUNS_IN_SWEEP}.`,
    );
  return gridOf(parseSettings({}), axes);
}

/** 1,500 and 10,000 are likelier one number than a list. 50,100 is not. */
function refuseThousands(text: string): void {
  if (!/^(\d,\d|\d\d,0)\d\d$/.test(text)) return;
  const [first, second] = text.split(',');
  throw new UserError(
    `--iterations ${text} is ambiguous: write ${first}${second} for one number, or ${second},${first} for two.`,
  );
}
