import { UserError } from '../base/user-error.ts';
import { languageName } from '../texts/language.ts';

export interface ParserLanguage {
  code: string;
  name: string;
  /** spaCy's name for it. */
  model: string;
  /** The model's own. The channel's packages all say MIT. */
  licence: string;
  /** Of Python, spaCy and the model together. */
  downloadMegabytes: number;
  diskMegabytes: number;
  /** Where its wordnet is to be had. */
  wordnet: string;
}

export const MODEL_VERSION = '3.8';
/** What every language needs, and a second one shares with the first. */
const SPACY = { downloadMegabytes: 95, diskMegabytes: 510 };

const OMW = 'The Open Multilingual Wordnet (omwn.org) has one.';
const WIKTIONARY = 'The Extended Open Multilingual Wordnet (omwn.org) has one that was made from Wiktionary.';

/** Code, model, licence and packed megabytes. Not Chinese or Macedonian, whose labels extraction cannot read. */
const MODELS: [string, string, string, number, string?][] = [
  ['ca', 'core_news_md', 'GPL 3.0', 43],
  ['da', 'core_news_md', 'CC BY-SA 4.0', 36],
  ['de', 'core_news_sm', 'MIT', 14, `OdeNet is open, and comes as WN-LMF. ${WIKTIONARY}`],
  ['el', 'core_news_md', 'CC BY-NC-SA 3.0', 37],
  ['en', 'core_web_sm', 'MIT', 13, 'WordNet 3.0 comes with Verbscope.'],
  ['es', 'core_news_md', 'GPL 3.0', 36],
  ['fi', 'core_news_md', 'CC BY-SA 4.0', 56],
  ['fr', 'core_news_md', 'LGPL-LR', 39],
  ['hr', 'core_news_md', 'CC BY-SA 4.0', 55],
  ['it', 'core_news_md', 'CC BY-NC-SA 3.0', 36],
  ['ja', 'core_news_md', 'CC BY-SA 4.0', 110],
  ['ko', 'core_news_md', 'CC BY-SA 4.0', 56, WIKTIONARY],
  ['lt', 'core_news_md', 'CC BY-SA 4.0', 37],
  ['nb', 'core_news_md', 'MIT', 36],
  ['nl', 'core_news_md', 'CC BY-SA 4.0', 37],
  ['pl', 'core_news_md', 'GPL 3.0', 43],
  ['pt', 'core_news_md', 'CC BY-SA 4.0', 36],
  ['ro', 'core_news_md', 'CC BY-SA 4.0', 36],
  ['sl', 'core_news_md', 'CC BY-SA 4.0', 56],
  ['sv', 'core_news_md', 'CC BY-SA 4.0', 55],
];

/** Those that conda-forge has a model for. */
export function parserLanguages(): ParserLanguage[] {
  const tens = (megabytes: number) => 10 * Math.ceil(megabytes / 10);
  return MODELS.map(([code, model, licence, megabytes, wordnet = OMW]) => ({
    code,
    name: languageName(code),
    model: `${code}_${model}`,
    licence,
    downloadMegabytes: tens(SPACY.downloadMegabytes + megabytes),
    diskMegabytes: tens(SPACY.diskMegabytes + 2 * megabytes),
    wordnet,
  })).sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** "de", "de-AT" and "German" are the same. A Python of the user's own may have a model for any code. */
export function languageCode(typed: string): string {
  const plain = typed.trim().toLowerCase();
  const code =
    parserLanguages().find(({ name }) => name.toLowerCase() === plain)?.code ?? plain.split(/[-_]/)[0];
  if (!/^[a-z]{2,3}$/.test(code))
    throw new UserError(`"${typed}" is no language. Give its code, such as en or de.`);
  return code === 'no' ? 'nb' : code;
}

export function offeredLanguage(code: string): ParserLanguage {
  const all = parserLanguages();
  const found = all.find((language) => language.code === code);
  if (found) return found;
  throw new UserError(
    `Verbscope has no parser for ${languageName(code)}, but for ${all.map((each) => each.code).join(', ')}. ` +
      'Choose a Python whose spaCy has a model for it (--python), or parse the texts with UDPipe or Stanza.',
  );
}
