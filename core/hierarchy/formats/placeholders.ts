import { listNote, type Concept } from '../build.ts';
import { LOCATION, ORGANISATION, PERSON } from '../words.ts';

/**
 * How to know each placeholder's synset, surest first: by its interlingual index, by its WordNet 3.0 offset,
 * by its gloss, or as the only synset with such a noun.
 */
const HOMES = [
  { word: PERSON, ili: 'i35562', offset: '00007846-n', gloss: 'a human being', noun: /^(person|mensch)$/i },
  {
    word: ORGANISATION,
    ili: 'i79383',
    offset: '08008335-n',
    gloss: 'a group of people who work together',
    noun: /^organi[sz]ation$/i,
  },
  {
    word: LOCATION,
    ili: 'i35580',
    offset: '00027167-n',
    gloss: 'a point or extent in space',
    noun: /^(location|ort)$/i,
  },
];

/** Adds `<PERSON>` and its like to their synsets, unless the file has placed them. Returns notes. */
export function addPlaceholders(concepts: Concept[], byIli = new Map<string, Concept[]>()): string[] {
  const homeless: string[] = [];
  for (const { word, ili, offset, gloss, noun } of HOMES) {
    if (concepts.some(({ words }) => words.some((sense) => sense.word === word))) continue;
    const hasNoun = ({ words }: Concept) => words.some((sense) => noun.test(sense.word));
    const indexed = byIli.get(ili) ?? [];
    const home =
      theOnly(indexed) ??
      theOnly(indexed.filter(hasNoun)) ??
      concepts.find((concept) => concept.id.endsWith(offset)) ??
      concepts.find((concept) => concept.gloss === gloss) ??
      theOnly(concepts.filter(hasNoun));
    if (home) home.words.push({ word, rank: 1 });
    else homeless.push(word);
  }
  return listNote('Placeholders with no known concept here will leave their slot open', homeless);
}

function theOnly(concepts: Concept[]): Concept | undefined {
  return concepts.length === 1 ? concepts[0] : undefined;
}
