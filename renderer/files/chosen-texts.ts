import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { Job } from '../../core/engine/api/jobs.ts';
import type { Parsed, TextsRequest } from '../../core/engine/api/texts.ts';
import { engine } from '../queries/engine.ts';
import { dismissJob, useJobs } from '../queries/jobs.ts';
import { useDraft } from '../state/draft.ts';
import { select, useHistory } from '../state/selection.ts';
import { toast, toastError } from '../ui/toast.ts';
import { chooseData, WHOLE_CORPUS } from './chosen-data.ts';

export interface ChosenTexts {
  request: TextsRequest;
  job?: string;
  /** From then on, its corpus is the chosen data. */
  parsed?: Parsed;
}

/** The texts that the user is about to train on. Like the draft, they outlast a reload. */
export const useTexts = create<{ texts: ChosenTexts | null }>()(
  persist((): { texts: ChosenTexts | null } => ({ texts: null }), {
    name: 'texts',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export async function chooseTexts({ name, files, language, encoding }: TextsRequest): Promise<void> {
  const texts = { request: { name, files, language, encoding } };
  replaceTexts(texts);
  const reading = useDraft.getState().data?.job;
  useDraft.setState({ data: null });
  if (reading) dismissJob(reading).catch(toastError);
  const job = await engine.parseTexts(texts.request).catch((error: unknown) => {
    if (useTexts.getState().texts === texts) replaceTexts(null);
    throw error;
  });
  // The user may have chosen again meanwhile.
  if (useTexts.getState().texts === texts) useTexts.setState({ texts: { ...texts, job } });
  else await dismissJob(job);
}

/** What was parsed before is not parsed again. */
export function parseAgain(change: Partial<TextsRequest> = {}): void {
  const { texts } = useTexts.getState();
  if (texts) chooseTexts({ ...texts.request, ...change }).catch(toastError);
}

/** For when there may be a parser that there was not. */
export function parseIfWaiting(): void {
  const job = useJobs.getState().jobs.find(({ id }) => id === useTexts.getState().texts?.job);
  if (job?.kind === 'parsing' && (job.state === 'failed' || (job.outcome && 'lacks' in job.outcome)))
    parseAgain();
}

function replaceTexts(texts: ChosenTexts | null): void {
  const earlier = useTexts.getState().texts?.job;
  useTexts.setState({ texts });
  if (earlier) dismissJob(earlier).catch(toastError);
}

function follow(job: Job): void {
  const { texts } = useTexts.getState();
  const { data } = useDraft.getState();
  if (job.kind === 'installing' && job.state === 'done') parseIfWaiting();
  // Only the job that reads a folder or a zip file finds out what it holds.
  else if (job.remedy === 'texts' && job.id === data?.job && data.source.kind === 'corpus')
    chooseTexts(data.source).catch(toastError);
  else if (
    job.kind === 'parsing' &&
    job.id === texts?.job &&
    !texts.parsed &&
    job.outcome &&
    'corpus' in job.outcome
  ) {
    useTexts.setState({ texts: { ...texts, parsed: job.outcome } });
    chooseData({ kind: 'corpus', name: job.name, files: [job.outcome.corpus], ...WHOLE_CORPUS }).catch(
      toastError,
    );
    if (useHistory.getState().present.view !== 'train')
      toast(`${job.name} is parsed.`, { action: { label: 'Train', run: () => select({ view: 'train' }) } });
  }
}

useJobs.subscribe(({ jobs }, { jobs: before }) => {
  for (const job of jobs)
    if (!before.some(({ id, state }) => id === job.id && state === job.state)) follow(job);
});

// Other data takes the texts' place.
useDraft.subscribe(({ data }) => {
  const { texts } = useTexts.getState();
  const file = data?.source.kind === 'corpus' ? data.source.files[0] : undefined;
  if (data && texts && (!file || file.id !== texts.parsed?.corpus.id)) replaceTexts(null);
});
