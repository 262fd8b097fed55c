import type { Correction } from '../../core/engine/api/notes.ts';
import { host } from '../host/index.ts';
import { engine } from '../queries/engine.ts';
import { useRun } from '../queries/runs.ts';
import { toastError } from '../ui/index.ts';

/** A correction is of use only where the run can be retrained. */
export function useCorrectable(run: string): boolean {
  return Boolean(useRun(run)?.resumable) && !host.readOnly;
}

export function correct(run: string, correction: Correction): void {
  engine.addCorrection({ run, correction }).catch(toastError);
}

export function takeBack(run: string, correction: Correction): void {
  engine.removeCorrection({ run, correction }).catch(toastError);
}
