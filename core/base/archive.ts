import { createHash } from 'node:crypto';
import { zipSync } from 'fflate';
import { readNpy, writeNpy } from './archive-npy.ts';
import { orDamaged, unzip } from './archive-unzip.ts';
import { parseJson } from './json.ts';
import { UserError } from './user-error.ts';

/** In the layout that `sha256sum -c` reads. */
const SUMS = 'SHA256SUMS';

/**
 * A zip file that `numpy.load` opens. A typed array becomes `KEY.npy`, and any other value `KEY.json`.
 * Nothing is compressed, which keeps saving and opening fast. The same entries give the same bytes.
 */
export function writeArchive(entries: Record<string, unknown>): Uint8Array {
  const files: Record<string, Uint8Array> = {};
  for (const [key, value] of Object.entries(entries)) {
    if (ArrayBuffer.isView(value)) files[`${key}.npy`] = writeNpy(value);
    else if (value !== undefined) files[`${key}.json`] = Buffer.from(JSON.stringify(value));
  }
  // Zip stores local time, so a local date gives the same bytes in every time zone.
  return zipSync({ ...files, [SUMS]: listSums(files) }, { level: 0, mtime: new Date(2000, 0, 1) });
}

/** The entries under the keys that `writeArchive` was given. `name` is for messages. */
export function readArchive(bytes: Uint8Array, name = 'The file'): Record<string, unknown> {
  const { [SUMS]: sums, ...files } = Object.fromEntries(orDamaged(name, () => unzip(bytes, name)));
  if (!sums) throw new UserError(`${name} is a zip file, but not one that Verbscope wrote.`);
  if (!listSums(files).equals(sums)) {
    throw new UserError(`${name} is damaged or was altered: its checksums do not match.`);
  }
  return orDamaged(name, () =>
    Object.fromEntries(
      Object.entries(files).map(([path, content]): [string, unknown] => [
        path.replace(/\.(npy|json)$/, ''),
        path.endsWith('.npy') ? readNpy(content) : parseJson(new TextDecoder().decode(content), name),
      ]),
    ),
  );
}

export function looksLikeArchive(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
}

function listSums(files: Record<string, Uint8Array>): Buffer {
  const paths = Object.keys(files).sort();
  const lines = paths.map((path) => `${createHash('sha256').update(files[path]).digest('hex')}  ${path}\n`);
  return Buffer.from(lines.join(''));
}
