import { type Axes, gridOf, varyingKeys } from '../../../core/engine/api/grid.ts';
import { settingName, type Settings, settingsSchema } from '../../../core/engine/api/training.ts';
import type { Form, NumberName, Sweep } from '../../state/draft.ts';
import { hasThousands } from '../../ui/typed-number.ts';
import { proposedEnding } from './check-form.ts';

const MOST_SEEDS = 100;
const LONGEST_NAME = 200;

function isSetting(name: string): name is NumberName & keyof Settings {
  return name in settingsSchema.shape;
}

/** Commas part values, but people also write them for thousands and fractions, and points for thousands. */
function ambiguityOf(name: NumberName, word: string): string | undefined {
  const parts = word.split(',');
  const takesFractions = isSetting(name) && settingsSchema.shape[name].safeParse(0.5).success;
  const orSeveral = isSetting(name) && !/,0\d/.test(word) ? `, or ${parts.join(', ')} for several` : '';
  if (name !== 'mdlWeight') {
    if (hasThousands(word, ',')) return `Write ${parts.join('')} for one number${orSeveral}.`;
    if (parts.some((part) => hasThousands(part, '.')))
      return `Write ${word.replaceAll('.', '')}, with no point.`;
  }
  if (takesFractions && /^\d+,\d+$/.test(word)) return `Write ${parts.join('.')} for a fraction${orSeveral}.`;
  return /\d,0\d/.test(word) ? 'Commas part several values. Write 1000 for a thousand.' : undefined;
}

/** `largest` is null for an empty field, and NaN where any value is wrong. */
export function readValues(name: NumberName, text: string) {
  const items = text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
  const values = items.map(Number);
  const ambiguity = text
    .split(/,?\s+/)
    .map((word) => ambiguityOf(name, word.replace(/,$/, '')))
    .find(Boolean);
  const isRight =
    values.length === 1 ||
    (isSetting(name) && values.every((value) => settingsSchema.shape[name].safeParse(value).success));
  return {
    values,
    ambiguity,
    largest: values.length === 0 ? null : isRight && !ambiguity ? Math.max(...values) : NaN,
  };
}

/** What was typed, unless something else has set the field since. */
export function textOf(name: NumberName, form: Form, { texts }: Sweep): string {
  const typed = texts[name] ?? '';
  return Object.is(readValues(name, typed).largest, form[name]) ? typed : String(form[name] ?? '');
}

export function seedsError(form: Form, { seeds }: Sweep): string | undefined {
  const count = seeds ?? 1;
  if (!Number.isInteger(count) || count < 1 || count > MOST_SEEDS)
    return `Must be a whole number from 1 to ${MOST_SEEDS}.`;
  const isPastLast =
    settingsSchema.shape.seed.safeParse(form.seed).success &&
    !settingsSchema.shape.seed.safeParse(form.seed! + count - 1).success;
  return isPastLast ? 'The seeds would get too large. Start at a lower one.' : undefined;
}

export function axesOf(form: Form, sweep: Sweep): Axes {
  const lists = Object.keys(sweep.texts)
    .filter(isSetting)
    .map((name) => [name, readValues(name, textOf(name, form, sweep)).values] as const)
    .filter(([name, values]) => values.length > 1 && !Number.isNaN(form[name]));
  const axes: Axes = Object.fromEntries(lists);
  const length = seedsError(form, sweep) ? 1 : (sweep.seeds ?? 1);
  const seed = (axes.seed ?? [form.seed ?? 1]).flatMap((first) =>
    Array.from({ length }, (_, at) => first + at),
  );
  return { ...axes, method: [form.method, ...sweep.methods], seed };
}

/** The runs that the form stands for, each named after what tells it from the others. */
export function runsOf(base: { name: string; settings: Settings }, form: Form, sweep: Sweep) {
  const grid = gridOf(base.settings, axesOf(form, sweep));
  if (grid.length === 1) return [base];
  const isProposed = form.name.trim() === '' && base.name.endsWith(proposedEnding(form));
  const stem = isProposed ? base.name.slice(0, -proposedEnding(form).length) : base.name;
  const keys = new Set([...(isProposed ? (['method', 'clusters'] as const) : []), ...varyingKeys(grid)]);
  return grid.map((settings) => {
    const isBare = (key: string) => key === 'method' || (key === 'clusters' && isProposed);
    const ending = [...keys]
      .map((key) => `${isBare(key) ? '' : `${settingName(key)} `}${String(settings[key])}`)
      .join(' ');
    return {
      settings,
      name: `${stem.trim().slice(0, Math.max(LONGEST_NAME - ending.length - 1, 0))} ${ending}`
        .trim()
        .slice(0, LONGEST_NAME),
    };
  });
}
