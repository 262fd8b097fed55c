import { NON_NOMINAL_SLOTS } from '../../training/settings.ts';
import type { Scope, Trained } from '../scope.ts';
import { headCounts } from '../uses.ts';
import { kindsInSlot } from './company.ts';
import type { PlainType } from './types.ts';

export function isNominal({ settings }: Trained, slot: Scope['slot']): boolean {
  return ![...NON_NOMINAL_SLOTS, ...(settings?.simpleSlots ?? [])].includes(String(slot));
}

/** The kind of each head of a verb's slot. All of the verb's tokens choose the senses, so every part of them has the same. */
export function kindsOfSlot(run: Trained, { verb, slot }: Scope): Map<string, PlainType> {
  if (!isNominal(run, slot)) return new Map();
  return kindsInSlot(run.model.prior?.hierarchy ?? null, headCounts(run, { verb, slot }));
}

export function liesInType(kind: PlainType | undefined, type: string): boolean {
  return kind?.name === type || kind?.within?.name === type;
}
