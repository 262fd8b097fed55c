import { statSync } from 'node:fs';
import { FILE_KINDS, kindOf, startOfFile } from '../../base/file-kind.ts';
import { type ListedFile, listFiles, type ListOptions, type NamedFile } from '../../base/list-files.ts';
import type { PassedOver } from '../../base/text-report.ts';
import { UserError } from '../../base/user-error.ts';
import { CORPUS_EXTENSION } from './extension.ts';

export type CorpusFile = NamedFile;

interface FindOptions extends Pick<ListOptions, 'scratch'> {
  /** Gets the files that are no CoNLL-U, or copies, if there are any. */
  onPassedOver?: (files: PassedOver[]) => void;
}

const MOST_NAMED = 3;

/** The given files and the CoNLL-U files anywhere in the given folders and zip files, each once, sorted by name. */
export function findCorpusFiles(
  sources: (string | NamedFile)[],
  { scratch, onPassedOver }: FindOptions = {},
): CorpusFile[] {
  const { files, passedOver } = listFiles(sources, { scratch, objection });
  if (files.length === 0) {
    const [first] = sources;
    const place = typeof first === 'string' ? first : first.name.split('/')[0];
    const named = passedOver.slice(0, MOST_NAMED).map(({ name, reason }) => `\n${name}: ${reason}.`);
    const more = passedOver.length > MOST_NAMED ? `\nAnd ${passedOver.length - MOST_NAMED} more.` : '';
    throw new UserError(`${place} holds no CoNLL-U file.${named.join('')}${more}`);
  }
  if (passedOver.length > 0) onPassedOver?.(passedOver);
  return files.map(({ name, path }) => ({ name, path }));
}

/** Whether it is for `findCorpusFiles`, where a tuple file would do too. A pipe cannot be looked into. */
export function standsForCorpus({ name, path }: NamedFile): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return stats?.isDirectory() ?? false;
  const kind = kindOf(startOfFile(path));
  return kind === 'zip' || isCorpus({ name, kind });
}

/** The name counts only where the content shows no kind, so that a faulty corpus gets its reader's message. */
function isCorpus({ name, kind }: Pick<ListedFile, 'name' | 'kind'>): boolean {
  return kind === 'conllu' || kind === 'columns' || (!kind && CORPUS_EXTENSION.test(name));
}

function objection(file: ListedFile): string | undefined {
  if (isCorpus(file)) return undefined;
  if (!file.kind) return 'it is no CoNLL-U';
  const { label, next } = FILE_KINDS[file.kind];
  return `it is ${label}. ${file.kind === 'zip' ? 'Unpack it first' : next.replace(/\.$/, '')}`;
}
