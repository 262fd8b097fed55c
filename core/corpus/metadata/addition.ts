import { excerpt, type ImportReport } from '../../base/text-report.ts';
import { UserError } from '../../base/user-error.ts';
import { counted } from '../../base/wording.ts';
import { metadataKey } from '../conllu/metadata.ts';
import type { Sections } from '../evidence/sections.ts';
import { compilePattern } from '../pattern.ts';
import { type AddedKey, partsOfId } from './added-key.ts';

export const ID_KEYS = ['document', 'file'];
const MOST_NAMED = 5;

export interface Addition {
  keys: AddedKey[];
  /** Of the spreadsheet, with the rows that matched nothing. */
  report: ImportReport | null;
  /** What was added, and which documents got nothing. */
  notes: string[];
}

/** A name that a condition can hold. */
export function keyName(written: string): string {
  return metadataKey(written.normalize('NFC').trim())
    .replace(/[=<>~!\p{Cc}]/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

export function idsOf({ values }: Sections, by: string): string[] {
  return [...new Set(values.get(by))].filter(Boolean);
}

export function nameSome(ids: string[]): string {
  return ids.slice(0, MOST_NAMED).map(excerpt).join(', ') + (ids.length > MOST_NAMED ? ', …' : '');
}

/** `matched` are the ids that were given values. */
export function describeAddition(sections: Sections, keys: AddedKey[], matched: Set<string>): string[] {
  const [{ by }] = keys;
  const ids = idsOf(sections, by);
  const unmatched = ids.filter((id) => !matched.has(id));
  const what = ID_KEYS.includes(by) ? by : `${by} value`;
  const replaced = keys.filter(({ key }) => sections.values.has(key)).map(({ key }) => key);
  return [
    `Added ${keys.map(({ key }) => key).join(', ')} to ${matched.size.toLocaleString('en')} of ${counted(ids.length, what)}.`,
    ...(unmatched.length > 0
      ? [`${counted(unmatched.length, what)} got nothing: ${nameSome(unmatched)}`]
      : []),
    ...(replaced.length > 0
      ? [`Where they are given, these values hide the corpus’s own: ${replaced.join(', ')}.`]
      : []),
  ];
}

/** `part` counts an id's parts from 1, or is a regular expression whose first group, or else whole match, is taken. */
export function keyFromIds(sections: Sections, name: string, by: string, part: number | string): Addition {
  const key = keyName(name);
  if (!key || ID_KEYS.includes(key))
    throw new UserError('Give the new key a name other than “document” or “file”.');
  const pattern = typeof part === 'string' && compilePattern(part);
  function valueOf(id: string): string | null | undefined {
    if (!pattern) return partsOfId(id)[Number(part) - 1];
    const matcher = pattern.matcher(id);
    return matcher.find() ? matcher.group(Math.min(matcher.groupCount(), 1)) : null;
  }
  const ids = idsOf(sections, by);
  const values = ids.map((id): [string, string] => [id, valueOf(id) ?? '']).filter(([, value]) => value);
  const source = `${pattern ? part : `part ${part}`} of the ${by}’s name`;
  if (values.length === 0) {
    const known = ids.length > 0 ? `The names are: ${nameSome(ids)}` : `The corpus names no ${by}.`;
    throw new UserError(`Nothing is found by ${source}. ${known}`);
  }
  const keys = [{ key, source, by, values }];
  return { keys, report: null, notes: describeAddition(sections, keys, new Set(values.map(([id]) => id))) };
}
