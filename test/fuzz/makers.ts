// A maker gives a new input for each call. Those for containers mend the checksum, so that the change is read.
import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { readArchive, writeArchive } from '../../core/base/archive.ts';
import { closingLine, PARAMS_START } from '../../core/formats/params/states.ts';
import { mutateBytes, mutateText, mutateValue, repeatedly, stretch } from './mutate.ts';

export const oneOf =
  (...makers) =>
  (random) =>
    random.pick(makers)(random);

export const bytesFrom =
  (...seeds) =>
  (random) =>
    repeatedly(mutateBytes, random.pick(seeds), random);

function mutatedText(seeds, random) {
  const text = repeatedly(mutateText, random.pick(seeds), random);
  return random.below(1000) === 0 ? stretch(text, random) : text;
}

/** One in ten has its bytes changed, be they UTF-8, UTF-16 or gzip. */
export const textFrom =
  (...seeds) =>
  (random) => {
    const text = mutatedText(seeds, random);
    if (random.below(10) > 0) return Buffer.from(text);
    const encode = random.pick([
      () => Buffer.from(text),
      gzipSync,
      () => Buffer.from(`\ufeff${text}`, 'utf16le'),
    ]);
    return mutateBytes(encode(text), random);
  };

export function sealedParams(text) {
  const lines = text.slice(PARAMS_START.exec(text)?.index).split(/[\r\n]+/);
  const body = lines.map((line) => line.trimEnd()).filter(Boolean);
  return Buffer.from(`${text}\n${closingLine([body.join('\n'), '\n'])}\n`);
}

export function paramsFrom(...files) {
  const seeds = files.map((bytes) => String(Buffer.from(bytes)).replace(/about\/checksum.*\n/, ''));
  return (random) => sealedParams(mutatedText(seeds, random));
}

export function sealedZip(files, level: 0 | 1 = 0) {
  const sum = (path) => `${createHash('sha256').update(files[path]).digest('hex')}  ${path}\n`;
  const SHA256SUMS = Buffer.from(Object.keys(files).sort().map(sum).join(''));
  return zipSync({ ...files, SHA256SUMS }, { level, mtime: new Date(2000, 0, 1) });
}

export function filesIn(archive) {
  return unzipSync(archive, { filter: ({ name }) => name !== 'SHA256SUMS' });
}

/** Changes the text of a JSON entry, or the header or the bytes of an array. */
export function entryFrom(archive, extension) {
  const files = filesIn(archive);
  const paths = Object.keys(files).filter((path) => path.endsWith(extension));
  return (random) => {
    const path = random.pick(paths);
    const asText = () =>
      Buffer.from(mutatedText([Buffer.from(files[path]).toString('latin1')], random), 'latin1');
    return sealedZip({ ...files, [path]: random.below(2) ? asText() : mutateBytes(files[path], random) });
  };
}

/** Changes what an archive means, and leaves its form sound. */
export function valuesFrom(...archives) {
  const seeds = archives.map((archive) => readArchive(archive));
  return (random) => writeArchive(Object(repeatedly(mutateValue, random.pick(seeds), random)));
}

export function format1Parts(file) {
  const indexStart = file.readDoubleLE(file.length - 8);
  const index: any = readArchive(file.subarray(indexStart, -8));
  const [from, to] = index.blockStart;
  return {
    magic: file.subarray(0, from),
    packed: file.subarray(from, to),
    records: file.subarray(to, indexStart),
    index,
  };
}

/** An evidence file of format 1 with one block. `change` gets its index. */
export function format1File({ magic, packed, records, index }, change = (sound) => sound) {
  const blockStart = Float64Array.of(magic.length, magic.length + packed.length);
  const trailer = new Uint8Array(Float64Array.of(blockStart[1] + records.length).buffer);
  return Buffer.concat([
    magic,
    packed,
    records,
    writeArchive(Object(change({ ...index, blockStart }))),
    trailer,
  ]);
}

export function format1From(file) {
  const parts = format1Parts(file);
  const sentences = JSON.parse(String(gunzipSync(parts.packed)));
  return oneOf(
    bytesFrom(file),
    (random) =>
      format1File({ ...parts, packed: gzipSync(JSON.stringify(mutateValue(sentences, random)) ?? '') }),
    (random) => format1File({ ...parts, records: mutateBytes(parts.records, random) }),
    (random) => format1File(parts, (index) => repeatedly(mutateValue, index, random)),
  );
}

export function format2Parts(file) {
  const indexStart = file.readDoubleLE(file.length - 8);
  const index: any = readArchive(file.subarray(indexStart, -8));
  const [start, { records, tuples }] = [index.passageStart[0], index.parts];
  const end = start + index.sentenceEnd.at(-1);
  return {
    magic: file.subarray(0, start),
    sentences: file.subarray(start, end),
    comments: file.subarray(end, records),
    records: file.subarray(records, tuples),
    tuples: readArchive(file.subarray(tuples, indexStart)),
    index,
  };
}

/** An evidence file of format 2 with one passage. `change` gets its index. */
export function format2File(
  { magic, sentences, comments, records, tuples, index },
  change = (sound) => sound,
) {
  const end = magic.length + sentences.length + comments.length;
  const body = Buffer.concat([magic, sentences, comments, records, writeArchive(Object(tuples))]);
  const passageStart = Float64Array.of(magic.length, end);
  const parts = { records: end, tuples: end + records.length };
  const trailer = new Uint8Array(Float64Array.of(body.length).buffer);
  return Buffer.concat([body, writeArchive(Object(change({ ...index, passageStart, parts }))), trailer]);
}

export function format2From(file) {
  const parts = format2Parts(file);
  const comments = JSON.parse(String(gunzipSync(parts.comments)));
  // Only the values of a key of single sentences are looked up in the comments.
  parts.index.sentenceKeys = ['file'];
  return oneOf(
    bytesFrom(file),
    (random) => format2File({ ...parts, sentences: mutateBytes(parts.sentences, random) }),
    (random) =>
      format2File({ ...parts, comments: gzipSync(JSON.stringify(mutateValue(comments, random)) ?? '') }),
    (random) => format2File({ ...parts, records: mutateBytes(parts.records, random) }),
    (random) => format2File({ ...parts, tuples: mutateValue(parts.tuples, random) }),
    (random) => format2File(parts, (index) => repeatedly(mutateValue, index, random)),
  );
}
