import type { Tuples } from '../corpus/tuples.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import type { Settings } from './settings.ts';
import type { Snapshot } from './snapshot.ts';

export interface TrainerInput {
  /** Canonical, and already filtered. */
  tuples: Tuples;
  /** The method `lsc` uses none. */
  hierarchy: Hierarchy | null;
  settings: Settings;
  threads: number;
  /** Goes on from this model instead of a new start. */
  from?: Snapshot;
}
