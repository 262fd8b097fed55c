import { writeModelFile } from '../../formats/model-file.ts';
import type { Annotations } from '../../run/notes.ts';
import type { Run } from '../../run/run.ts';
import { recordOf, type RunRecord } from './run-record.ts';

/** What a new run is given at the moment that it comes into the library. */
export interface Inheritance {
  /** Where in the library its sentences lie, if it has any. */
  evidence?: string;
  /** The run whose sentences it shares. That may have gone to the bin by then. */
  evidenceFrom?: string;
  /** The run whose names, notes and edited entries it takes, as they are by then. */
  notesFrom?: string;
}

/** A run on its way into the library. It is plain data, so it can pass between threads. */
export interface PackedRun extends Inheritance, Annotations {
  id: string;
  record: RunRecord;
  /** A model file. */
  bytes: Uint8Array;
}

export function packRun(
  id: string,
  run: Run,
  name: string,
  { checkpointOf = null, ...inheritance }: Inheritance & { checkpointOf?: string | null } = {},
): PackedRun {
  const record = recordOf(run, name, { checkpointOf });
  return { id, record, bytes: writeModelFile(run), notes: run.notes, entries: run.entries, ...inheritance };
}
