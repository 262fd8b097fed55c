import { plainHeading } from '../../base/table-headings.ts';
import { type Columns, hasNoValue, type TableShape } from '../../base/table-layout.ts';
import { openTable, type ReadOptions, TableReader } from '../../base/table.ts';
import { UserError } from '../../base/user-error.ts';
import type { Sections } from '../evidence/sections.ts';
import type { AddedKey } from './added-key.ts';
import { type Addition, describeAddition, ID_KEYS, idsOf, keyName, nameSome } from './addition.ts';

const ID_HEADING = /^((doc(ument)?|file|text|newdoc) ?(id|name)?|id|name)$/;
const EXTENSIONS = /(\.(gz|conllu?|txt|docx?|odt|pdf|x?html?|xml|md|vrt|rtf))+$/;
const YEAR_LAST = /^(\d\d?)[-/](\d\d?)[-/](\d{4})$/;
const NO_MATCH = 'it names nothing in the corpus';
const NO_HEADER = 'there is no header above it';

/** People leave out folders and extensions, and spreadsheets a number's leading zeros. */
const LOOSER_FORMS = [
  (id: string) => id.normalize('NFC'),
  (id: string) => id.toLowerCase().replaceAll('\\', '/').replace(EXTENSIONS, ''),
  (id: string) => id.slice(id.lastIndexOf('/') + 1).replace(/^0+(?=\d+$)/, ''),
];

function formsOf(id: string): string[] {
  let form = id;
  return LOOSER_FORMS.map((loosen) => (form = loosen(form)));
}

/** Gives the ids that a cell may mean, by the strictest form that any has. */
function finderOf(ids: string[]): (cell: string) => string[] {
  const byForm = LOOSER_FORMS.map(() => new Map<string, string[]>());
  for (const id of ids)
    formsOf(id).forEach((form, at) => byForm[at].get(form)?.push(id) ?? byForm[at].set(form, [id]));
  return (cell) =>
    formsOf(cell)
      .map((form, at) => byForm[at].get(form))
      .find(Boolean) ?? [];
}

interface Row {
  by: string;
  id: string;
  values: [key: string, value: string][];
}

/**
 * Reads a table with a header and a row for each document or file, or for each value of a key such as the speaker.
 * The column that names most of these is the row's name, and every other is a key.
 */
export function readSheet(bytes: Uint8Array, options: ReadOptions, sections: Sections): Addition {
  const source = openTable(bytes, options, 'a table of metadata');
  const given = new Map<string, Map<string, string>>();
  const matched = new Set<string>();
  let by = '';
  const reader = new TableReader(source, shapeFor(sections), {
    take(row) {
      if (by && row.by !== by) return `it is keyed by ${row.by}, and the rows above it by ${by}`;
      const values = row.values.filter(([, value]) => !hasNoValue(value));
      const clash = values.find(([key, value]) => (given.get(key)?.get(row.id) ?? value) !== value);
      if (clash) return `an earlier row gives it another ${clash[0]}`;
      for (const [key, value] of values)
        given.set(key, (given.get(key) ?? new Map<string, string>()).set(row.id, value));
      matched.add(row.id);
      by = row.by;
      return undefined;
    },
  });
  if (!reader.layout.header) {
    const ids = ID_KEYS.flatMap((key) => idsOf(sections, key));
    throw new UserError(
      `${options.name} needs a header row, a column that names the corpus’s documents or files, and another column. ` +
        `The corpus has: ${nameSome(ids)}`,
    );
  }
  reader.readAll();
  const report = reader.finish('Each row names one document or file.', [NO_MATCH]);
  const keys = Array.from(given, ([key, values]): AddedKey => ({
    key,
    source: options.name,
    by,
    values: [...values],
  }));
  if (keys.length === 0) throw new UserError(`${options.name} gives no value to any ${by}.`);
  const ofDates = keys.flatMap(settleDates);
  return { keys, report, notes: [...describeAddition(sections, keys, matched), ...ofDates] };
}

