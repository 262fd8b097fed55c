import { UserError } from '../base/user-error.ts';

/** Of numbers, dates, ages or text such as A2..B2. `from` and `to` belong to it; `above` and `below` do not. */
export interface Range {
  from?: string;
  to?: string;
  above?: string;
  below?: string;
}

/**
 * A sentence passes if its value for `key` is among `values`, lies in one of `ranges` or holds `pattern`;
 * with `exclude`, if it does none of these.
 */
export interface Condition {
  key: string;
  values: string[];
  ranges?: Range[];
  /** A regular expression. */
  pattern?: string;
  exclude?: boolean;
  /** Sentences that do not meet all of these pass unasked. */
  onlyIf?: Condition[];
  /** A value that no sentence has is otherwise taken for a typing error. */
  mayBeAbsent?: boolean;
}

export const CONDITION_FORMS = 'KEY=ONE,OTHER, KEY!=VALUE, KEY<1900, KEY=1900..1945 or KEY~PATTERN';

const BOUNDS = { '>=': 'from', '<=': 'to', '>': 'above', '<': 'below' } as const;

/** Reads "genre=news,bio", "role!=child", "year<1900", "year=1900..1945" and "document~^B2_". An empty value stands for no such key. */
export function parseCondition(text: string): Condition {
  const at = text.search(/!?[=~]|[<>]/);
  const key = text.slice(0, Math.max(at, 0)).trim();
  const operator = /^(!?[=~]|[<>]=?)/.exec(text.slice(at))?.[0] ?? '';
  const rest = text.slice(at + operator.length).trim();
  if (!key || (!rest && operator !== '=' && operator !== '!='))
    throw new UserError(`"${text}" is no condition. Write ${CONDITION_FORMS}.`);
  const exclude = operator.startsWith('!');
  if (operator.endsWith('~')) return { key, values: [], pattern: rest, exclude };
  if (operator in BOUNDS)
    return { key, values: [], ranges: [{ [BOUNDS[operator as keyof typeof BOUNDS]]: rest }], exclude };
  const listed = rest.split(',').map((value) => value.trim());
  const ranges = listed.flatMap((value) => rangeIn(value) ?? []);
  const values = listed.filter((value) => !rangeIn(value));
  return { key, values, ...(ranges.length > 0 && { ranges }), exclude };
}

/** Dots in a path, or three in a row, make no range. */
function rangeIn(text: string): Range | null {
  const ends = text.split('..').map((end) => end.trim());
  const isRange = ends.length === 2 && ends.every((end) => end && !/^[./\\]/.test(end));
  return isRange ? { from: ends[0], to: ends[1] } : null;
}

/** As it would be typed. */
export function writeCondition({ key, values, ranges = [], pattern, exclude }: Condition): string {
  const not = exclude ? '!' : '';
  const isClosed = ({ from, to }: Range) => from !== undefined && to !== undefined;
  const listed = [...values, ...ranges.filter(isClosed).map(({ from, to }) => `${from}..${to}`)];
  const open = ranges
    .filter((range) => !isClosed(range))
    .map((range) =>
      Object.entries(BOUNDS)
        .flatMap(([sign, bound]) => (range[bound] === undefined ? [] : `${key}${sign}${range[bound]}`))
        .join(' and '),
    );
  return [
    ...(listed.length > 0 ? [`${key}${not}=${listed.join(',')}`] : []),
    ...open.map((text) => (exclude ? `not ${text}` : text)),
    ...(pattern === undefined ? [] : [`${key}${not}~${pattern}`]),
  ].join(exclude ? ' and ' : ' or ');
}

export function writeConditions(conditions: Condition[]): string {
  return conditions
    .map(
      (each) => writeCondition(each) + (each.onlyIf?.length ? ` (if ${writeConditions(each.onlyIf)})` : ''),
    )
    .join(' and ');
}

/** Passes the sentences that fail any of some conditions, of which there is one at least. */
export function notAllOf([first, ...onlyIf]: Condition[]): Condition {
  return { ...first, exclude: !first.exclude, onlyIf };
}
