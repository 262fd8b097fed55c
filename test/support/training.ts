import { furtherCourse } from '../../core/run/course.ts';
import { trainCourse } from '../../core/run/train.ts';
import { settingsSchema } from '../../core/training/settings.ts';
import { Trainer } from '../../core/training/trainer.ts';
import { tuningOf } from '../../core/training/tuning.ts';

export const resumeRun = (run, iterations, options) =>
  trainCourse(furtherCourse(run, null, iterations), options);

/** Trains, and returns the snapshot and the log. `tuning` overrides what the method would choose. */
export function train(
  { tuples, hierarchy },
  { threads = 1, from = undefined as any, tuning = {}, ...chosen }: any,
) {
  const settings = settingsSchema.parse(chosen);
  const trainer = new Trainer(
    { tuples, hierarchy, settings, threads, from },
    { ...tuningOf(settings), ...tuning },
  );
  try {
    const log = Array.from({ length: settings.iterations }, () => trainer.step());
    return { ...trainer.snapshot(), log };
  } finally {
    trainer.close();
  }
}
