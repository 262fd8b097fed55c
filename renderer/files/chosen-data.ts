import type { CorpusRequest, ReadData } from '../../core/engine/api/corpus.ts';
import { engine } from '../queries/engine.ts';
import { dismissJob, useJobs } from '../queries/jobs.ts';
import { type ChosenData, useDraft } from '../state/draft.ts';
import { toastError } from '../ui/toast.ts';

type Source = ChosenData['source'];
export type Subcorpus = Pick<CorpusRequest, 'where' | 'splitBy' | 'keepPassives' | 'adverbs' | 'leaveOut'>;

const LONGEST_CHOICE = 40;

export const WHOLE_CORPUS: Subcorpus = {
  where: [],
  splitBy: null,
  keepPassives: false,
  adverbs: false,
  leaveOut: [],
};

export function chooseData(source: Source): Promise<void> {
  return read({ source, encoding: 'utf-8', survey: null, part: 0 });
}

/** Reads the chosen data again, in another encoding or as another subcorpus. */
export function readAgain(change: Partial<Pick<ChosenData, 'encoding' | 'source'>> = {}): void {
  const { data } = useDraft.getState();
  if (data) read({ ...data, ...change, part: 0 }).catch(toastError);
}

export function editData(change: Partial<ChosenData>): void {
  useDraft.setState(({ data }) => ({ data: data && { ...data, ...change } }));
}

/** Two subcorpora of one corpus must not give two runs of one name. */
function nameOf(source: Source): string {
  if (source.kind === 'data') return source.file.name;
  const values = source.where.flatMap((condition) =>
    condition.key === source.splitBy ? [] : condition.values,
  );
  const chosen = values.filter(Boolean).join(', ');
  if (!chosen) return source.name;
  return `${chosen.length > LONGEST_CHOICE ? `${chosen.slice(0, LONGEST_CHOICE)}…` : chosen} · ${source.name}`;
}

async function read(data: Omit<ChosenData, 'name'>): Promise<void> {
  const chosen = { ...data, name: nameOf(data.source), job: undefined };
  const { name, source, encoding } = chosen;
  const { data: earlier, form } = useDraft.getState();
  useDraft.setState({ data: chosen });
  if (earlier?.job) dismissJob(earlier.job).catch(toastError);
  const job = await (source.kind === 'corpus'
    ? engine.readCorpus({ ...source, name, encoding, wordnet: form.wordnet })
    : engine.readData({ ...source, encoding }));
  // The user may have chosen again meanwhile.
  if (useDraft.getState().data === chosen) editData({ job });
  else await dismissJob(job);
}

/** Fills in the clusters that suit the data, unless the user has typed a number. */
function take({ corpus, proposed }: ReadData): void {
  editData({ survey: corpus?.survey ?? null });
  useDraft.setState(({ form, proposed: before }) => ({
    proposed,
    form: {
      ...form,
      clusters: form.clusters === before.clusters ? proposed.clusters : form.clusters,
    },
  }));
}

useJobs.subscribe(({ jobs }, { jobs: before }) => {
  const job = jobs.find(({ id }) => id === useDraft.getState().data?.job);
  const wasDone = before.some(({ id, state }) => id === job?.id && state === 'done');
  if (job?.kind === 'reading' && job.read && !wasDone) take(job.read);
});

// Which nouns of several words stay whole depends on the wordnet.
useDraft.subscribe(({ data, form }, before) => {
  if (data?.source.kind === 'corpus' && form.wordnet !== before.form.wordnet) readAgain();
});
