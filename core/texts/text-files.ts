import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { FILE_KINDS } from '../base/file-kind.ts';
import {
  type ListedFile,
  listFiles,
  type ListOptions,
  membersOf,
  type NamedFile,
} from '../base/list-files.ts';
import type { PassedOver } from '../base/text-report.ts';
import { CORPUS_EXTENSION } from '../corpus/conllu/extension.ts';

export type TextFormat = 'plain' | 'markup' | 'document' | 'pdf' | 'table' | 'columns';

export interface TextFile extends NamedFile {
  format: TextFormat;
}

/** By content where that tells, and otherwise by name. */
export function formatOf({ name, kind }: Pick<ListedFile, 'name' | 'kind'>): TextFormat | undefined {
  const ends = (extensions: string) => new RegExp(`\\.(${extensions})(\\.gz)?$`, 'i').test(name);
  if (kind === 'pdf' || kind === 'document') return kind;
  if (kind === 'workbook') return 'table';
  if (kind === 'xml') return 'markup';
  if (kind === 'columns' || kind === 'conllu') return 'columns';
  if (kind && kind !== 'prose') return undefined;
  if (ends('csv|tsv')) return 'table';
  if (ends('x?html?|xml|tei')) return 'markup';
  if (kind === 'prose' || ends('txt|text|md')) return 'plain';
  return CORPUS_EXTENSION.test(name) ? 'columns' : undefined;
}

/** The texts among files, folders and zip files. Each is named by its path below what was dropped or typed. */
export function findTexts(
  sources: (string | NamedFile)[],
  scratch?: ListOptions['scratch'],
): { files: TextFile[]; passedOver: PassedOver[] } {
  const isFolder = (source: string | NamedFile): source is string =>
    typeof source === 'string' && Boolean(statSync(source, { throwIfNoEntry: false })?.isDirectory());
  // Of several folders, each one's name says something about its texts.
  const named = sources.flatMap((source) =>
    isFolder(source) && sources.length > 1 ? membersOf(source, `${basename(resolve(source))}/`) : [source],
  );
  const listed = listFiles(named, { scratch, objection });
  const [top] = /^[^/]*\//.exec(listed.files.at(0)?.name ?? '') ?? [''];
  const isShared = !sources.some(isFolder) && listed.files.every(({ name }) => name.startsWith(top));
  const short = (name: string) => (isShared && name.startsWith(top) ? name.slice(top.length) : name);
  const passedOver = listed.passedOver.map(({ name, reason }) => ({ name: short(name), reason }));
  const files = listed.files.flatMap((file) => {
    // A file that was picked needs no sign of being text.
    const format = formatOf(file) ?? (file.kind ? undefined : 'plain');
    if (!format) passedOver.push({ name: file.name, reason: objection(file)! });
    return format ? [{ name: short(file.name), path: file.path, format }] : [];
  });
  return { files, passedOver };
}

function objection(file: ListedFile): string | undefined {
  if (formatOf(file)) return undefined;
  if (!file.kind) return 'it does not look like a text, or is damaged';
  const { label, next } = FILE_KINDS[file.kind];
  return `it is ${label}. ${file.kind === 'zip' ? 'Unpack it first' : next.replace(/\.$/, '')}`;
}
