import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { attempt } from '../../base/attempt.ts';
import { choosePython, chosenPython, clearAway, installedParsers } from '../../parsing/environments.ts';
import { offeredLanguage, parserLanguages } from '../../parsing/languages.ts';
import { isActive } from '../api/jobs.ts';
import type { Handlers } from '../api/method.ts';
import type { InstallingJob, ParsingJob, textMethods } from '../api/texts.ts';
import type { EngineParts } from '../parts.ts';
import { newJob } from '../workers/new-job.ts';
import { runTask } from '../workers/run-task.ts';

export function textHandlers({ home, jobs, uploads, parsed }: EngineParts): Handlers<typeof textMethods> {
  attempt(() => clearAway(home));
  let lastChange: Promise<unknown> = Promise.resolve();

  /** Parsers share their packages, and a cancelled install takes a moment to tidy up. */
  function inTurn(change: () => Promise<void>): Promise<void> {
    const done = lastChange.then(change);
    lastChange = done.catch(() => {});
    return done;
  }

  return {
    parseTexts(request) {
      const job: ParsingJob = { ...newJob(request.name), kind: 'parsing', progress: null, outcome: null };
      parsed.begin(request);
      return jobs.add(
        job,
        async (signal, changed) => {
          function onReport(progress: ParsingJob['progress']) {
            job.progress = progress;
            changed();
          }
          job.outcome = await runTask('parseTexts', request, { home, signal, onReport });
        },
        () => parsed.end(request),
      );
    },

    unfinishedTexts() {
      const request = parsed.unfinished();
      return request?.files.every(({ id }) => existsSync(uploads.place(id))) ? request : null;
    },

    readParsed: ({ corpus }) => readFile(uploads.path(corpus.id)),
    forgetParsed: () => runTask('forgetParsed', undefined, { home }),

    listParsers() {
      const installed = installedParsers(home).map(({ language }) => language);
      const path = chosenPython(home);
      return {
        languages: parserLanguages().map((each) => ({ ...each, isInstalled: installed.includes(each.code) })),
        python: path ? { path, isFixed: path === process.env.VERBSCOPE_PYTHON } : null,
      };
    },

    installParser({ language }) {
      const same = jobs
        .list()
        .find((job) => job.kind === 'installing' && job.language === language && isActive(job));
      if (same) return same.id;
      const { name } = offeredLanguage(language);
      const job: InstallingJob = { ...newJob(name), kind: 'installing', language, stage: 'downloading' };
      return jobs.add(job, (signal, changed) =>
        inTurn(async () => {
          function onReport(stage: InstallingJob['stage']) {
            job.stage = stage;
            changed();
          }
          if (!signal.aborted) await runTask('installParser', language, { home, signal, onReport });
        }),
      );
    },

    removeParser: ({ language }) => inTurn(() => runTask('removeParser', language, { home })),
    forgetPython: () => choosePython(home, null),
    proposeColumns: (input) => runTask('proposeColumns', input, { home }),
  };
}
