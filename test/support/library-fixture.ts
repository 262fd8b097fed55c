// A library as one file: a zip, compressed as a whole, since its models have most of their bytes in common.
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';

export const LIBRARIES = join(import.meta.dirname, '../fixtures/libraries');

/** What a run's folder holds besides caches, which any release may work out anew. */
const STORED =
  /^(model|summary\.json|colour|evidence(\.attached|\.metadata)?|(notes|corrections|entries)\/.*)$/;
const isCache = (path) => !STORED.test(/^runs\/(?:bin\/)?[^/]+\/(.*)/.exec(path)?.[1] ?? 'model');

/** Leaves out caches, and the runs of `unfinished` jobs, which may be saved while it reads. */
export function packLibrary(home, unfinished) {
  const files = readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(home, join(parentPath, name)).replaceAll(sep, '/'))
    .filter((path) => ![...unfinished, 'drafts'].some((folder) => path.startsWith(`runs/${folder}/`)))
    .filter((path) => !isCache(path))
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

/** What every later release must say of these lines. */
export function lineFacts(page) {
  const facts = ({ file, line, id, document, text, marks }) => ({ file, line, id, document, text, marks });
  return page && { total: page.total, items: page.items.map(facts) };
}

/** The readings that their user has named or hidden. A later release may draft the others anew. */
export async function entryAsEdited(api, run, verb) {
  const { readings } = await api.getVerbEntry({ run, verb });
  const examples = new Map<string, any[]>(await api.listExamples({ run, verb }));
  return readings
    .filter(({ name, hidden }) => name || hidden)
    .map(({ id, name, note, hidden, tokens, label, isReworded }) => ({
      name,
      note,
      hidden,
      tokens,
      pattern: isReworded ? label : null,
      examples: (examples.get(id) ?? []).filter(({ isChosen }) => isChosen).map(({ text }) => text),
    }));
}
