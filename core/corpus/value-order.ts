/** A number, a date or an age, from its largest part down: [1945, 6, 1] for 1945-06-01. */
export interface Quantity {
  form: 'number' | 'date' | 'age';
  parts: number[];
  /** As one number. Dates and ages are in years. */
  position: number;
}

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d\d?)?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?)(?:[T ].*)?)?$/;
const DAY_FIRST = /^(\d\d?)\.(\d\d?)\.(\d{4})$/;
/** 03/04/2020 does not say which is the month. */
const YEAR_LAST = /^\d\d?[-/]\d\d?[-/](\d{4})$/;
const NAMED_MONTH = /^(?:(\d\d?)[ -])?([a-z]{3})[a-z]*\.?[ -](?:(\d\d?),? )?(\d{4})$/i;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
/** Years;months.days, as in CHILDES. */
const AGE = /^(\d+);(\d\d?)?(?:\.(\d\d?)?)?$/;

const collator = new Intl.Collator('en', { numeric: true });

export function quantityOf(value: string): Quantity | null {
  if (NUMBER.test(value)) return { form: 'number', parts: [Number(value)], position: Number(value) };
  const age = partsIn(AGE, value);
  if (age) return inYears('age', age);
  const date =
    partsIn(YEAR_FIRST, value) ??
    partsIn(DAY_FIRST, value)?.reverse() ??
    partsIn(YEAR_LAST, value) ??
    withNamedMonth(value);
  return date && (date[1] ?? 1) <= 12 ? inYears('date', date) : null;
}

function partsIn(form: RegExp, value: string): number[] | undefined {
  return form.exec(value)?.slice(1).filter(Boolean).map(Number);
}

/** "31 Jan 2024", "January 31, 2024" or "Jan 2024". */
function withNamedMonth(value: string): number[] | undefined {
  const [, before, name = '', after, year] = NAMED_MONTH.exec(value) ?? [];
  const month = MONTHS.indexOf(name.toLowerCase()) + 1;
  return month > 0 ? [year, month, before, after].filter(Boolean).map(Number) : undefined;
}

function inYears(form: 'date' | 'age', parts: number[]): Quantity {
  const first = Number(form === 'date');
  const [year, month = first, day = first] = parts;
  return { form, parts, position: year + (month - first + (day - first) / 31) / 12 };
}

/** Numbers and dates in their order, then other text (A2 before A10), then the empty value. */
export function compareValues(a: string, b: string): number {
  if (!a || !b) return Number(!a) - Number(!b);
  const [x, y] = [quantityOf(a), quantityOf(b)];
  if (x && y) return x.position - y.position || collator.compare(a, b);
  return Number(!x) - Number(!y) || collator.compare(a, b);
}

/**
 * Negative if the value lies before the bound, and 0 if within it, as each day of 1945 lies within 1945.
 * NaN if it is empty, or only one of the two is a quantity.
 */
export function compareToBound(value: string, bound: string): number {
  const [x, y] = [quantityOf(value), quantityOf(bound)];
  if (!x || !y) return x || y || !value ? NaN : collator.compare(value, bound);
  if (![x, y].every(({ parts }) => Number.isInteger(parts[0]))) return x.position - y.position;
  const differing = x.parts.findIndex((part, at) => at < y.parts.length && part !== y.parts[at]);
  return differing < 0 ? 0 : x.parts[differing] - y.parts[differing];
}
