import type { InstallingJob } from '../../../core/engine/api/texts.ts';
import { parseIfWaiting } from '../../files/chosen-texts.ts';
import { host } from '../../host/index.ts';
import { refresh } from '../../queries/cache.ts';
import { engine } from '../../queries/engine.ts';
import { useJobs } from '../../queries/jobs.ts';
import { toastError } from '../../ui/index.ts';

export const INSTALL_STAGES: Record<InstallingJob['stage'], string> = {
  downloading: 'Downloading…',
  unpacking: 'Unpacking…',
  trying: 'Trying it out…',
};

export const languageName = (code: string) =>
  new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;

/** The latest for a language. */
export function useInstalling(language: string) {
  return useJobs(({ jobs }) =>
    jobs.findLast((job): job is InstallingJob => job.kind === 'installing' && job.language === language),
  );
}

export const install = (language: string) => void engine.installParser({ language }).catch(toastError);
export const cancel = (job: InstallingJob) => void engine.cancelJob({ job: job.id }).catch(toastError);

export function changeParsers(change: Promise<unknown>): void {
  change.then(() => refresh('parsers')).then(parseIfWaiting, toastError);
}

export const choosePython = () => host.choosePython && changeParsers(host.choosePython());
