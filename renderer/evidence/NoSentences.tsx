import { exampleOf } from '../../core/engine/api/examples.ts';
import { isActive } from '../../core/engine/api/jobs.ts';
import { pickFiles, pickFolder, useOpening } from '../files/uploads.ts';
import { dismissJob } from '../queries/jobs.ts';
import { Button, ProgressBar, toastError } from '../ui/index.ts';
import { attacher, useAttaching } from './attaching.ts';
import styles from './sentences.module.css';

interface NoSentencesProps {
  run: string;
  /** Whether the run has sentences, but none of those that are asked for. */
  isPartial?: boolean;
}

/** Says why there are none, and offers to attach the corpus. */
export function NoSentences({ run, isPartial = false }: NoSentencesProps) {
  const job = useAttaching(run);
  const opening = useOpening();
  const source = exampleOf(run)?.source;
  const attach = attacher(run);

  if (opening.name || (job && isActive(job))) {
    const label = opening.name ? `Opening ${opening.name}…` : 'Reading the corpus…';
    return (
      <div className={styles.none}>
        <p>{label}</p>
        <ProgressBar label={label} share={opening.name ? opening.share : (job?.share ?? 0)} />
        {job && isActive(job) && (
          <Button onClick={() => void dismissJob(job.id).catch(toastError)}>Cancel</Button>
        )}
      </div>
    );
  }
  return (
    <div className={styles.none}>
      <strong>{isPartial ? 'The attached corpus lacks these sentences' : 'This run has no sentences'}</strong>
      <p>
        {source
          ? `The example holds only counts, from ${source}. `
          : !isPartial && 'A model holds only counts. '}
        Attach {isPartial ? 'all of ' : ''}the CoNLL-U files that were counted, or their evidence file, to
        read the sentences.
      </p>
      <div>
        <Button onClick={() => attach(pickFiles)}>Attach the corpus…</Button>
        <Button variant="quiet" onClick={() => attach(pickFolder)}>
          Attach a folder…
        </Button>
      </div>
    </div>
  );
}
