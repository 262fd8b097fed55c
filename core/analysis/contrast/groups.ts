import { addTo } from '../../base/tally.ts';
import type { Condition } from '../../corpus/condition.ts';
import type { Sections } from '../../corpus/evidence/sections.ts';
import { noSuchKey } from '../../corpus/subcorpus.ts';
import { compareValues, type Quantity, quantityOf } from '../../corpus/value-order.ts';

/** One value of a key, or one bin of its numbers or dates. */
export interface Group {
  label: string;
  where: Condition;
  /** Its middle on the key's scale, if that has one. */
  position: number | null;
}

export interface Grouping {
  groups: Group[];
  /** [section] -1 for none. */
  groupOf: Int32Array;
  /** The bins' width, in years for dates and ages; 0 where each value is a group. */
  width: number;
  /** Those to choose from. */
  widths: number[];
}

const BINS = { fewest: 3, usual: 25, most: 250 };
/** Of a key with more values, only the largest are shown. */
export const MOST_GROUPS = 60;
/** A few values such as "unknown" do not unmake a scale. */
const LEAST_ON_SCALE = 0.8;
const MONTHS = [1 / 12, 1 / 4, 1 / 2];

/** The values that are numbers, dates or ages, in their order. Null for a key that is no scale. */
export function scaleOf(values: Iterable<string>): Map<string, Quantity> | null {
  const distinct = [...new Set(values)].filter(Boolean);
  const found = distinct.flatMap((value) => {
    const quantity = quantityOf(value);
    return quantity ? [[value, quantity] as const] : [];
  });
  if (found.length < Math.max(BINS.fewest, LEAST_ON_SCALE * distinct.length)) return null;
  return new Map(found.sort(([, x], [, y]) => x.position - y.position));
}

/** `weights` are the sections' lengths. Without a `width`, a scale with many values gets about 25 bins. */
export function groupsOf(
  sections: Sections,
  weights: ArrayLike<number>,
  key: string,
  width?: number | null,
): Grouping {
  const values = sections.values.get(key);
  if (!values) throw noSuchKey(key, [...sections.values.keys()]);
  const scale = scaleOf(values);
  if (scale) return binned(key, values, scale, width);
  const sizes = new Map<string, number>();
  values.forEach((value, section) => addTo(sizes, value, weights[section]));
  const largest = [...sizes.keys()].sort((a, b) => sizes.get(b)! - sizes.get(a)!).slice(0, MOST_GROUPS);
  return { ...byValue(key, values, largest.sort(compareValues), null), width: 0, widths: [] };
}

function byValue(key: string, values: string[], listed: string[], scale: Map<string, Quantity> | null) {
  const numbers = new Map(listed.map((value, at) => [value, at]));
  return {
    groups: listed.map((value) => ({
      label: value || '(none)',
      where: { key, values: [value] },
      position: scale?.get(value)?.position ?? null,
    })),
    groupOf: Int32Array.from(values, (value) => numbers.get(value) ?? -1),
  };
}

function binned(
  key: string,
  values: string[],
  scale: Map<string, Quantity>,
  wanted?: number | null,
): Grouping {
  const quantities = [...scale.values()];
  const span = quantities.at(-1)!.position - quantities[0].position;
  const isWhole = quantities.every(({ parts }) => Number.isInteger(parts[0]));
  const { form } = quantities[0];
  const hasMonths = quantities.every((each) => each.form === form && each.parts.length > 1);
  const size = Math.floor(Math.log10(span || 1));
  const round = [-2, -1, 0].flatMap((power) => [1, 2, 5].map((digit) => Number(`${digit}e${size + power}`)));
  const fitting = [...(hasMonths ? MONTHS : []), ...round.filter((each) => !isWhole || each >= 1)].filter(
    (each) => span / each <= BINS.most && span / each >= BINS.fewest - 1,
  );
  const widths = [...(scale.size <= BINS.most || fitting.length === 0 ? [0] : []), ...fitting];
  const usual =
    widths.find((each) => (each === 0 ? scale.size : span / each) <= BINS.usual) ?? widths.at(-1)!;
  const width = widths.find((each) => each === wanted) ?? usual;
  if (width === 0) return { ...byValue(key, values, [...scale.keys()], scale), width, widths };

  function edge(bin: number): string {
    if (!hasMonths || width >= 1) return String(Number((bin * width).toPrecision(12)));
    const months = Math.round(bin * width * 12);
    const month = String((months % 12) + Number(form === 'date')).padStart(2, '0');
    return `${Math.floor(months / 12)}${form === 'date' ? '-' : ';'}${month}`;
  }
  const binOf = ({ position }: Quantity) => Math.floor(position / width + 1e-9);
  const bins = [...new Set(quantities.map(binOf))];
  const groups = bins.map((bin) => {
    const [from, below] = [edge(bin), edge(bin + 1)];
    const last = isWhole && width >= 1 ? String(Number(below) - 1) : `<${below}`;
    return {
      label: last === from || width === MONTHS[0] ? from : `${from}–${last}`,
      where: { key, values: [], ranges: [{ from, below }] },
      position: (bin + 0.5) * width,
    };
  });
  const numbers = new Map(Array.from(scale, ([value, quantity]) => [value, bins.indexOf(binOf(quantity))]));
  return { groups, groupOf: Int32Array.from(values, (value) => numbers.get(value) ?? -1), width, widths };
}
