import { type ReactNode, useEffect } from 'react';
import { fileNameFor } from '../../core/engine/api/exports.ts';
import { isInterrupted, type TrainingJob } from '../../core/engine/api/jobs.ts';
import type { UnsavedRun } from '../../core/engine/api/troubles.ts';
import { host } from '../host/index.ts';
import { discardText, placeOf, saveText, type UnsavedText, useUnsavedTexts } from '../notes/unsaved-texts.ts';
import { refresh } from '../queries/cache.ts';
import { engine, useConnection } from '../queries/engine.ts';
import { continueLabel, dismissJob, useJobs } from '../queries/jobs.ts';
import { useRun } from '../queries/runs.ts';
import { useLibraryTrouble, useUnsavedRuns } from '../queries/troubles.ts';
import { select } from '../state/selection.ts';
import {
  Button,
  Dialog,
  Notice,
  toast,
  toastError,
  toastUndoable,
  useDialog,
  useWindowEvent,
} from '../ui/index.ts';
import { useSession } from './session.ts';
import styles from './troubles.module.css';

const RECHECK_MILLISECONDS = 5000;

/** Whether quitting now would lose something that a disk has refused. */
export function useHasUnsaved(): boolean {
  const hasRuns = useUnsavedRuns().length > 0;
  return useUnsavedTexts(({ texts }) => texts.some(({ failure }) => failure !== null)) || hasRuns;
}

/** What has gone wrong and waits for the user, above every view. */
export function Troubles() {
  const lost = useConnection((connection) => connection.lost);
  const lastLoss = useSession((session) => session.lastLoss);
  const library = useLibraryTrouble();
  const unsavedRuns = useUnsavedRuns();
  const interrupted = useJobs(({ jobs }) => jobs)
    .filter(isInterrupted)
    .filter((job) => !unsavedRuns.some(({ id }) => id === job.id));
  const texts = useUnsavedTexts((state) => state.texts).filter(({ failure }) => failure !== null);
  const hasUnsaved = useHasUnsaved();

  useEffect(() => {
    if (!library) return undefined;
    // So that the notice goes away once the user has mended the cause.
    const timer = setInterval(() => void refresh('troubles'), RECHECK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [library]);
  // The desktop app has a question of its own.
  useWindowEvent(
    'beforeunload',
    hasUnsaved && !host.restartsEngine ? (event) => event.preventDefault() : null,
  );

  return (
    <div className={styles.troubles}>
      {lost && <Trouble title={lost} />}
      {!lost && lastLoss && (
        <Trouble
          title={lastLoss}
          detail="It has been started again. Your runs, names and notes are as they were."
        >
          <Button onClick={() => useSession.setState({ lastLoss: null })}>Dismiss</Button>
        </Trouble>
      )}
      {library && <Trouble title="Nothing can be saved in the library." detail={library} />}
      {unsavedRuns.map((run) => (
        <UnsavedRunTrouble key={run.id} run={run} />
      ))}
      {interrupted.map((job) => (
        <InterruptedTrouble key={job.id} job={job} />
      ))}
      {texts.map((text) => (
        <UnsavedTextTrouble key={placeOf(text.run, text)} unsaved={text} />
      ))}
    </div>
  );
}

function Trouble({ title, detail, children }: { title: string; detail?: ReactNode; children?: ReactNode }) {
  return (
    <Notice tone="error">
      <p>
        <strong>{title}</strong> {detail}
      </p>
      {children}
    </Notice>
  );
}

/** Hours of training may go with it, and there is no bin for them. */
function Discard({ name, onDiscard }: { name: string; onDiscard: () => void }) {
  const [question, ask] = useDialog(
    <Dialog title={`Discard “${name}”?`} action="Discard" destroys onSubmit={onDiscard}>
      <p>To have this run later, you would train it again from the start.</p>
    </Dialog>,
  );
  return (
    <>
      <Button variant="quiet" onClick={ask}>
        Discard…
      </Button>
      {question}
    </>
  );
}

function InterruptedTrouble({ job }: { job: TrainingJob }) {
  function answer(choice: Promise<void>): void {
    useSession.setState({ lastLoss: null });
    choice.catch(toastError);
  }
  return (
    <Trouble title={`“${job.name}” is not finished.`} detail={job.failure}>
      <Button onClick={() => answer(engine.continueJob({ job: job.id }))}>{continueLabel(job)}</Button>
      <Discard name={job.name} onDiscard={() => answer(dismissJob(job.id))} />
    </Trouble>
  );
}

function UnsavedRunTrouble({ run: { id: run, name, failure } }: { run: UnsavedRun }) {
  async function saveAgain(): Promise<void> {
    await engine.saveUnsavedRun({ run });
    toast(`${name} is saved.`, { action: { label: 'Open', run: () => select({ view: 'clusters', run }) } });
  }
  // It stays on offer, since a browser does not tell whether a download succeeded.
  async function saveElsewhere(): Promise<void> {
    if (await host.saveFile(fileNameFor(name, 'verbscope'), await engine.readUnsavedRun({ run })))
      toast(`Exported ${name}.`);
  }
  return (
    <Trouble
      title={`“${name}” is trained, but not saved.`}
      detail={`${failure} The run is held until you quit.`}
    >
      <Button onClick={() => void saveAgain().catch(toastError)}>Save again</Button>
      <Button onClick={() => void saveElsewhere().catch(toastError)}>Save elsewhere…</Button>
      <Discard name={name} onDiscard={() => void engine.discardUnsavedRun({ run }).catch(toastError)} />
    </Trouble>
  );
}

function UnsavedTextTrouble({ unsaved }: { unsaved: UnsavedText }) {
  const { run, verb, field, text, failure } = unsaved;
  const runName = useRun(run)?.name;
  const parts = 'reading' in unsaved ? [`a reading of ${verb}`] : [verb, `cluster ${unsaved.cluster}`];
  const owner = [...parts, runName && `“${runName}”`].filter(Boolean).join(' in ');
  return (
    <Trouble
      title={`The ${field} of ${owner} is not saved yet.`}
      detail={
        <>
          {failure} Verbscope keeps trying.
          <q className={styles.text}>{text}</q>
        </>
      }
    >
      <Button
        variant="quiet"
        onClick={() => {
          discardText(unsaved);
          toastUndoable(`Discarded the ${field}.`, () => saveText(run, unsaved));
        }}
      >
        Discard
      </Button>
    </Trouble>
  );
}
