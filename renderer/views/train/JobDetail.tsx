import { isActive, type TrainingJob } from '../../../core/engine/api/jobs.ts';
import { TrainingCurve } from '../../charts/TrainingCurve.tsx';
import { runColour } from '../../queries/runs.ts';
import { Faint, formatCount, Notice, Term } from '../../ui/index.ts';
import styles from './jobs.module.css';

const BITS =
  'How surprised the model is by a training tuple: the mean of −log₂ p. Lower is better, and a flat curve means that more iterations would change little.';
const EDGES =
  'Links of the wordnet for which some slot has a probability of its own. More of them mean more detailed preferences.';

export function JobDetail({ job }: { job: TrainingJob }) {
  const latest = job.curve.at(-1);
  return (
    <div className={styles.detail}>
      {job.failure && <Notice tone="error">{job.failure}</Notice>}
      {job.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {latest && (
        <>
          <p className={styles.figures}>
            <span>
              <strong>{latest.bits.toFixed(2)}</strong> <Term explanation={BITS}>bits per token</Term>
            </span>
            {latest.keptEdges > 0 && (
              <span>
                <strong>{formatCount(latest.keptEdges)}</strong> <Term explanation={EDGES}>kept edges</Term>
              </span>
            )}
          </p>
          <TrainingCurve
            curve={job.curve}
            name={job.name}
            warnings={job.warnings}
            lastIteration={isActive(job) && job.progress ? job.progress.lastIteration : latest.iteration}
            colour={runColour(job.id)}
          />
        </>
      )}
      {!latest && isActive(job) && (
        <p className={styles.waiting}>
          <Faint>The curve begins with the first iteration. You can browse other runs meanwhile.</Faint>
        </p>
      )}
    </div>
  );
}
