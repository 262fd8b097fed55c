import { setImmediate } from 'node:timers/promises';
import { listedLines } from '../../analysis/concordance/concordance.ts';
import type { Source } from '../../analysis/concordance/line-list.ts';
import { usesOf } from '../../analysis/scope-tuples.ts';
import { checkScope, holdsTuples, type Scope } from '../../analysis/scope.ts';
import { tokensOf } from '../../analysis/tokens.ts';
import { prepareUses } from '../../analysis/uses.ts';
import { passivesOf } from '../../analysis/words/passives.ts';
import { limitOf } from '../../base/limits.ts';
import { addTo } from '../../base/tally.ts';
import { UserError } from '../../base/user-error.ts';
import { SOURCE_KEYS } from '../../corpus/evidence/sections.ts';
import { spreadOf } from '../../corpus/evidence/spread.ts';
import { concordanceLatex, concordanceTsv } from '../../formats/concordance.ts';
import type { AttachingJob } from '../api/corpus.ts';
import type { Handlers } from '../api/method.ts';
import { MOST_EXPORTED, type sentenceMethods } from '../api/sentences.ts';
import type { EngineParts } from '../parts.ts';
import { newJob } from '../workers/new-job.ts';
import { runTask } from '../workers/run-task.ts';
import { Concordances } from './concordances.ts';

/** On each side of a line. */
const NEIGHBOURS = 2;

export function sentenceHandlers(parts: EngineParts): Handlers<typeof sentenceMethods> {
  const { home, library, jobs } = parts;
  const concordances = new Concordances();

  function sourceOf({ run: id, ...scope }: Scope & { run: string }): Source | null {
    const evidence = parts.evidence.of(id);
    const run = library.open(id);
    if (!evidence || !holdsTuples(run)) return null;
    checkScope(run.model, scope);
    return { run, evidence };
  }

  return {
    async listSentences({ offset, limit, ...request }) {
      const source = sourceOf(request);
      if (!source) return null;
      const { evidence } = source;
      const { lines, ...counts } = await concordances.of(source, request);
      return {
        ...counts,
        total: lines.length,
        items: listedLines(source, lines.slice(offset, offset + limit), request),
        // Format 1 would unpack nearly all its sentences to tell that.
        keys: evidence.isFormat1 ? SOURCE_KEYS : [...evidence.sections.values.keys()],
      };
    },

    getLineContext({ run, token }) {
      const evidence = parts.evidence.of(run);
      if (!evidence) return null;
      if (token >= evidence.tokenCount) throw new UserError('The run’s sentences no longer hold this line.');
      const { isFormat1, sections, records } = evidence;
      const ofSection = Array.from(isFormat1 ? [] : sections.values, ([key, values]): [string, string] => [
        key,
        values[records.section[token]],
      ]);
      const metadata = [...ofSection, ...evidence.ownMetadataOf(token)].filter(
        ([key, value]) => value !== '' && !SOURCE_KEYS.includes(key),
      );
      return { ...evidence.neighboursOf(token, NEIGHBOURS), metadata, isFormat1 };
    },

    async exportLines({ format, title, ...request }) {
      const source = sourceOf(request);
      if (!source) throw new UserError('This run has no sentences.');
      const { lines } = await concordances.of(source, request);
      if (lines.length > MOST_EXPORTED[format]) {
        const limit = limitOf(MOST_EXPORTED[format], 'lines');
        throw new UserError(`These are more than ${limit}. Draw a sample, or use the command “concordance”.`);
      }
      if (format === 'latex') return concordanceLatex(source, lines, title);
      let text = '';
      for (const piece of concordanceTsv(source, lines)) {
        text += piece;
        await setImmediate();
      }
      return text;
    },

    async getSpread(scope) {
      const source = sourceOf(scope);
      if (!source) return null;
      const { run, evidence } = source;
      await prepareUses(run, scope);
      const { first, tokens, sections, sectionOf } = tokensOf(run, evidence);
      const byDocument = new Map<number, number>();
      for (const { row, share } of usesOf(run, scope))
        for (let at = first[row]; at < first[row + 1]; at++)
          addTo(byDocument, sections.document[sectionOf[tokens[at]]], share);
      return { spread: spreadOf(byDocument, evidence.about.documents) };
    },

    getPassives({ run: id, verb }) {
      const [run, evidence] = [library.open(id), parts.evidence.of(id)];
      return evidence && holdsTuples(run) ? passivesOf(run, tokensOf(run, evidence), verb) : null;
    },

    attachCorpus(input) {
      const { name } = library.record(input.run);
      const job: AttachingJob = { ...newJob(name), kind: 'attaching', run: input.run, share: 0, found: null };
      return jobs.add(job, async (signal, changed) => {
        const onReport = (share: number) => changed({ share });
        Object.assign(job, await runTask('attachCorpus', input, { home, signal, onReport }));
      });
    },
  };
}
