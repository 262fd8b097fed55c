import { edgesIntoNode } from '../../hierarchy/edges.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { lookUp } from '../../hierarchy/look-up.ts';
import { LOCATION, ORGANISATION, PERSON } from '../../hierarchy/words.ts';

/** Given names that a wordnet has first as something else: a toilet, a beak, a river, a unit of force. */
const GIVEN_NAMES = new Set(
  `adam al alan amber anna april art barbara basil ben beth bill billy bob bobby brandy bud carol carter charlie charlotte
  chad chip chuck cliff colleen crystal daisy dale dawn dean dick dolly don donna doris drew earl ed emma erica eve faith
  fanny flora florence frank gene georgia gilbert ginger glen grace graham grant guy hank harry hazel heather henry holly
  hope ivy jack jade james jasmine jay jean jenny jerry jimmy jo joey john johnny jordan joy june kelly ken kit kitty lance
  laurel lee leo lily lucy maria mark martin mary mat matt max may melissa mike molly morgan nan nancy nelson nick olive
  oscar pam pat patty pearl peg penny peter poppy ray rex rob robin rod rose ruby rue sally sam sandy sheila sherry sue
  tammy ted teddy terry tim timothy toby tom troy veronica victor victoria violet virginia wade warren will`.split(
    /\s+/,
  ),
);
/** "Christian" and "Dane" have a capital too, but their glosses are of no one person. */
const KIND_OF_PERSON = /^(\(.*?\) )?(an?|any|one|someone|(the )?(native|member|people)s?) /;
const TITLES = /^(mr|mrs|ms|miss|dr|prof|sir|aunt|uncle)\.?$/;

export const isCapitalised = (word: string) => /^\p{Lu}/u.test(word);

export const isGivenName = (word: string) => GIVEN_NAMES.has(word.toLowerCase());

/** "Mary", "Dr. Smith" or "Bill Baker". */
export function namesPerson(words: string[]): boolean {
  const hasTitle = words.length > 1 && TITLES.test(words[0].toLowerCase());
  return (hasTitle || isGivenName(words[0])) && words.every(isCapitalised);
}

/** The placeholder for a noun whose first sense is a name, or with `anySense` whose first such sense is. */
export function placeholderOfName(hierarchy: Hierarchy, noun: string, anySense: boolean): string | undefined {
  const { conceptNames, glosses, edgeParent, senseRank } = hierarchy;
  const leaf = lookUp(hierarchy, noun);
  if (leaf < 0) return undefined;
  const senses = [...edgesIntoNode(hierarchy, leaf)]
    .sort((a, b) => senseRank[a] - senseRank[b])
    .map((edge) => edgeParent[edge]);
  // A wordnet spells the concepts of names with a capital.
  const name = senses.slice(0, anySense ? undefined : 1).find((sense) => isCapitalised(conceptNames[sense]));
  if (name === undefined) return undefined;
  const placeholder = placeholderAbove(hierarchy, [name]);
  return placeholder === PERSON && KIND_OF_PERSON.test(glosses[name]) ? undefined : placeholder;
}

/** Whether any sense of a head is a person or an organisation. */
export function canReceive(hierarchy: Hierarchy, head: string): boolean {
  const leaf = lookUp(hierarchy, head);
  return leaf < 0 || [PERSON, ORGANISATION].includes(placeholderAbove(hierarchy, [leaf]) ?? '');
}

function placeholderAbove(hierarchy: Hierarchy, nodes: number[]): string | undefined {
  const parentsOf = (node: number) =>
    Array.from(edgesIntoNode(hierarchy, node), (edge) => hierarchy.edgeParent[edge]);
  const above = new Set(nodes);
  for (const node of above) for (const parent of parentsOf(node)) above.add(parent);
  return [PERSON, ORGANISATION, LOCATION].find((placeholder) => {
    const leaf = lookUp(hierarchy, placeholder);
    return leaf >= 0 && parentsOf(leaf).some((concept) => above.has(concept));
  });
}
