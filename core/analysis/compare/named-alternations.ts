import { framesWith, INTRANSITIVE, TRANSITIVE } from '../../corpus/slot-names.ts';
import type { SlotKind } from './slot-kinds.ts';

/** Two ways to use a verb, told by the slots that take the same things in both. */
export interface AlternationRule {
  /** The pair that is drawn. */
  kinds: [SlotKind, SlotKind];
  /** What this slot takes too counts for nothing. People call people, and people call: that is a dropped object. */
  rival?: SlotKind;
  /** A further pair that must agree, and maybe its rival. Each pools its slots. */
  also?: SlotKind[][];
  /** "The door was opened" is no sign that the door opens, nor that anyone says "open the door". */
  isActiveOnly?: boolean;
  /** Pronouns and names fill any slot, so they count as shared nouns only where people are the point. */
  countsPlaceholders?: boolean;
}

const transitive = (slot: string): SlotKind => ({ frame: TRANSITIVE, slot });
const objectBeside = (...slots: string[]): SlotKind => ({ frame: framesWith(slots), slot: 'obj' });
const PLACES = ['pp-on', 'pp-onto', 'pp-into', 'pp-over'];

export const ALTERNATION_NAMES = ['causative', 'dative', 'conative', 'locative'] as const;
export type AlternationName = (typeof ALTERNATION_NAMES)[number];

/** After Levin (1993). All but the first go by English prepositions. */
export const ALTERNATIONS: Record<AlternationName, AlternationRule & { example: string }> = {
  causative: {
    example: 'she opens the door ~ the door opens',
    kinds: [transitive('obj'), { frame: INTRANSITIVE, slot: 'subj' }],
    rival: transitive('subj'),
    isActiveOnly: true,
  },
  dative: {
    example: 'give the child a book ~ give a book to the child',
    kinds: [transitive('iobj'), transitive('pp-to')],
    also: [[objectBeside('iobj')], [objectBeside('pp-to')]],
    countsPlaceholders: true,
  },
  conative: {
    example: 'kick the door ~ kick at the door',
    kinds: [transitive('obj'), { frame: INTRANSITIVE, slot: 'pp-at' }],
    rival: transitive('pp-at'),
  },
  locative: {
    example: 'load hay onto the cart ~ load the cart with hay',
    kinds: [objectBeside(...PLACES), transitive('pp-with')],
    rival: objectBeside('pp-with'),
    also: [PLACES.map(transitive), [objectBeside('pp-with')], [objectBeside(...PLACES)]],
  },
};

/** A name, or any two slots. */
export type WhichAlternation = AlternationName | [SlotKind, SlotKind];

export function ruleOf(which: WhichAlternation): AlternationRule {
  if (typeof which === 'string') return ALTERNATIONS[which];
  const [first, second] = which;
  const hasRival = first.slot !== second.slot && first.frame !== second.frame && first.frame !== null;
  return {
    kinds: which,
    countsPlaceholders: true,
    ...(hasRival && { rival: { frame: first.frame, slot: second.slot } }),
  };
}
