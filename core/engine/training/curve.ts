import type { Iteration } from '../../training/trainer.ts';
import type { CurvePoint, TrainingJob } from '../api/jobs.ts';
import type { TrainingReport } from './tasks.ts';

const MOST_POINTS = 500;

/** Adds the latest iteration to a curve, and keeps the curve short by thinning it out evenly. */
export function extendCurve(
  curve: CurvePoint[],
  iteration: number,
  { bits, keptEdges }: Iteration,
): CurvePoint[] {
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(iteration / MOST_POINTS)));
  return [...curve.filter((point) => (point.iteration - 1) % stride === 0), { iteration, bits, keptEdges }];
}

export function recordProgress(job: TrainingJob, report: TrainingReport): void {
  if (report.type === 'earlier-iterations') {
    for (const [index, entry] of report.log.entries()) job.curve = extendCurve(job.curve, index + 1, entry);
  } else if (report.type === 'iteration') {
    const { iteration, lastIteration, secondsLeft } = report.progress;
    job.curve = extendCurve(job.curve, iteration, report.progress);
    job.progress = { firstIteration: job.progress?.firstIteration ?? iteration, lastIteration, secondsLeft };
  } else if (report.type === 'warning' && !job.warnings.includes(report.warning)) {
    job.warnings.push(report.warning);
  }
}
