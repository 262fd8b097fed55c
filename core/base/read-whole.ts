import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { isGzip } from './gzip.ts';
import { MAX_TEXT_BYTES, MAX_UNPACKED_BYTES, sizeLimitOf } from './limits.ts';
import { UserError } from './user-error.ts';

/** A zip file and LSC's binary model have a zero among these, and text has none. */
const SIGNATURE_BYTES = 16;
const PIECE_BYTES = 1 << 16;

/** Reads a user's file, unless its size alone shows that its reader would refuse it. `name` is for messages. */
export function readWhole(path: string, name = path): Buffer {
  const { size } = statSync(path);
  if (size > MAX_TEXT_BYTES) {
    const start = readStart(path, SIGNATURE_BYTES);
    const most = isGzip(start) || start.includes(0) ? MAX_UNPACKED_BYTES : MAX_TEXT_BYTES;
    if (size > most) throw new UserError(`${name} is larger than ${sizeLimitOf(most)}.`);
  }
  return readFileSync(path);
}

export function readStart(path: string, length: number): Buffer {
  return readPart(path, 0, length);
}

export function readEnd(path: string, length: number): Buffer {
  return readPart(path, Math.max(statSync(path).size - length, 0), length);
}

function readPart(path: string, from: number, length: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const room = Buffer.alloc(length);
    return room.subarray(0, readSync(file, room, 0, length, from));
  } finally {
    closeSync(file);
  }
}

/** The bytes of some files, one after another, in pieces. Each file ends with an empty one. */
export function* piecesOf(paths: string[]): Generator<Uint8Array> {
  for (const path of paths) {
    const file = openSync(path, 'r');
    try {
      for (let size = 1; size > 0;) {
        const room = Buffer.allocUnsafe(PIECE_BYTES);
        size = readSync(file, room);
        yield room.subarray(0, size);
      }
    } finally {
      closeSync(file);
    }
  }
}
