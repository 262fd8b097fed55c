import { UserError } from '../base/user-error.ts';
import { type Condition, type Range, writeCondition } from './condition.ts';
import { metadataKey } from './conllu/metadata.ts';
import type { Sections } from './evidence/sections.ts';
import { compilePattern } from './pattern.ts';
import type { Survey } from './survey.ts';
import { compareToBound, compareValues } from './value-order.ts';

export { type Condition, parseCondition } from './condition.ts';

const MOST_VALUES_NAMED = 30;

interface Test {
  key: string;
  exclude: boolean;
  values: Set<string>;
  /** Its ranges and its pattern, each under a name that no value has. */
  others: { name: string; holds: (value: string) => boolean }[];
  unmet: Set<string>;
  onlyIf: SentenceFilter;
  /** Sentences in a row mostly have the same value. */
  last?: { value: string; passes: boolean };
}

/** No value holds a line break. */
const NO_VALUE = '\n';

function testOf({ values, ranges = [], pattern, exclude = false, mayBeAbsent, ...rest }: Condition): Test {
  const key = metadataKey(rest.key);
  const named = (part: Partial<Condition>) => NO_VALUE + writeCondition({ key, values: [], ...part });
  const others = ranges.map((range) => ({
    name: named({ ranges: [range] }),
    holds: (value: string) => liesIn(range, value),
  }));
  if (pattern !== undefined) {
    const compiled = compilePattern(pattern);
    others.push({ name: named({ pattern }), holds: (value) => compiled.test(value) });
  }
  const unmet = new Set(mayBeAbsent ? [] : [...values, ...others.map(({ name }) => name)]);
  return {
    key,
    exclude,
    values: new Set(values),
    others,
    unmet,
    onlyIf: new SentenceFilter(rest.onlyIf ?? []),
  };
}

function liesIn({ from, to, above, below }: Range, value: string): boolean {
  // A corpus may itself have values such as 20..29.
  if (value === `${from}..${to}`) return true;
  return (
    (from === undefined || compareToBound(value, from) >= 0) &&
    (to === undefined || compareToBound(value, to) <= 0) &&
    (above === undefined || compareToBound(value, above) > 0) &&
    (below === undefined || compareToBound(value, below) < 0)
  );
}

function passesTest(test: Test, value: string): boolean {
  if (test.last?.value === value) return test.last.passes;
  const met = test.others.filter(({ holds }) => holds(value));
  for (const name of [value, ...met.map((other) => other.name)]) test.unmet.delete(name);
  test.last = { value, passes: (test.values.has(value) || met.length > 0) !== test.exclude };
  return test.last.passes;
}

/** Tests sentences against all conditions, and remembers which values it has met. */
export class SentenceFilter {
  private readonly tests: Test[];

  constructor(conditions: Condition[]) {
    this.tests = conditions.map(testOf);
  }

  passes(metadata: { get(key: string): string }): boolean {
    let passes = true;
    for (const test of this.tests)
      if (!passesTest(test, metadata.get(test.key)) && test.onlyIf.passes(metadata)) passes = false;
    return passes;
  }

  /** [condition] The values, ranges and patterns that no sentence had. */
  unmet(): Set<string>[] {
    return this.tests.map(({ unmet }) => unmet);
  }

  /** Takes in what a filter with the same conditions has met. */
  join(stillUnmet: Set<string>[]): void {
    this.tests.forEach(({ unmet }, i) => {
      for (const value of unmet) if (!stillUnmet[i].has(value)) unmet.delete(value);
    });
  }

  /** A value that no sentence had. It is probably mistyped, which would give the wrong subcorpus. */
  firstUnmet(): { key: string; value: string } | undefined {
    return this.tests.flatMap(({ key, unmet }) => Array.from(unmet, (value) => ({ key, value }))).at(0);
  }
}

/** [section] 1 if it meets all conditions. A key or value that no section has is refused, unless it `mayBeAbsent`. */
export function sectionsWhere({ document, values }: Sections, conditions: Condition[]): Uint8Array {
  const filter = new SentenceFilter(conditions);
  const passing = Uint8Array.from(document, (_, section) =>
    Number(filter.passes({ get: (key) => values.get(key)?.[section] ?? '' })),
  );
  const unmet = filter.firstUnmet();
  if (!unmet) return passing;
  if (!values.has(unmet.key)) throw noSuchKey(unmet.key, [...values.keys()]);
  throw noSuchValue(unmet.key, unmet.value, [...new Set(values.get(unmet.key))].sort(compareValues));
}

/** Says what the corpus has in the place of a key or value that it lacks. */
export function notInCorpus({ keys, crowdedKeys }: Survey, key: string, value = ''): UserError {
  const values = keys.find((other) => other.key === key)?.values.map((other) => other.value);
  if (values || crowdedKeys.includes(key)) return noSuchValue(key, value, values ?? []);
  return noSuchKey(key, [...keys.map((other) => other.key), ...crowdedKeys]);
}

export function noSuchKey(key: string, known: string[]): UserError {
  return new UserError(`The corpus has no metadata "${key}". It has: ${known.join(', ')}.`);
}

function noSuchValue(key: string, value: string, values: string[]): UserError {
  const known = values.filter(Boolean);
  const named = known.length > MOST_VALUES_NAMED ? [...known.slice(0, MOST_VALUES_NAMED), '…'] : known;
  const wanted = value.startsWith(NO_VALUE) ? value.slice(1) : `${key} = ${value}`;
  const listed = named.length > 0 ? ` Its values are: ${named.join(', ')}.` : '';
  return new UserError(`No sentence has ${wanted}.${listed}`);
}
