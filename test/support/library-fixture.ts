// A library as one file: a zip, compressed as a whole, since its models have most of their bytes in common.
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';

export const LIBRARIES = join(import.meta.dirname, '../fixtures/libraries');

/** Leaves out the runs of `unfinished` jobs, which may be saved while it reads. */
export function packLibrary(home, unfinished) {
  const files = readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(home, join(parentPath, name)).replaceAll(sep, '/'))
    .filter((path) => ![...unfinished, 'drafts'].some((folder) => path.startsWith(`runs/${folder}/`)))
    // As after an ordinary quit.
    .filter((path) => !path.endsWith('.begun'))
    .map((path) => [path, readFileSync(join(home, path))]);
  return brotliCompressSync(zipSync(Object.fromEntries(files), { level: 0 }), {
    params: { [constants.BROTLI_PARAM_LGWIN]: 24 },
  });
}

const filesOf = (name) =>
  unzipSync(brotliDecompressSync(readFileSync(join(LIBRARIES, name, 'library.zip.br'))));

/** The evidence file that 0.2.0 wrote for the corpus `FARM`. */
export function format1Evidence() {
  return Buffer.from(Object.entries(filesOf('0.2.0')).find(([path]) => path.endsWith('/evidence'))![1]);
}

/** The files get a date long past, as if nobody had opened the library since. */
export function unpackLibrary(name, home) {
  for (const [path, bytes] of Object.entries(filesOf(name))) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), bytes);
    utimesSync(join(home, path), 1e9, 1e9);
  }
}
