import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { attempt } from '../../base/attempt.ts';
import { kindOf, START_BYTES, startOfFile } from '../../base/file-kind.ts';
import { membersOf, type NamedFile } from '../../base/list-files.ts';
import { readStart, readWhole } from '../../base/read-whole.ts';
import { remedyOf, UserError } from '../../base/user-error.ts';
import { standsForCorpus } from '../../corpus/conllu/files.ts';
import { evidencePathFor, evidencePathsForModel } from '../../corpus/evidence/layout.ts';
import { evidenceFor } from '../../corpus/evidence/match.ts';
import { looksLikeModel } from '../../formats/read-run.ts';
import { formatOf } from '../../texts/text-files.ts';
import { type Arrival, type fileMethods, type Opened, type Upload, wordnetIn } from '../api/files.ts';
import type { Handlers } from '../api/method.ts';
import { describeFailure } from '../failure.ts';
import { randomId } from '../library/ids.ts';
import type { EngineParts } from '../parts.ts';
import { kindOfFile } from './file-kind.ts';

/** Files come in two ways: uploaded by a window, or as a path from the host. */
export function fileHandlers({ library, evidence, uploads, keeper, emit }: EngineParts) {
  let lastArrival: Arrival | null = null;

  /** Null if it needs an encoding, and none is given. */
  function importModel(
    bytes: Uint8Array,
    name: string,
    { path, encoding }: { path?: string; encoding?: string },
  ): Opened | null {
    try {
      const run = library.import(bytes, name, encoding);
      if (path && !evidence.has(run)) takeEvidenceBeside(path, run);
      emit({ type: 'runs-changed' });
      keeper.soon(run);
      return { kind: 'run', run };
    } catch (error) {
      if (!encoding && remedyOf(error) === 'encoding') return null;
      throw error;
    }
  }

  /** It is named after the model; or after the model that a checkpoint is of; or after the training data. */
  function takeEvidenceBeside(path: string, run: string): void {
    const { tuples, data, settings } = library.open(run);
    // The data's name comes from the file, so it only picks among what the folder holds.
    const named = (attempt(() => readdirSync(dirname(path))) ?? [])
      .filter((file) => data && file === evidencePathFor(basename(data.name)))
      .map((file) => join(dirname(path), file));
    const found = [...new Set([...evidencePathsForModel(path), ...named])].find((candidate) =>
      evidenceFor(candidate, { tuples, settings }),
    );
    if (found) evidence.copyIn(found, run);
  }

  async function copied(path: string, name = basename(path)): Promise<Upload> {
    return { id: await uploads.copy(path), name };
  }

  /** The job that reads a corpus names the files that it passes over. For that, their start is enough. */
  async function copiedMember(file: NamedFile, wantsTexts: boolean): Promise<Upload> {
    const start = attempt(() =>
      statSync(file.path).isFile() ? readStart(file.path, START_BYTES) : undefined,
    );
    const isText = () => wantsTexts && formatOf({ name: file.name, kind: kindOf(startOfFile(file.path)) });
    if (start && (standsForCorpus(file) || isText())) return copied(file.path, file.name);
    const id = await uploads.add();
    if (start) await uploads.append(id, start);
    return { id, name: file.name };
  }

  async function openFolder(path: string): Promise<Opened> {
    const name = basename(resolve(path));
    const members = membersOf(path, `${name}/`);
    if (members.length === 0) throw new UserError(`The folder ${path} is empty.`);
    const wordnet = wordnetIn(members).map(([plainName, file]) => copied(file.path, plainName));
    if (wordnet.length > 0) return { kind: 'wordnet', name, files: await Promise.all(wordnet) };
    const files: Upload[] = [];
    const hasCorpus = members.some(
      ({ path }) => attempt(() => statSync(path).isFile() && kindOf(startOfFile(path))) === 'conllu',
    );
    for (const member of members) files.push(await copiedMember(member, !hasCorpus));
    return { kind: 'corpus', name, files };
  }

  async function open(path: string): Promise<Opened> {
    if (!existsSync(path)) throw new UserError(`There is no file ${path}.`);
    if (statSync(path).isDirectory()) return openFolder(path);
    const kind = kindOfFile(path, path);
    if (kind === 'evidence') return { kind, file: await copied(path) };
    if (kind !== 'other') return { kind, name: basename(path), files: [await copied(path)] };
    const bytes = readWhole(path);
    if (looksLikeModel(bytes))
      return importModel(bytes, basename(path), { path }) ?? { kind: 'undecoded', file: await copied(path) };
    const beside = evidencePathFor(path);
    return {
      kind: 'data',
      file: await copied(path),
      evidence: existsSync(beside) ? await copied(beside) : undefined,
    };
  }

  async function openPath(path: string): Promise<Arrival> {
    const outcome = await open(path).catch((error: NodeJS.ErrnoException) => ({
      kind: 'failure' as const,
      message: error.code === 'EACCES' ? `Cannot read ${path}: ${error.message}` : describeFailure(error),
    }));
    lastArrival = { id: randomId(), outcome };
    emit({ type: 'file-arrived', arrival: lastArrival });
    return lastArrival;
  }

  const handlers: Handlers<typeof fileMethods> = {
    startUpload: () => uploads.add(),
    appendToUpload: ({ upload, bytes }) => uploads.append(upload, bytes),
    async openUpload({ encoding, ...file }) {
      const kind = kindOfFile(uploads.path(file.id), file.name);
      if (kind === 'corpus' || kind === 'texts' || kind === 'wordnet')
        return { kind, name: file.name, files: [file] };
      if (kind === 'evidence') return { kind, file };
      const bytes = readWhole(uploads.path(file.id), file.name);
      if (!looksLikeModel(bytes)) return { kind: 'data', file };
      const opened = importModel(bytes, file.name, { encoding });
      if (opened) await uploads.remove(file.id);
      return opened ?? { kind: 'undecoded', file };
    },
    lastArrival: () => lastArrival,
  };
  return { handlers, openPath };
}
