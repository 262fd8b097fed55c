import { BINARY_KINDS, type BinaryKind, binaryKind } from './binary-kind.ts';
import { unpackedStart } from './gzip.ts';
import { readStart } from './read-whole.ts';
import { TEXT_KINDS, type TextKind, textKind } from './text-kind.ts';
import { roughText } from './text.ts';

/** So much of a file tells its kind. */
export const START_BYTES = 40_000;

export type FileKind = BinaryKind | TextKind;

export const FILE_KINDS: Record<FileKind, { label: string; next: string }> = {
  ...BINARY_KINDS,
  ...TEXT_KINDS,
};

/** The first bytes of what a file holds, gzipped or not. */
export function startOfFile(path: string): Uint8Array {
  return unpackedStart(readStart(path, START_BYTES)).subarray(0, START_BYTES);
}

/** What a file is, by its content and never its name. Most tables have no sign, and so no kind. */
export function kindOf(start: Uint8Array): FileKind | undefined {
  return binaryKind(start) ?? textKind(roughText(start.subarray(0, START_BYTES)));
}