/** Rewrites a column of dates like 31/01/2024 with the year first, if any of them shows which is the month. Otherwise it says so. */
function settleDates({ key, values }: AddedKey): string[] {
  const dates = values.flatMap((pair) => {
    const parts = YEAR_LAST.exec(pair[1])?.slice(1);
    return parts ? [{ pair, parts }] : [];
  });
  const [isDayFirst, isMonthFirst] = [0, 1].map((at) => dates.some(({ parts }) => Number(parts[at]) > 12));
  if (dates.length === 0) return [];
  if (isDayFirst === isMonthFirst)
    return [
      `The dates in ${key} do not show which is the month, so only their year counts. Write them as 2024-01-31.`,
    ];
  for (const {
    pair,
    parts: [first, second, year],
  } of dates)
    pair[1] = [year, ...(isDayFirst ? [second, first] : [first, second])]
      .map((part) => part.padStart(2, '0'))
      .join('-');
  return [`The dates in ${key} are read with the ${isDayFirst ? 'day' : 'month'} first.`];
}

function shapeFor(sections: Sections): TableShape<Row> {
  const finders = new Map<string, ReturnType<typeof finderOf>>();
  function find(by: string, cell = ''): string[] {
    if (!finders.has(by)) finders.set(by, finderOf(idsOf(sections, by)));
    return finders.get(by)!(cell);
  }

  function headed(headings: string[], rows: string[][]): Columns | null {
    const names = headings.map(keyName);
    const candidates = names.flatMap((name, column) => {
      const own = [...sections.values.keys()].filter((key) => plainHeading(key) === plainHeading(name));
      return [...new Set([...own, ...ID_KEYS])].map((by) => {
        const found = new Set(rows.flatMap((cells) => find(by, cells[column]).slice(0, 1))).size;
        // A column of running numbers may name as many documents as their own column does.
        const isNamedSo = own.includes(by) || ID_HEADING.test(plainHeading(name));
        return {
          by,
          column,
          score: found * (isNamedSo ? 2 : 1) + (found > 0 && ID_KEYS.includes(by) ? 0.5 : 0),
        };
      });
    });
    const { by, column, score } = candidates.reduce((best, each) => (each.score > best.score ? each : best));
    const isKey = (name: string, at: number) =>
      name !== '' && at !== column && !ID_KEYS.includes(name) && names.indexOf(name) === at;
    const isTitle = ID_HEADING.test(plainHeading(rows.at(0)?.[column] ?? '')) || rows.at(0)?.[column] === by;
    if (score === 0 || isTitle || find(by, headings[column]).length > 0 || !names.some(isKey)) return null;
    const keyed = [...names.keys()].filter((at) => isKey(names[at], at));
    return {
      readAs: names.map((name, at) =>
        at === column ? `the ${by}` : keyed.includes(at) ? `the key ${name}` : null,
      ),
      arrange: (cells) =>
        cells.slice(names.length).some(Boolean)
          ? 'it has more cells than the header'
          : [by, cells[column] ?? '', ...keyed.flatMap((at) => [names[at], cells[at] ?? ''])],
    };
  }

  function parse([by, cell, ...cells]: string[]): Row | string {
    const ids = find(by, cell);
    if (ids.length !== 1) return ids.length === 0 ? NO_MATCH : `its name fits more than one ${by}`;
    const values = cells.flatMap((key, at): Row['values'] =>
      at % 2 ? [] : [[key, plainValue(cells[at + 1])]],
    );
    return { by, id: ids[0], values };
  }

  return { headed, parse, bare: [{ readAs: [], arrange: () => NO_HEADER }] };
}

/** A decimal comma becomes a point, where it cannot be a thousands' separator. */
function plainValue(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/[０-９．]+/g, (digits) => digits.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(-?\d+),(\d\d?|\d{4,})$/, '$1.$2');
}
