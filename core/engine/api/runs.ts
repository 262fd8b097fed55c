import { z } from 'zod';
import type { Settings } from '../../training/settings.ts';
import { id } from './id.ts';
import { method } from './method.ts';

/** A checkpoint is a run like any other, with an id of its own. */
export interface RunSummary {
  id: string;
  name: string;
  /** When the run came into the library, in milliseconds since 1970. */
  created: number;
  /** The run under which this checkpoint is listed. Null for all others, and where that run never finished. */
  checkpointOf: string | null;
  clusterCount: number;
  /** Null for models from other programs. `iterations` is the number done. */
  settings: Settings | null;
  /** The training file's name. */
  dataName: string | null;
  dataHash: string | null;
  hierarchyName: string | null;
  hierarchyId: string | null;
  /** The same for runs whose data, hierarchy and settings agree in all but the seed. */
  family: string | null;
  /** Its place in the palette, given when it is first listed. A checkpoint has none of its own. */
  colour: number | null;
  tokenCount: number;
  /** Bits per training token in the last iteration. */
  bits: number | null;
  /** Whether the run holds all that training further needs. */
  resumable: boolean;
  warnings: string[];
}

export interface DeletedRun extends RunSummary {
  /** When it went to the bin, in milliseconds since 1970. */
  deleted: number;
  /** Whether a job that has not ended starts from it. Such a run cannot be erased. */
  needed: boolean;
}

export const COLOUR_COUNT = 8;
export const DAYS_IN_BIN = 30;

/** The run itself, and then one run for each other seed of its family. */
export function seedsOf<Run extends RunSummary>(run: Run, runs: Run[]): Run[] {
  const family = runs.filter((other) => run.family !== null && other.family === run.family);
  const bySeed = new Map(family.map((other) => [other.settings?.seed ?? 0, other]));
  bySeed.delete(run.settings?.seed ?? 0);
  return [run, ...[...bySeed].sort(([x], [y]) => x - y).map(([, other]) => other)];
}

export const runMethods = {
  /** Newest first, each run followed by its checkpoints. */
  listRuns: method(z.object({})).returns<RunSummary[]>(),
  renameRun: method(z.object({ run: id, name: z.string().trim().min(1).max(200) })).returns<void>(),
  /** Moves a run and its checkpoints to the library's bin, and answers with their ids. */
  deleteRun: method(z.object({ run: id })).returns<string[]>(),
  restoreRuns: method(z.object({ runs: z.array(id) })).returns<void>(),
  /** The latest deleted first. */
  listDeletedRuns: method(z.object({})).returns<DeletedRun[]>(),
  /** Takes runs out of the bin for good, but for those that are needed. */
  eraseRuns: method(z.object({ runs: z.array(id) })).returns<void>(),
};
