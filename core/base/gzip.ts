import { constants, gunzipSync } from 'node:zlib';
import { attempt } from './attempt.ts';
import { limitOf, MAX_UNDECLARED, sizeLimitOf } from './limits.ts';
import { UserError } from './user-error.ts';

const SIZE_BYTES = 4;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/**
 * The content of a file, gzipped or not. The size that closes a gzip file lets us give up early on one that is
 * too large. It is no more than a hint: it covers only the last of several joined files, and a cut file has none.
 */
export function unpacked(bytes: Uint8Array, most: number, name: string, { mayBeCut = false } = {}) {
  if (!isGzip(bytes)) return bytes;
  const declared = bytes.subarray(-SIZE_BYTES).reduceRight((size, byte) => 256 * size + byte, 0);
  const plausible = declared > most ? 0 : Math.max(declared, MAX_UNDECLARED.timesItsSize * bytes.length);
  const room = Math.min(most, Math.max(plausible, MAX_UNDECLARED.bytes));
  const finishFlush = mayBeCut ? constants.Z_SYNC_FLUSH : constants.Z_FINISH;
  const chunkSize = Math.max(Math.min(declared, 1 << 20), constants.Z_DEFAULT_CHUNK);
  try {
    return gunzipSync(bytes, { maxOutputLength: room, chunkSize, finishFlush });
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw brokenGzip(name, cause);
    const excess =
      room === most || declared > most
        ? sizeLimitOf(most)
        : `it declares, and more than ${limitOf(MAX_UNDECLARED.timesItsSize, 'times its size')}`;
    throw new UserError(
      `${name} would unpack to more than ${excess}${room < most ? ', or is truncated' : ''}.`,
    );
  }
}

/** What the first bytes of a file hold, gzipped or not. Nothing where they are damaged: its reader will say so. */
export function unpackedStart(start: Uint8Array): Uint8Array {
  if (!isGzip(start)) return start;
  return attempt(() => gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH })) ?? new Uint8Array();
}

export function brokenGzip(name: string, cause: unknown): UserError {
  return new UserError(`${name} is a truncated or damaged gzip file.`, { cause });
}
