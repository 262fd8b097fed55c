import { UserError } from '../../base/user-error.ts';
import { buildHierarchy, listNote, type BuiltHierarchy, type Concept } from '../build.ts';
import { bundledWordNet } from '../wordnet.ts';
import { displayWord } from '../words.ts';
import { spellingsOf, wordOfEntry } from './entries.ts';
import { addPlaceholders } from './placeholders.ts';

/** The words and gloss of one synset of WordNet 3.0 in another language. */
export interface Translation {
  words: string[];
  gloss: string;
}

/**
 * The graph of WordNet 3.0 with these words in the place of all English ones. The map's keys are such as
 * "02084071-n". A concept keeps its English name or gloss where it gets none.
 */
export function translateWordNet(
  { name, language }: { name: string; language: string },
  translations: Map<string, Translation>,
  readerNotes: string[],
  wordNet = bundledWordNet(),
): BuiltHierarchy {
  const { conceptCount, conceptIds, conceptNames, glosses, firstEdge, edgeChild } = wordNet;
  const concepts = conceptIds.map((id, node): Concept => {
    const { words: entries = [], gloss = '' } = translations.get(id) ?? {};
    const words = entries.flatMap((entry) => wordOfEntry(entry) || []);
    const hyponyms = edgeChild.subarray(firstEdge[node], firstEdge[node + 1]).filter((n) => n < conceptCount);
    return {
      id,
      name: words.length > 0 ? displayWord(words[0].normalize()) : conceptNames[node],
      gloss: gloss || glosses[node],
      children: Array.from(hyponyms, (child) => conceptIds[child]),
      words: words.flatMap(spellingsOf).map((word) => ({ word, rank: 1 })),
    };
  });
  const known = new Set(conceptIds);
  const unknown = [...translations.keys()].filter((id) => !known.has(id));
  if (unknown.length > translations.size / 2) {
    throw new UserError(
      `${name} does not build on WordNet 3.0: most of its synsets, such as ${unknown[0]}, are not there.`,
    );
  }
  return buildHierarchy({ name, language, concepts }, [
    ...readerNotes,
    ...listNote('Synsets that WordNet 3.0 lacks were left out', unknown),
    ...addPlaceholders(concepts),
  ]);
}
