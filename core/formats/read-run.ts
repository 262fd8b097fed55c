import { looksLikeArchive } from '../base/archive.ts';
import { BINARY_KINDS, binaryKind } from '../base/binary-kind.ts';
import { isGzip, unpacked, unpackedStart } from '../base/gzip.ts';
import { MAX_TEXT_BYTES, MAX_UNPACKED_BYTES } from '../base/limits.ts';
import { textKind, wrongKind } from '../base/text-kind.ts';
import { decodeText, roughText } from '../base/text.ts';
import { UserError } from '../base/user-error.ts';
import type { Run } from '../run/run.ts';
import { isLscBinary, readLscBinary } from './lsc/binary.ts';
import { LSC_PRINTOUT_START, readLscPrintout } from './lsc/printout.ts';
import { readModelFile } from './model-file.ts';
import { readParams } from './params/read-params.ts';
import { CLUSTER_FILE_TITLE, PARAMS_START } from './params/states.ts';
import { validateRun } from './validate.ts';

const START_BYTES = 4096;
/** In a model file, and in parameters. */
const NOTES_KEYS = ['notes', 'entries'].flatMap((key) => [`"${key}":[{`, `%22${key}%22:[{`]);

type Reader = (bytes: Uint8Array, encoding?: string) => Run;

/** Reads a model in any format, gzipped or not. `encoding` is that of the words in LSC's files. */
export function readRun(bytes: Uint8Array, name: string, encoding?: string): Run {
  const plain = unpacked(bytes, sizeLimitFor(bytes), name);
  const read = readerFor(plain, encoding);
  if (!read) throw noModel(plain, name);
  try {
    const run = read(plain, encoding);
    validateRun(run);
    return run;
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${name}: ${error.message}`, { cause: error }) : error;
  }
}

/** Judges by the start alone, so that a damaged model gets `readRun`'s message. */
export function looksLikeModel(bytes: Uint8Array): boolean {
  return readerFor(isGzip(bytes) ? startOf(bytes) : bytes) !== null;
}

/** It looks for the key that `provenanceOf` writes, and so tells it of a damaged or newer model too. */
export function holdsNotes(bytes: Uint8Array, name = 'The model'): boolean {
  if (!looksLikeModel(bytes)) return false;
  const plain = unpacked(bytes, sizeLimitFor(bytes), name, { mayBeCut: true });
  const content = sizeLimitFor(plain) === MAX_TEXT_BYTES ? roughText(plain) : asBuffer(plain);
  return NOTES_KEYS.some((key) => content.includes(key));
}

function readerFor(bytes: Uint8Array, encoding?: string): Reader | null {
  if (looksLikeArchive(bytes)) return asBuffer(bytes).includes('run.json') ? readModelFile : null;
  if (isLscBinary(bytes)) return readLscBinary;
  const start = roughText(bytes.subarray(0, START_BYTES), encoding);
  if (LSC_PRINTOUT_START.test(start)) return (text) => readLscPrintout(decodeText(text, encoding));
  const hasParams = start.trimStart().startsWith(CLUSTER_FILE_TITLE) || PARAMS_START.test(start);
  return hasParams ? (text) => readParams(decodeText(text)) : null;
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

function startOf(bytes: Uint8Array): Uint8Array {
  return unpackedStart(bytes.subarray(0, START_BYTES));
}

function sizeLimitFor(bytes: Uint8Array): number {
  const start = startOf(bytes);
  return looksLikeArchive(start) || isLscBinary(start) ? MAX_UNPACKED_BYTES : MAX_TEXT_BYTES;
}

function noModel(bytes: Uint8Array, name: string): UserError {
  if (bytes.length === 0) return new UserError(`${name} is not a model: it is empty.`);
  const binary = binaryKind(bytes);
  if (binary === 'zip' || binary === 'model')
    return new UserError(`${name} is a zip file, but not a model, or only the start of one.`);
  if (binary) return new UserError(`${name} is not a model. This is ${BINARY_KINDS[binary].label}.`);
  const kind = textKind(roughText(bytes.subarray(0, START_BYTES)));
  if (kind && kind !== 'prose') return wrongKind(name, kind, 'a model');
  return new UserError(
    `${name} is not a model in any format that Verbscope reads: its own model, .params and cluster files, ` +
      'LSC’s binary model, and lsc-print’s text. Files from the original PAC, LSCpref and params2cluster ' +
      'cannot be read, because their layouts were never published.',
  );
}
