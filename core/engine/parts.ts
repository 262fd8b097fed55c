import type { EngineEvent } from './api/index.ts';
import type { Keeper } from './keeping/keeper.ts';
import type { Stores } from './library/stores.ts';
import type { UnsavedRuns } from './troubles/unsaved-runs.ts';
import type { Jobs } from './workers/jobs.ts';

/** What a feature's handlers may draw on. Each picks the parts that it needs. */
export interface EngineParts extends Stores {
  home: string;
  jobs: Jobs;
  keeper: Keeper;
  unsaved: UnsavedRuns;
  emit: (event: EngineEvent) => void;
}
