import { detached } from '../../base/text-lines.ts';
import { CLEAR_LABELS, TIGER_LABELS, UNIVERSAL_LABELS } from './schemes/names.ts';
import type { Token } from './sentence.ts';

type Label = Pick<Token, 'relation' | 'base' | 'scheme'>;

const MAX_CACHED_LABELS = 1000;
const labels = new Map<string, Label>();

export function labelOf(written: string): Label {
  const known = labels.get(written);
  if (known) return known;
  const relation = interned(written.trim());
  const base = interned(relation.split(':')[0]);
  const label: Label = { relation, base, scheme: schemeOf(relation, base) };
  if (labels.size < MAX_CACHED_LABELS) labels.set(detached(written), label);
  return label;
}

function schemeOf(relation: string, base: string): Token['scheme'] {
  if (UNIVERSAL_LABELS.has(base)) return 'universal';
  if (CLEAR_LABELS.has(relation)) return 'clear';
  return TIGER_LABELS.has(relation) ? 'tiger' : 'unknown';
}

/** V8 keeps one copy of each property name, and compares such strings by address. */
export function interned(text: string): string {
  return Object.keys({ [text]: true })[0];
}
