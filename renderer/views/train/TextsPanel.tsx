import { isActive } from '../../../core/engine/api/jobs.ts';
import type { ParsingJob } from '../../../core/engine/api/texts.ts';
import { type ChosenTexts, parseAgain } from '../../files/chosen-texts.ts';
import { engine } from '../../queries/engine.ts';
import { useJob } from '../../queries/jobs.ts';
import { Button, EmptyState, Faint, formatDuration, formatPercent, toastError } from '../../ui/index.ts';
import { ChooseButtons } from './DataInvitation.tsx';
import { DataProgress } from './DataProgress.tsx';
import { ParserOffer } from './ParserOffer.tsx';
import { TextChoices } from './TextChoices.tsx';
import styles from './data.module.css';

const STAGES = {
  reading: 'Reading the files…',
  parsing: 'Parsing…',
  writing: 'Putting the corpus together…',
};

/** Texts on their way to a corpus. */
export function TextsPanel({ texts }: { texts: ChosenTexts }) {
  const job = useJob('parsing', texts.job);
  const lacks = job?.outcome && 'lacks' in job.outcome ? job.outcome.lacks : undefined;
  const goOn = (
    <Button variant="primary" onClick={() => parseAgain()}>
      Go on
    </Button>
  );

  function body() {
    if (!texts.job || (job && isActive(job))) return <Parsing job={job} />;
    if (lacks) return <ParserOffer language={lacks} />;
    return (
      <EmptyState title={job?.failure ? 'The texts were not parsed' : 'Parsing was stopped'} actions={goOn}>
        {job?.failure ? (
          <span className={styles.lines} role="alert">
            {job.failure}
          </span>
        ) : (
          'What was parsed so far is kept.'
        )}
      </EmptyState>
    );
  }

  return (
    <>
      <header>
        <h2>{texts.request.name}</h2>
        <div className={styles.actions}>
          {job && isActive(job) && (
            <Button onClick={() => void engine.cancelJob({ job: job.id }).catch(toastError)}>Cancel</Button>
          )}
          <ChooseButtons />
        </div>
      </header>
      <div className={styles.body}>
        <div className={styles.controls}>
          <TextChoices request={texts.request} found={lacks} needsEncoding={job?.remedy === 'encoding'} />
        </div>
        {body()}
      </div>
    </>
  );
}

function Parsing({ job }: { job: ParsingJob | undefined }) {
  const { stage, share, secondsLeft } = job?.progress ?? { stage: 'reading', share: 0, secondsLeft: null };
  const isStarting = stage === 'reading' && share === 1;
  return (
    <DataProgress label={isStarting ? 'Starting the parser…' : STAGES[stage]} share={isStarting ? 0 : share}>
      <Faint>
        {stage === 'parsing' &&
          `${formatPercent(share)}${secondsLeft ? `, ${formatDuration(secondsLeft)} left` : ''}. `}
        You can browse meanwhile.
      </Faint>
    </DataProgress>
  );
}
