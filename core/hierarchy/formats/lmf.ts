import { UserError } from '../../base/user-error.ts';
import { buildHierarchy, listNote, type BuiltHierarchy, type Concept } from '../build.ts';
import { displayWord } from '../words.ts';
import { spellingsOf, wordOfEntry } from './entries.ts';
import { linkToWordNet } from './link.ts';
import { parseLmf, type Entry, type Lexicon, type Synset } from './lmf-parse.ts';
import { addPlaceholders } from './placeholders.ts';
import { translateWordNet } from './translate.ts';

interface Sense {
  entry: Entry;
  id: string;
  rank: number;
}

const OFFSET = /\d{8}-n$/;

/** WN-LMF 1.0 to 1.4. Of several languages, the first is read. */
export function readLmf(xml: string, fileName: string): BuiltHierarchy {
  const all = parseLmf(xml, fileName);
  const first = all.find(({ isExtension }) => !isExtension);
  if (!first)
    throw new UserError(`${fileName} holds no lexicon of its own: at most it extends another wordnet.`);
  const about = { name: first.label || fileName, language: first.language };
  const isRead = ({ language, isExtension }: Lexicon) => language === first.language && !isExtension;
  const lexicons = all.filter(isRead);
  const others = all.filter((lexicon) => !isRead(lexicon)).map(({ label }) => label);

  const senses = nounSenses(lexicons);
  const synsets = lexicons
    .flatMap((lexicon) => lexicon.synsets)
    .filter(({ id, partOfSpeech }) => partOfSpeech === 'n' || senses.has(id));
  const concepts = synsets.map((synset) => conceptOf(synset, senses.get(synset.id) ?? []));
  const byId = new Map(concepts.map((concept) => [concept.id, concept]));
  const notes = [
    ...listNote('Extensions and lexicons of other languages were left out', others),
    ...listNote(
      'Senses of synsets that the file lacks were left out',
      [...senses.keys()].filter((id) => !byId.has(id)),
    ),
  ];
  if (
    synsets.length > 1 &&
    synsets.every(({ hypernyms, hyponyms }) => hypernyms.length + hyponyms.length === 0)
  ) {
    return onWordNet(about, concepts, notes);
  }

  const byIli = new Map<string, Concept[]>();
  synsets.forEach(({ ili }, i) => {
    // "in" asks for a new index.
    if (ili && ili !== 'in' && !byIli.get(ili)?.push(concepts[i])) byIli.set(ili, [concepts[i]]);
  });
  const dangling: string[] = [];
  for (const { id, hypernyms } of synsets) {
    for (const parent of hypernyms) {
      if (!byId.get(parent)?.children.push(id)) dangling.push(`${id} → ${parent}`);
    }
  }
  const built = buildHierarchy({ ...about, concepts }, [
    ...notes,
    ...listNote('Links to hypernyms that the file lacks were left out', dangling),
    ...listNote(
      'Interlingual indices are used by several synsets',
      [...byIli]
        .filter(([, users]) => users.length > 1)
        .map(([ili, users]) => `${ili} (${users.map(({ name }) => name).join(', ')})`),
    ),
    ...addPlaceholders(concepts, byIli),
  ]);
  return linkToWordNet(built, new Map(synsets.map(({ id, ili }) => [id, ili])));
}

/** By synset. Only numbered senses and those of English wordnets are taken to be in order of frequency. */
function nounSenses(lexicons: Lexicon[]): Map<string, Sense[]> {
  const bySynset = new Map<string, Sense[]>();
  for (const { language, entries } of lexicons) {
    const isEnglish = /^eng?\b/i.test(language);
    for (const entry of entries.filter(({ isNoun, lemma }) => isNoun && wordOfEntry(lemma))) {
      const isNumbered = entry.senses.every(({ n }) => n >= 0);
      if (isNumbered) entry.senses.sort((a, b) => a.n - b.n);
      entry.senses.forEach(({ id, synset }, i) => {
        const sense = { entry, id, rank: isNumbered || isEnglish ? i + 1 : 1 };
        if (!bySynset.get(synset)?.push(sense)) bySynset.set(synset, [sense]);
      });
    }
  }
  return bySynset;
}

/** Its name is its first member. Failing that, a word that chiefly means it, and a common one: these have many senses. */
function conceptOf({ id, members, gloss, hyponyms }: Synset, senses: Sense[]): Concept {
  const isFirst = (sense: Sense) => Number(sense.id === members[0] || sense.entry.id === members[0]);
  senses.sort(
    (a, b) => isFirst(b) - isFirst(a) || a.rank - b.rank || b.entry.senses.length - a.entry.senses.length,
  );
  const words = senses.flatMap(({ entry, rank }) =>
    spellingsOf(wordOfEntry(entry.lemma)).map((word) => ({ word, rank })),
  );
  return {
    id,
    name: displayWord(words.at(0)?.word.normalize() ?? id),
    gloss,
    children: [...hyponyms],
    words,
  };
}

/** The Open Multilingual Wordnet's XML files have no links of their own: their ids end in WordNet 3.0 offsets. */
function onWordNet(about: { name: string; language: string }, concepts: Concept[], notes: string[]) {
  const translations = new Map(
    concepts.flatMap(({ id, words, gloss }) => {
      const offset = OFFSET.exec(id)?.[0];
      return offset ? [[offset, { words: words.map(({ word }) => word), gloss }] as const] : [];
    }),
  );
  if (translations.size < concepts.length / 2) {
    throw new UserError(`${about.name} has no hypernym links between its nouns, so it forms no hierarchy.`);
  }
  return translateWordNet(about, translations, [
    ...notes,
    'The file has no links: those of WordNet 3.0 are used.',
  ]);
}
