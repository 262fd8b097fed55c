import type { Condition } from '../../corpus/condition.ts';
import type { Sections } from '../../corpus/evidence/sections.ts';
import { compareValues } from '../../corpus/value-order.ts';
import { scaleOf } from './groups.ts';
import { DOCUMENT } from './sides.ts';
import { FEWEST_UNITS } from './statistic.ts';

export interface KeyValue {
  value: string;
  /** 0 where the corpus's length is not known. */
  words: number;
  documents: number;
}

export interface MetadataKey {
  key: string;
  /** Its values are numbers, dates or ages. */
  isOrdered: boolean;
  valueCount: number;
  /** In their order. Of very many, the largest. */
  values: KeyValue[];
  /** Its two largest values, or the first and last third of its scale. Null if it has one value. */
  proposed: { a: Condition[]; b: Condition[] } | null;
  /** Whether both proposed sides have documents enough. */
  isTestable: boolean;
  /** What to take as independent when its values are compared. */
  unit: string;
}

const MOST_LISTED = 500;
const USUAL = /genre|register|role|level|cefr|text.?type|categor|domain|variety|gender|year|date|^age$/i;
const PERSON = /author|speaker|writer|president|learner|student/i;

/** A corpus's keys, those first that are likeliest to be compared. */
export function keysOf(sections: Sections): MetadataKey[] {
  const promise = ({ key, isTestable, proposed, valueCount, isOrdered }: MetadataKey) =>
    8 * Number(proposed !== null) +
    4 * Number(isTestable) +
    2 * Number(USUAL.test(key)) +
    Number(/genre|register/i.test(key)) +
    (key === 'file' ? 0.4 : key === DOCUMENT ? 0 : isOrdered ? 0.5 : 0.3 + 1 / Math.log2(valueCount + 1));
  return [...sections.values.keys()]
    .map((key) => describeKey(sections, key))
    .sort((a, b) => promise(b) - promise(a));
}

/** Where each person has one value of the key and some have several documents, their habits would pass for its effect. */
function unitFor({ values, document }: Sections, key: string, sides: KeyValue[][]): string {
  const own = values.get(key)!;
  const isUnit = ([name, persons]: [string, string[]]) => {
    if (name === key || !PERSON.test(name) || persons.includes('')) return false;
    const valueOf = new Map(persons.map((person, section) => [person, own[section]]));
    const personsIn = (side: KeyValue[]) =>
      [...valueOf.values()].filter((its) => side.some(({ value }) => value === its)).length;
    return (
      valueOf.size < new Set(document).size &&
      persons.every((person, section) => valueOf.get(person) === own[section]) &&
      sides.every((side) => personsIn(side) >= FEWEST_UNITS)
    );
  };
  return [...values].find(isUnit)?.[0] ?? DOCUMENT;
}

function describeKey(sections: Sections, key: string): MetadataKey {
  const { values, words, document } = sections;
  const found = new Map<string, { words: number; documents: Set<number> }>();
  values.get(key)!.forEach((value, section) => {
    const amount = found.get(value) ?? { words: 0, documents: new Set<number>() };
    found.set(value, amount);
    amount.words += words[section];
    amount.documents.add(document[section]);
  });
  const largest = Array.from(found, ([value, amount]) => ({
    value,
    words: amount.words,
    documents: amount.documents.size,
  })).sort((a, b) => b.words - a.words || b.documents - a.documents);
  const scale = key === DOCUMENT ? null : scaleOf(found.keys());
  const byValue = new Map(largest.map((each) => [each.value, each]));
  const sides = scale
    ? outerThirds([...scale.keys()].map((value) => byValue.get(value)!))
    : largestTwo(largest);
  const conditionOf = (side: KeyValue[]): Condition[] => [
    side.length === 1
      ? { key, values: [side[0].value] }
      : { key, values: [], ranges: [{ from: side[0].value, to: side.at(-1)!.value }] },
  ];
  return {
    key,
    isOrdered: scale !== null,
    valueCount: found.size,
    values: largest.slice(0, MOST_LISTED).sort((a, b) => compareValues(a.value, b.value)),
    proposed: sides && { a: conditionOf(sides[0]), b: conditionOf(sides[1]) },
    isTestable: sides?.every((side) => documentsIn(side) >= FEWEST_UNITS) ?? false,
    unit: sides ? unitFor(sections, key, sides) : DOCUMENT,
  };
}

const documentsIn = (values: KeyValue[]) => values.reduce((sum, { documents }) => sum + documents, 0);

function largestTwo(largest: KeyValue[]): KeyValue[][] | null {
  const rank = ({ value, documents }: KeyValue) =>
    2 * Number(documents < FEWEST_UNITS) + Number(value === '');
  const [a, b] = [...largest].sort((x, y) => rank(x) - rank(y));
  return b ? [[a], [b]] : null;
}

/** Leaving out the middle third finds a steady change nearly as well as a fitted line does, and gives two sides to read. */
function outerThirds(inOrder: KeyValue[]): KeyValue[][] {
  const wanted = Math.max(documentsIn(inOrder) / 3, FEWEST_UNITS);
  const length = (values: KeyValue[], most: number) => {
    let taken = 0;
    for (let documents = 0; documents < wanted && taken < most; taken++) documents += values[taken].documents;
    return taken;
  };
  const early = length(inOrder, Math.ceil(inOrder.length / 2));
  return [inOrder.slice(0, early), inOrder.slice(-length([...inOrder].reverse(), inOrder.length - early))];
}
