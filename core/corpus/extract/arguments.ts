import { NONE } from '../../hierarchy/words.ts';
import { childOf, type Token } from '../conllu/sentence.ts';
import { adverbOf, complementOf, isStranded, type Argument } from './complements.ts';
import type { Context } from './context.ts';
import { isFinite, ownSubject } from './forms.ts';
import type { Language } from './languages/language.ts';
import { gapFiller, isObjectGap } from './relatives.ts';
import { subjectOf } from './subjects.ts';
import { isPassive } from './voice.ts';

/** The filled slots of a verb, by name. */
type Slots = Map<string, Argument>;

/** The slots of one verb, in no order. "subj" is missing where nothing in the sentence fills it. */
export function argumentsOf(verb: Token, context: Context): Slots {
  const { language } = context;
  const slots = complementsOf(verb, context);
  const subject = subjectOf(verb, language);
  const passive = isPassive(verb, language);
  if (!passive) shareObject(verb, slots, language);
  fillGap(verb, slots, language);

  if (passive && !context.keepPassives) undoPassive(verb, subject, slots, context);
  else {
    if (subject) fill(slots, passive ? 'subj-pass' : 'subj', subject);
    // Outside passives, an agent is the one who is made to act: "il fait manger les enfants".
    rename(slots, 'agent', passive ? `pp-${[...language.agentMarkers].at(0) ?? 'agent'}` : 'subj');
  }
  if (language.needsDirectObject) rename(slots, 'iobj', 'obj');
  for (const { slot, token } of slots.values()) if (isStranded(token)) slots.delete(slot);
  return slots;
}

/** Of two phrases for one slot, the one nearer to the verb. */
function complementsOf(verb: Token, { language, adverbs }: Context): Slots {
  const slots: Slots = new Map();
  const distance = ({ token }: Argument) => Math.abs(token.index - verb.index);
  for (const child of verb.children) {
    const argument = complementOf(child, language) ?? (adverbs ? adverbOf(child) : undefined);
    const rival = argument && slots.get(argument.slot);
    if (argument && !(rival && distance(rival) <= distance(argument))) slots.set(argument.slot, argument);
  }
  return slots;
}

/** Two coordinated verbs share an object that follows both. */
function shareObject(verb: Token, slots: Slots, language: Language): void {
  if (slots.has('obj')) return;
  const object =
    verb.relation === 'conj' && verb.parent
      ? childOf(verb.parent, 'obj')
      : objectOfAlternative(verb, language);
  const argument = object && object.index > verb.index && complementOf(object, language);
  if (argument && argument.slot === 'obj') slots.set('obj', argument);
}

/** UD hangs it on the first verb. Where it hangs on the second, only "or" tells "buy or sell cars" from "go and eat bread". */
function objectOfAlternative(verb: Token, { disjunctions }: Language): Token | undefined {
  const second = childOf(verb, 'conj');
  const conjunction = second && (childOf(second, 'cc') ?? childOf(verb, 'cc'));
  if (!conjunction || conjunction.index !== verb.index + 1 || !disjunctions.has(conjunction.form))
    return undefined;
  const object = childOf(second, 'obj');
  return object && object.index > second.index && !ownSubject(second) ? object : undefined;
}

function fillGap(verb: Token, slots: Slots, language: Language): void {
  const filler = gapFiller(verb, language);
  if (!filler) return;
  const stranded = strandedSlot(slots);
  if (stranded) fill(slots, stranded, filler);
  else if (isObjectGap(verb, filler, language)) fill(slots, 'obj', filler);
}

function undoPassive(
  verb: Token,
  subject: Token | undefined,
  slots: Slots,
  { language, labelsAgents }: Context,
): void {
  rename(slots, 'agent', 'subj');
  for (const marker of labelsAgents ? [] : language.agentMarkers) {
    if (slots.get(`pp-${marker}`)?.token.upos !== 'NUM') rename(slots, `pp-${marker}`, 'subj');
  }
  if (!subject) {
    // A participle or infinitive has an unspoken object. A finite passive without a subject is impersonal.
    if (!isFinite(verb) && !slots.has('obj')) {
      const slot = strandedSlot(slots) ?? 'obj';
      slots.set(slot, { slot, token: verb, word: NONE });
    }
    return;
  }
  const isClause = subject.relation.startsWith('csubj');
  const clause = isClause && complementOf({ ...subject, base: 'ccomp' }, language);
  if (clause) slots.set(clause.slot, clause);
  // "She was looked at", "she was given a book", "she was seen".
  else fill(slots, strandedSlot(slots) ?? (slots.has('obj') ? 'iobj' : 'obj'), subject);
}

function strandedSlot(slots: Slots): string | undefined {
  return [...slots.values()].find(({ slot, token }) => slot.startsWith('pp-') && isStranded(token))?.slot;
}

function fill(slots: Slots, slot: string, token: Token): void {
  slots.set(slot, { slot, token });
}

/** Does nothing where `to` is filled, but an agent never stays under that name. */
function rename(slots: Slots, from: string, to: string): void {
  const argument = slots.get(from);
  if (!argument || (slots.has(to) && from !== 'agent')) return;
  slots.delete(from);
  if (!slots.has(to)) fill(slots, to, argument.token);
}
