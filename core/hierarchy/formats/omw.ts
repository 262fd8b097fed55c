import { cellSplitter, SEPARATORS } from '../../base/text-cells.ts';
import { forEachLine } from '../../base/text-lines.ts';
import { describeReport, dropLine, emptyReport, keepLine } from '../../base/text-report.ts';
import { UserError } from '../../base/user-error.ts';
import type { BuiltHierarchy } from '../build.ts';
import type { Hierarchy } from '../hierarchy.ts';
import { translateWordNet, type Translation } from './translate.ts';

const SYNSET = /^\d{8}-[a-z]$/;

/** An Open Multilingual Wordnet file: lines of synset, "deu:lemma" and word, or "deu:def", number and gloss. */
export function readOmw(file: string, name: string, wordNet?: Hierarchy): BuiltHierarchy {
  const afterSynset = /^"?\d{8}-[a-z]"? *([\t;,])/m.exec(file)?.[1];
  const separator = SEPARATORS.find((other) => other === afterSynset) ?? ' ';
  const split = cellSplitter(separator);
  const translations = new Map<string, Translation>();
  const report = emptyReport(name);
  const header = /^"?#[^\t\n]*\t([a-z]{2,3})\t/.exec(file)?.[1];
  const code = /\d-n\W+([a-z]{2,3}):lemma/.exec(file)?.[1] ?? header ?? '';
  let lastIsWhole = true;

  forEachLine(file, name, (text, line) => {
    const [synset, type = '', ...rest] = split(text);
    if (synset === undefined || synset.startsWith('#')) return;
    const drop = (reason: string) => dropLine(report, reason, line, text);
    lastIsWhole = SYNSET.test(synset) && rest.length > 0;
    if (!lastIsWhole) return drop('the line is not a synset, a type and a value');
    const [kind, language = code] = type.toLowerCase().split(':', 2).reverse();
    if (!synset.endsWith('-n') || !['lemma', 'def'].includes(kind))
      return drop('not a noun or its definition');
    if (language !== code) return drop(`the language is not ${code}`);
    const translation = translations.get(synset) ?? { words: [], gloss: '' };
    translations.set(synset, translation);
    if (kind === 'def') translation.gloss ||= rest.slice(1).join(' ');
    else translation.words.push(separator === ' ' ? rest.join(' ') : rest[0]);
    keepLine(report);
  });

  if (!lastIsWhole && !file.endsWith('\n'))
    throw new UserError(`${name} is truncated: its last line is cut off.`);
  // The canonical form of a three-letter code is its two-letter one, where there is one.
  const language = code && Intl.getCanonicalLocales(code)[0];
  return translateWordNet({ name, language }, translations, describeReport(report), wordNet);
}
