import { createReadStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { brokenGzip, isGzip } from './gzip.ts';
import { MAX_LINE_LENGTH } from './limits.ts';
import { readStart } from './read-whole.ts';
import { textDecoder } from './text.ts';

/** Small enough for V8 to keep a piece of text among its short-lived objects. */
const PIECE_BYTES = 60_000;
/** Each chunk costs a hand-over between threads. */
const CHUNK_BYTES = 16 * PIECE_BYTES;

/**
 * `decodeText` for a file of any size: pieces of text that end with a line, and how many of the file's bytes
 * were read so far. Only a line that is too long for `forEachLine` is cut.
 */
export async function* streamText(
  path: string,
  encoding: string | undefined,
  name: string,
): AsyncGenerator<{ text: string; bytesRead: number }> {
  const gzipped = isGzip(readStart(path, 2));
  // A corpus may be thousands of small files, which should not each cost a large buffer.
  const inPieces = gzipped || statSync(path).size < CHUNK_BYTES;
  const file = createReadStream(path, { highWaterMark: inPieces ? 2 * PIECE_BYTES : CHUNK_BYTES });
  // A failure of either stream reaches the loop below, so the callback has nothing to do.
  const source = gzipped ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : file;
  let decode: ReturnType<typeof textDecoder> | undefined;
  let rest = '';
  try {
    for await (const chunk of source as AsyncIterable<Uint8Array>) {
      decode ??= textDecoder(chunk, encoding, name);
      for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
        const text = rest + decode(chunk.subarray(at, at + PIECE_BYTES), true);
        const end = endOfWholeLines(text) || (text.length > MAX_LINE_LENGTH ? text.length : 0);
        rest = text.slice(end);
        yield { text: text.slice(0, end), bytesRead: file.bytesRead };
      }
    }
  } catch (error) {
    const isZlibs = error instanceof Error && 'code' in error && String(error.code).startsWith('Z_');
    throw isZlibs ? brokenGzip(name, error) : error;
  }
  if (decode) yield { text: rest + decode(new Uint8Array(), false), bytesRead: file.bytesRead };
}

/** A CR at the very end may be the first half of a CRLF. */
function endOfWholeLines(text: string): number {
  return text.lastIndexOf('\n') + 1 || text.slice(0, -1).lastIndexOf('\r') + 1;
}
