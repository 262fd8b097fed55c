/** Automatic checkpoints wait at least this many times as long as one takes to save. */
const TRAINING_PER_SAVING = 20;

/** Returns a function to call between iterations. It saves at most once in so many seconds. */
export function pacedSaving(seconds: number): (save: () => void) => void {
  let due = performance.now() + 1000 * seconds;
  return (save) => {
    const started = performance.now();
    if (started < due) return;
    save();
    const ended = performance.now();
    due = ended + Math.max(1000 * seconds, TRAINING_PER_SAVING * (ended - started));
  };
}
