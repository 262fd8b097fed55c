import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { limitOf, MAX_HIERARCHY_DEPTH } from '../base/limits.ts';
import { readWhole } from '../base/read-whole.ts';
import { textKind, wrongKind } from '../base/text-kind.ts';
import { decodeText } from '../base/text.ts';
import { UserError } from '../base/user-error.ts';
import type { BuiltHierarchy } from './build.ts';
import { linkToWordNet } from './formats/link.ts';
import { readLmf } from './formats/lmf.ts';
import { readOmw } from './formats/omw.ts';
import { readPac } from './formats/pac.ts';
import { readPrinceton } from './formats/princeton.ts';
import type { Hierarchy } from './hierarchy.ts';

export interface HierarchyFile {
  name: string;
  bytes: Uint8Array;
}

const PRINCETON_FILES = ['data.noun', 'index.noun'];

/** Reads a wordnet file of any format, or a Princeton folder (or either of its two noun files). */
export function readHierarchy(path: string, encoding?: string): BuiltHierarchy {
  if (!existsSync(path)) throw new UserError(`There is no file or folder ${path}.`);
  const load = (file: string) => ({ name: basename(file), bytes: readWhole(file) });
  const given = PRINCETON_FILES.includes(basename(path)) ? dirname(path) : path;
  if (!statSync(given).isDirectory()) return readHierarchyFiles([load(path)], encoding);

  const paths = [given, join(given, 'dict')]
    .map((folder) => PRINCETON_FILES.map((file) => join(folder, file)))
    .find((files) => files.every((file) => existsSync(file)));
  if (!paths)
    throw new UserError(`${given} is no Princeton wordnet folder: it needs data.noun and index.noun.`);
  return readHierarchyFiles(paths.map(load), encoding, basename(resolve(given)));
}

/** One file of any format, or the files of a Princeton folder, which `folderName` names if they do not. */
export function readHierarchyFiles(
  files: HierarchyFile[],
  encoding?: string,
  folderName = 'Princeton-format wordnet',
): BuiltHierarchy {
  const built = parseFiles(files, encoding, folderName);
  if (depthOf(built.hierarchy) <= MAX_HIERARCHY_DEPTH) return built;
  throw new UserError(`${built.hierarchy.name} is deeper than ${limitOf(MAX_HIERARCHY_DEPTH, 'concepts')}.`);
}

function depthOf({ conceptCount, edgeParent, edgeChild }: Hierarchy): number {
  const depths = new Int32Array(conceptCount).fill(1);
  edgeChild.forEach((child, edge) => {
    if (child < conceptCount) depths[child] = Math.max(depths[child], depths[edgeParent[edge]] + 1);
  });
  return depths.reduce((most, depth) => Math.max(most, depth));
}

function parseFiles(
  files: HierarchyFile[],
  encoding: string | undefined,
  folderName: string,
): BuiltHierarchy {
  const decode = ({ name, bytes }: HierarchyFile) => decodeText(bytes, encoding, name);
  const [data, index] = PRINCETON_FILES.map((wanted) => files.find(({ name }) => name.startsWith(wanted)));
  if (data && index) return linkToWordNet(readPrinceton(decode(data), decode(index), folderName));
  if (files.length !== 1)
    throw new UserError('Choose one wordnet file, or data.noun and index.noun together.');

  const { name } = files[0];
  const text = decode(files[0]);
  if (text.trim() === '') throw new UserError(`${name} is empty.`);
  const kind = textKind(text);
  if (kind === 'lmf' || kind === 'xml') return readLmf(text, name);
  if (kind === 'omw') return readOmw(text, name);
  if (kind === 'princetonData' || kind === 'princetonIndex') {
    throw new UserError(`${name} is half of a Princeton wordnet: choose data.noun and index.noun together.`);
  }
  if (kind && kind !== 'pac') throw wrongKind(name, kind, 'a wordnet');
  return readPac(text, name);
}
