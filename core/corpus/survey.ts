import { detached } from '../base/text-lines.ts';
import type { CorpusFile } from './conllu/files.ts';
import { readCorpus, type CorpusOptions } from './conllu/read.ts';
import type { Sentence } from './conllu/sentence.ts';

/** A key with more values than this is no basis for subcorpora. */
export const MAX_SUBCORPORA = 300;

export interface Amount {
  sentences: number;
  tokens: number;
}

/** What a corpus holds, and what it can be filtered and split by. Plain data. */
export interface Survey extends Amount {
  /** "file" and the keys of the comments. Values come largest first, with '' for sentences that lack the key. */
  keys: { key: string; values: ({ value: string } & Amount)[] }[];
  /** Keys with too many values to list, or with running text. They can still filter. */
  crowdedKeys: string[];
}

export const MAX_KEYS = 200;
export const MAX_VALUE_LENGTH = 100;
/** These tell sentences apart, not subcorpora. */
export const UNLISTED = new Set(['text', 'sent_id', 'newpar id', 'global.columns', 'global.Entity']);

export async function surveyCorpus(files: CorpusFile[], options: CorpusOptions = {}): Promise<Survey> {
  const surveyor = new Surveyor();
  await readCorpus(files, options, () => (sentence) => surveyor.add(sentence));
  return surveyor.finish();
}

export class Surveyor {
  private readonly whole = { sentences: 0, tokens: 0 };
  /** Null once a key is crowded. */
  private readonly byKey = new Map<string, Map<string, Amount> | null>();

  add({ metadata, tokens }: Sentence): void {
    const amount = { sentences: 1, tokens: tokens.length };
    addTo(this.whole, amount);
    for (const key of metadata.keys()) if (!UNLISTED.has(key)) this.count(key, metadata.get(key), amount);
  }

  /** Takes in the survey of a later stretch of the corpus. */
  join(survey: Survey): void {
    addTo(this.whole, survey);
    for (const { key, values } of survey.keys) for (const each of values) this.count(key, each.value, each);
    for (const key of survey.crowdedKeys) if (this.valuesOf(key)) this.byKey.set(key, null);
  }

  finish(): Survey {
    const entries = [...this.byKey];
    return {
      ...this.whole,
      keys: entries.flatMap(([key, values]) => (values ? [{ key, values: this.listed(values) }] : [])),
      crowdedKeys: entries.flatMap(([key, values]) => (values ? [] : [key])),
    };
  }

  private valuesOf(key: string) {
    if (!this.byKey.has(key) && this.byKey.size < MAX_KEYS) this.byKey.set(detached(key), new Map());
    return this.byKey.get(key);
  }

  private count(key: string, value: string, more: Amount): void {
    const values = this.valuesOf(key);
    if (!values || !value) return;
    const amount = values.get(value) ?? { sentences: 0, tokens: 0 };
    if (amount.sentences === 0) values.set(detached(value), amount);
    addTo(amount, more);
    const isCrowded = values.size > MAX_SUBCORPORA || value.length > MAX_VALUE_LENGTH;
    if (isCrowded && key !== 'file') this.byKey.set(key, null);
  }

  private listed(values: Map<string, Amount>) {
    const rest = { value: '', ...this.whole };
    for (const { sentences, tokens } of values.values()) {
      rest.sentences -= sentences;
      rest.tokens -= tokens;
    }
    const listed = Array.from(values, ([value, amount]) => ({ value, ...amount }));
    return [...listed.sort((a, b) => b.tokens - a.tokens), ...(rest.sentences > 0 ? [rest] : [])];
  }
}

function addTo(amount: Amount, { sentences, tokens }: Amount): void {
  amount.sentences += sentences;
  amount.tokens += tokens;
}
