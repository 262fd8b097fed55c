import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../base/attempt.ts';
import { writeWhole } from '../../base/write-whole.ts';
import { COLOUR_COUNT, type RunSummary } from '../api/runs.ts';
import type { Shelf } from './shelf.ts';

/** A file of its own: writing the summary could undo another process's renaming. */
const colourPath = (shelf: Shelf, id: string) => join(shelf.folder(id), 'colour');

export function storedColour(shelf: Shelf, id: string): number | undefined {
  const colour = Number(attempt(() => readFileSync(colourPath(shelf, id), 'utf8')));
  return Number.isInteger(colour) ? colour : undefined;
}

/** Gives each run without a colour the one that fewest have, the oldest first. `runs` are the newest first. */
export function colourNewRuns(runs: RunSummary[], shelf: Shelf): void {
  const uses = Array.from(
    { length: COLOUR_COUNT },
    (_, at) => runs.filter(({ colour }) => colour === at).length,
  );
  for (const run of [...runs].reverse()) {
    if (run.colour !== null || run.checkpointOf !== null) continue;
    run.colour = uses.indexOf(Math.min(...uses));
    uses[run.colour]++;
    attempt(() => writeWhole(colourPath(shelf, run.id), String(run.colour)));
  }
}
