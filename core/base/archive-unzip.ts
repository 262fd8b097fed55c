// fflate's `unzipSync` goes on inflating past the size that an entry declares, and tells no one where its bytes lie.
import { inflateRawSync } from 'node:zlib';
import { limitOf, MAX_ARCHIVE_ENTRIES, MAX_UNPACKED_BYTES, sizeLimitOf } from './limits.ts';
import { UserError } from './user-error.ts';

/** Where the fields stand in the three kinds of record (PKWARE's APPNOTE, section 4.3). */
const END = { signature: 'PK\x05\x06', count: 10, directory: 16 };
const LISTED = { flags: 8, method: 10, packed: 20, size: 24, lengths: [28, 30, 32], local: 42, name: 46 };
const LOCAL = { lengths: [26, 28], name: 30 };
const STORED = 0;

/** A zip file's entries by their names, which are never used as paths. Throws a RangeError where it is damaged. */
export function unzip(bytes: Uint8Array, name: string): Map<string, Uint8Array<ArrayBuffer>> {
  // A copy starts its own buffer, so that arrays of any type can lie in it.
  return new Map(
    Array.from(zipEntries(bytes, name, MAX_ARCHIVE_ENTRIES), ([path, content]) => {
      return [path, new Uint8Array(content)];
    }),
  );
}

/** The same one at a time, and up to `most`. */
export function* zipEntries(bytes: Uint8Array, name: string, most: number): Generator<[string, Uint8Array]> {
  const entries = listEntries(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), name, most);
  const total = entries.reduce((sum, { size, packed }) => sum + Math.max(size, packed.length), 0);
  if (total > MAX_UNPACKED_BYTES)
    throw new UserError(`${name} would unpack to more than ${sizeLimitOf(MAX_UNPACKED_BYTES)}.`);
  if (entries.reduce((sum, { packed }) => sum + packed.length, 0) > bytes.length)
    throw new RangeError('entries share their bytes');
  for (const { path, method, size, packed, isEncrypted } of entries) {
    if (isEncrypted) throw new UserError(`${name} is locked with a password. Unpack it first.`);
    const content = method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: size || 1 });
    if (content.length !== size) throw new RangeError('an entry is not of its declared size');
    yield [path, content];
  }
}

/** Words what goes wrong in `read` for the user. A failure of the disk stays what it is. */
export function orDamaged<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof UserError || (cause instanceof Error && 'syscall' in cause)) throw cause;
    throw new UserError(`${name} is truncated or damaged: it cannot be unpacked.`, { cause });
  }
}

function listEntries(zip: Buffer, name: string, most: number) {
  const end = zip.lastIndexOf(END.signature);
  if (end < 0) throw new RangeError('the directory is missing');
  const count = zip.readUInt16LE(end + END.count);
  if (count > most) throw new UserError(`${name} holds more than ${limitOf(most, 'entries')}.`);
  const endOf = (record: number, fields: typeof LOCAL) =>
    fields.lengths.reduce((at, field) => at + zip.readUInt16LE(record + field), record + fields.name);

  const entries = [];
  for (let at = zip.readUInt32LE(end + END.directory); entries.length < count; at = endOf(at, LISTED)) {
    const start = endOf(zip.readUInt32LE(at + LISTED.local), LOCAL);
    const nameLength = zip.readUInt16LE(at + LISTED.lengths[0]);
    entries.push({
      path: zip.toString('utf8', at + LISTED.name, at + LISTED.name + nameLength),
      isEncrypted: (zip.readUInt16LE(at + LISTED.flags) & 1) === 1,
      method: zip.readUInt16LE(at + LISTED.method),
      size: zip.readUInt32LE(at + LISTED.size),
      packed: zip.subarray(start, start + zip.readUInt32LE(at + LISTED.packed)),
    });
  }
  return entries;
}
