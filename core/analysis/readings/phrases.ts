import { cached } from '../../base/cached.ts';
import { groupedBy, tally } from '../../base/tally.ts';
import { OTHER } from '../../run/entry-edits.ts';
import { type PatternPart, patternText } from '../pattern.ts';
import type { Assignment, Rule } from './assign.ts';
import { describe, type Description } from './describe.ts';

/** Of a reading that was merged from several families, those with this share stand in its line. */
const LEAST_FAMILY_SHARE = 0.1;

/** A reading in words. */
export interface Phrase {
  pattern: PatternPart[];
  /** The pattern as plain text, which no other reading of the verb has. */
  label: string;
  /** One for each family of frames, the largest first. */
  descriptions: Description[];
}

/** An edit leaves most readings as they were, and describing them is most of its cost. */
const described = cached(1, (_cellOf: Assignment['cellOf']) => new Map<string, Description[]>());
const MOST_DESCRIBED = 200;

function descriptionsOf(
  { run, verb, cellOf }: Assignment,
  { uses }: Rule,
  spellsOut: boolean,
): Description[] {
  const known = described(cellOf);
  const key = [spellsOut, ...uses.map(({ row, share }) => (share === 1 ? row : `${row}×${share}`))].join();
  if (!known.has(key)) {
    if (known.size > MOST_DESCRIBED) known.clear();
    const families = groupedBy(uses, ({ row }) => cellOf(row).family);
    const all = families.map((its) => describe(run, verb, its, cellOf, spellsOut));
    known.set(
      key,
      all.sort((a, b) => b.tokens - a.tokens),
    );
  }
  return known.get(key)!;
}

/** What a user typed, with the verb and the types told from the other words by their spelling. */
function typedPattern(verb: string, text: string): PatternPart[] {
  return text.split(/\s+/).map((word): PatternPart => {
    if (/^\p{Lu}{2,}(\/\p{Lu}{2,})*$/u.test(word))
      return {
        kind: 'fillers',
        fillers: word.split('/').map((name) => ({ kind: 'concept', name: name.toLowerCase(), gloss: '' })),
      };
    return { kind: word === verb.split('_')[0] ? 'verb' : 'marker', text: word };
  });
}

function phraseOf(assignment: Assignment, rule: Rule, spellsOut: boolean): Phrase {
  const typed = rule.edited?.pattern;
  const descriptions = rule.id === OTHER ? [] : descriptionsOf(assignment, rule, spellsOut);
  if (typed) return { pattern: typedPattern(assignment.verb, typed), label: typed, descriptions };
  if (descriptions.length === 0) {
    const label = rule.id === OTHER ? 'other uses' : 'no uses';
    return { pattern: [{ kind: 'slot', text: label }], label, descriptions };
  }
  const pattern = descriptions
    .filter(({ tokens }, rank) => rank === 0 || tokens >= rule.tokens * LEAST_FAMILY_SHARE)
    .flatMap(({ pattern: parts }, rank): PatternPart[] =>
      rank > 0 ? [{ kind: 'marker', text: 'or' }, ...parts] : parts,
    );
  return { pattern, label: patternText(pattern), descriptions };
}

/** Where readings would have one line, all but the largest show their nouns; and failing that, a number. */
export const phrasesOf = cached(1, (assignment: Assignment) => {
  const phrases = new Map<Rule, Phrase>();
  const labels: string[] = [];
  for (const rule of assignment.rules) {
    let phrase = phraseOf(assignment, rule, false);
    if (labels.includes(phrase.label)) phrase = phraseOf(assignment, rule, true);
    labels.push(phrase.label);
    const times = tally(labels).get(phrase.label)!;
    phrases.set(rule, times > 1 ? { ...phrase, label: `${phrase.label} (${times})` } : phrase);
  }
  return phrases;
});
