import { LOCATION, ORGANISATION, PERSON, UNKNOWN } from '../../hierarchy/words.ts';
import { valueOf, type Token } from '../conllu/sentence.ts';

const PLACEHOLDERS: [RegExp, string][] = [
  [/^per(s|son)?$/i, PERSON],
  [/^org(ani[sz]ation)?$/i, ORGANISATION],
  [/^(loc|location|gpe|place|fac)$/i, LOCATION],
];

/** "NER=B-PER", as Stanza, spaCy and several treebanks write it, under one of these keys. */
const TAG = /(?:^|\|)(?:ner|ne|name|ent_type|entity)=(?:[BIESLU]-)?([a-z]+)(?=$|[|_])/i;
/** The brackets of CorefUD and GUM: "(12-person-…" opens a mention, and "12)" closes one. */
const BRACKET = /\(([^-()]+)-?([^-()]*)[^()]*(\)?)|(?<![^()])([^()]+)\)/g;

/** The placeholder of a name's entity tag, or `<UNKNOWN>`. */
export function namePlaceholder(name: Token, tokens: Token[]): string {
  const type = TAG.exec(name.misc)?.[1] ?? innermostMention(name, tokens);
  if (!type) return UNKNOWN;
  return PLACEHOLDERS.find(([pattern]) => pattern.test(type))?.[1] ?? UNKNOWN;
}

/** The type of the smallest mention around a name, if the name is its head. */
function innermostMention(name: Token, tokens: Token[]): string {
  const open: { id: string; type: string; start: number }[] = [];
  for (let i = 0; i <= name.index; i++) {
    const brackets = valueOf(tokens[i].misc, 'Entity');
    if (!brackets) continue;
    const isBefore = i < name.index;
    for (const [, id, type, closesAtOnce, closedId] of brackets.matchAll(BRACKET)) {
      if (id && !(closesAtOnce && isBefore)) open.push({ id, type, start: i });
      const closed = isBefore && closedId ? open.findLastIndex((mention) => mention.id === closedId) : -1;
      if (closed >= 0) open.splice(closed, 1);
    }
  }
  const mention = open.at(-1);
  return mention && !(name.head >= mention.start && name.head < name.index) ? mention.type : '';
}
