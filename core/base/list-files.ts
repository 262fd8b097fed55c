import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { Gunzip } from 'fflate';
import { orDamaged, zipEntries } from './archive-unzip.ts';
import { type FileKind, kindOf, startOfFile } from './file-kind.ts';
import { isGzip, unpacked } from './gzip.ts';
import { isHidden } from './hidden-files.ts';
import { MAX_UNPACKED_BYTES, MAX_ZIPPED_FILES } from './limits.ts';
import { piecesOf, readStart, readWhole } from './read-whole.ts';
import { tally } from './tally.ts';
import { excerpt, type PassedOver } from './text-report.ts';
import { UserError } from './user-error.ts';

export interface NamedFile {
  /** What reports and evidence call it. It holds no more of the path than tells the files apart. */
  name: string;
  path: string;
}

export interface ListedFile extends NamedFile {
  kind: FileKind | undefined;
  /** It came with a folder or a zip file: the user did not pick it. */
  isMember: boolean;
}

export interface ListOptions {
  /** Why a member is not wanted, if it is not. A file that the user picked is left to its reader. */
  objection?: (file: ListedFile) => string | undefined;
  /** Gives a new path for each file that a zip file holds. By default they lie in a temporary folder until the process ends. */
  scratch?: () => string;
}

const COMPARED_BYTES = 2000;

/**
 * The files of what was dropped or typed, sorted by name. Folders and zip files stand for all that they hold,
 * and no content comes twice. A source is a path, or an upload, whose name has a slash if it came in a folder.
 */
export function listFiles(
  sources: (string | NamedFile)[],
  { objection, scratch = temporaryPath }: ListOptions = {},
): { files: ListedFile[]; passedOver: PassedOver[] } {
  const found: (ListedFile & { start: string })[] = [];
  const passedOver: PassedOver[] = [];
  const pass = (name: string, reason: string) => void passedOver.push({ name: excerpt(name), reason });
  const seen = new Set<string>();

  /** A member that is closed to the user, or a damaged zip file, does not stop the rest. */
  function visit(name: string, path: string, isMember: boolean, isZipped = false): void {
    try {
      look(name, path, isMember, isZipped);
    } catch (error) {
      const { code, syscall, message } = error as NodeJS.ErrnoException;
      if (!isMember || syscall === 'write') throw error;
      pass(
        name,
        error instanceof UserError
          ? message.replace(name, 'it').replace(/\.$/, '')
          : `it cannot be opened (${code})`,
      );
    }
  }

  function look(name: string, path: string, isMember: boolean, isZipped: boolean): void {
    if (!existsSync(path)) {
      if (isMember) return pass(name, 'it is a link that leads nowhere');
      throw new UserError(`There is no file or folder ${path}.`);
    }
    const [stats, real] = [statSync(path), realpathSync(path)];
    if (seen.has(real)) return;
    seen.add(real);
    if (stats.isDirectory())
      return membersOf(path).forEach((member) => visit(member.name, member.path, true));
    if (isMember && !stats.isFile()) return pass(name, 'it is no ordinary file');
    const start = startOfFile(path);
    const file = { name, path, isMember, kind: kindOf(start) };
    // A zip file within a zip file stays shut, since it may hold itself.
    if (file.kind === 'zip' && !isZipped) {
      for (const member of unpackZip(file, scratch))
        visit(isMember ? `${name}/${member.name}` : member.name, member.path, true, true);
      return;
    }
    const reason = isMember && objection?.(file);
    if (reason) pass(name, reason);
    else
      found.push({
        ...file,
        start: createHash('sha256').update(start.subarray(0, COMPARED_BYTES)).digest('hex'),
      });
  }

  for (const source of sources) {
    if (typeof source === 'string') visit(basename(source), source, false);
    else visit(source.name, source.path, source.name.includes('/'));
  }
  const starts = tally(found.map(({ start }) => start));
  const originals = new Map<string, string>();
  const files = namedApart(found).flatMap(({ start, ...file }) => {
    // Only files that begin alike are read through.
    const content = starts.get(start) === 1 ? start : hashOfContent(file);
    const original = originals.get(content);
    if (original === undefined) originals.set(content, file.name);
    else pass(file.name, `it is a copy of ${excerpt(original)}`);
    return original === undefined ? [file] : [];
  });
  return { files, passedOver: passedOver.sort(byName) };
}

/** All that lies in a folder, however deep, and is not hidden. Links are followed, but into no folder twice. */
export function membersOf(folder: string, prefix = '', seen = new Set<string>()): NamedFile[] {
  const real = realpathSync(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  return readdirSync(folder)
    .filter((name) => !isHidden(name))
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      const isFolder = existsSync(path) && statSync(path).isDirectory();
      return isFolder ? membersOf(path, `${prefix}${name}/`, seen) : [{ name: prefix + name, path }];
    });
}

const byName = (a: { name: string }, b: { name: string }) => (a.name < b.name ? -1 : Number(a.name > b.name));

function namedApart<File extends NamedFile>(files: File[]): File[] {
  const uses = tally(files.map(({ name }) => name));
  const longName = ({ name, path }: File, at: number) =>
    basename(path) === basename(name)
      ? `${basename(dirname(resolve(path)))}/${basename(path)}`
      : `${name} (${at + 1})`;
  return files
    .map((file, at) => (uses.get(file.name) === 1 ? file : { ...file, name: longName(file, at) }))
    .sort(byName);
}

function unpackZip({ name, path }: NamedFile, scratch: () => string): NamedFile[] {
  const members: NamedFile[] = [];
  const zip = unpacked(readWhole(path, name), MAX_UNPACKED_BYTES, name);
  orDamaged(name, () => {
    for (const [member, content] of zipEntries(zip, name, MAX_ZIPPED_FILES)) {
      if (/[\\/]$/.test(member) || isHidden(member)) continue;
      const copy = scratch();
      writeFileSync(copy, content);
      members.push({ name: member.replaceAll('\\', '/').replace(/\p{Cc}/gu, '\ufffd'), path: copy });
    }
  });
  return members;
}

/** The same for a file and for its gzipped copy. */
function hashOfContent({ name, path }: NamedFile): string {
  const hash = createHash('sha256');
  const gunzip = isGzip(readStart(path, 2)) ? new Gunzip((piece) => void hash.update(piece)) : null;
  orDamaged(name, () => {
    for (const piece of piecesOf([path])) {
      if (gunzip) gunzip.push(piece, piece.length === 0);
      else hash.update(piece);
    }
  });
  return hash.digest('hex');
}

let temporary: { folder: string; files: number } | undefined;

/** Where the files of zip files lie by default, once there are any. */
export const temporaryFolder = () => temporary?.folder;

function temporaryPath(): string {
  if (!temporary) {
    const folder = mkdtempSync(join(tmpdir(), 'verbscope-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    temporary = { folder, files: 0 };
  }
  return join(temporary.folder, String(temporary.files++));
}
