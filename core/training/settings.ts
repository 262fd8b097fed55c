import * as z from 'zod';

export const METHODS = ['deep', 'eps-b', 'eps-a', 'nps', 'lsc'] as const;
export type TrainingMethod = (typeof METHODS)[number];

/** The report's section 4.1.1. */
const RANDOM_STARTS = ['random_items', 'random_only_verbs', 'random_but_cluster', 'random'] as const;
/** From groups of frequent verbs: of all of them, which every seed shares, or of a half that the seed draws. */
const GROUPED_STARTS = ['similar_verbs', 'sampled_verbs'] as const;
/** `auto` stands for the method's own start. A run stores the one that it had. */
export const STARTS = [...RANDOM_STARTS, ...GROUPED_STARTS, 'auto'] as const;
export type Start = Exclude<(typeof STARTS)[number], 'auto'>;

/** The report's slots whose heads are no nouns. They are always simple. */
export const NON_NOMINAL_SLOTS: readonly string[] = ['ap', 'adv', 's', 'that', 'to', 'vbase', 'vger'];

export const DEFAULT_MDL_WEIGHT: Record<TrainingMethod, number> = {
  deep: 0.3,
  'eps-b': 1,
  'eps-a': 1,
  nps: 1,
  lsc: 0,
};

export function whole(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

const amountError = 'must be a number, 0 or more';
const amount = z.number({ error: amountError }).min(0, { error: amountError });
const slotList = z.array(z.string().min(1));

/** Everything besides the data and the hierarchy that decides which model comes out. */
export const settingsSchema = z.object({
  method: z.enum(METHODS, { error: `must be one of ${METHODS.join(', ')}` }).default('deep'),
  clusters: whole(1, 5000).default(50),
  iterations: whole(0, 100_000).default(50),
  seed: whole(0, 2 ** 31 - 1).default(1),
  /** Null stands for the method's own weight. */
  mdlWeight: amount.nullable().default(null),
  /** What a kept probability costs: ½ log2 N bits, or 32. */
  precision: z.enum(['variable', 'fixed'], { error: 'must be variable or fixed' }).default('variable'),
  start: z.enum(STARTS, { error: `must be one of ${STARTS.join(', ')}` }).default('auto'),
  /** How many values a random start weight can take (LSCpref's `const`); null for no limit. */
  startLevels: whole(1, 2 ** 31 - 1)
    .nullable()
    .default(null),
  /** Simple slots besides `NON_NOMINAL_SLOTS`. */
  simpleSlots: slotList.default([]),
  /** The only slots whose heads are used; null for all. */
  relevantSlots: slotList.nullable().default(null),
  /** Keeps only this many of the commonest frames; null keeps all tuples, and shortens rare frames. */
  frames: whole(1, 100_000).nullable().default(null),
  /** Tuples rarer than this are left out. */
  minCount: amount.default(0),
  /** Tuples whose verb is rarer than this are left out. */
  minVerbCount: amount.default(0),
  /** Tuples with a noun rarer than this are left out. */
  minNounCount: amount.default(0),
});

export type Settings = z.infer<typeof settingsSchema>;

export function startOf({ method, start }: Pick<Settings, 'method' | 'start'>): Start {
  if (start !== 'auto') return start;
  return method === 'deep' ? 'sampled_verbs' : 'random_items';
}

export function startsFromGroups(settings: Pick<Settings, 'method' | 'start'>): boolean {
  return GROUPED_STARTS.some((start) => start === startOf(settings));
}

/** All slots that the settings make simple. */
export function simpleSlotsOf({ simpleSlots }: Pick<Settings, 'simpleSlots'>): string[] {
  return [...NON_NOMINAL_SLOTS, ...simpleSlots];
}

/** "mdlWeight" as "mdl weight". */
export function settingName(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export const flagOf = (key: string) => `--${settingName(key).replaceAll(' ', '-')}`;
