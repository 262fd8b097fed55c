import type { SlotSide } from '../../core/engine/api/compare.ts';

export const TABS = [
  { value: 'parts', label: 'Parts of the corpus' },
  { value: 'clusters', label: 'Matched clusters' },
  { value: 'changes', label: 'What differs most' },
  { value: 'seeds', label: 'Recurrence' },
  { value: 'slots', label: 'Two slots' },
  { value: 'alternations', label: 'Alternations' },
] as const;

/** Where in the Compare view the user is. What is missing or null is chosen for them. */
export interface ComparePlace {
  tab?: (typeof TABS)[number]['value'];
  /** Run B. Run A is the selected run. */
  other?: string | null;
  /** The chosen line of the tab's list. */
  row?: string | null;
  /** The runs in which clusters are looked for. */
  among?: string[] | null;
  slots?: Record<'a' | 'b', SlotSide> | null;
}
