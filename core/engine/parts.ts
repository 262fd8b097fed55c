import type { EngineEvent } from './api/index.ts';
import type { Jobs } from './jobs/jobs.ts';
import type { Stores } from './storage/stores.ts';
import type { UnsavedRuns } from './unsaved-runs.ts';

/** What a feature's handlers may draw on. Each picks the parts that it needs. */
export interface EngineParts extends Stores {
  home: string;
  jobs: Jobs;
  unsaved: UnsavedRuns;
  emit: (event: EngineEvent) => void;
}
