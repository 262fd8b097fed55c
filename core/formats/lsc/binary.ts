// LSC's model file, little-endian: int32 clusters; int32 features; for each feature an int64 count and
// that many NUL-ended words; float32 p(c); float32 p(word|c) by cluster, then feature.
import { MAX_CLUSTERS } from '../../base/limits.ts';
import { decodeText } from '../../base/text.ts';
import { UserError } from '../../base/user-error.ts';
import type { Model } from '../../model/model.ts';
import type { Run } from '../../run/run.ts';
import { damaged } from '../validate.ts';
import { type Feature, lscRun } from './lsc-run.ts';

const HEADER_BYTES = 8;
const COUNT_BYTES = 8;
const FLOAT_BYTES = 4;
const LINE_FEED = 0x0a;
const MOST_FEATURES = 1000;

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The format has no signature, but no text begins with two small 32-bit numbers and a small 64-bit one. */
export function isLscBinary(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER_BYTES + COUNT_BYTES) return false;
  const [clusters, features, verbs, verbsHigh] = [0, 4, 8, 12].map((at) => viewOf(bytes).getInt32(at, true));
  const plausibleHeader =
    clusters > 0 && clusters <= MAX_CLUSTERS && features > 0 && features <= MOST_FEATURES;
  return plausibleHeader && verbs > 0 && verbsHigh === 0;
}

export function readLscBinary(bytes: Uint8Array, encoding?: string): Run {
  const view = viewOf(bytes);
  const clusterCount = view.getInt32(0, true);
  const featureCount = view.getInt32(4, true);
  if (featureCount < 2)
    throw new UserError('This LSC model has one feature, so its verbs have no arguments.');
  const cutInWords = () => new UserError('This LSC model is truncated: it ends within its word lists.');

  let at = HEADER_BYTES;
  const vocabularies = Array.from({ length: featureCount }, () => {
    if (at + COUNT_BYTES > bytes.length) throw cutInWords();
    const wordCount = Number(view.getBigUint64(at, true));
    const start = (at += COUNT_BYTES);
    for (let word = 0; word < wordCount; word++) {
      at = bytes.indexOf(0, at) + 1;
      if (at === 0) throw cutInWords();
    }
    const list = bytes.subarray(start, at);
    if (list.includes(LINE_FEED)) throw damaged('one of its words holds a line break');
    const lines = Uint8Array.from(list, (byte) => byte || LINE_FEED);
    return decodeText(lines, encoding).split('\n').slice(0, -1);
  });

  const size = at + FLOAT_BYTES * clusterCount * (1 + vocabularies.flat().length);
  if (bytes.length < size) {
    throw new UserError(`This LSC model is truncated: it has ${bytes.length} of its ${size} bytes.`);
  }
  if (bytes.length > size) throw damaged(`${bytes.length - size} bytes follow the end of the LSC model`);

  const nextFloat = () => view.getFloat32((at += FLOAT_BYTES) - FLOAT_BYTES, true);
  const clusterProb = Float64Array.from({ length: clusterCount }, nextFloat);
  const features = vocabularies.map((words) => ({
    words,
    wordProb: new Float32Array(words.length * clusterCount),
  }));
  inFileOrder(features, clusterCount, (probs, index) => (probs[index] = nextFloat()));
  return lscRun(clusterProb, features);
}

export function writeLscBinary({ model, lscSpellings = [] }: Run): Uint8Array {
  const { clusterCount, clusterProb } = model;
  const features = featuresOf(model);
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeInt32LE(clusterCount, 0);
  header.writeInt32LE(features.length, 4);
  const vocabularies = features.flatMap(({ words }, feature) => {
    const own = lscSpellings.filter(([, , its = feature]) => its === feature);
    const spellings = new Map(own.map(([word, spelling]) => [word, spelling]));
    const count = Buffer.alloc(COUNT_BYTES);
    count.writeBigInt64LE(BigInt(words.length));
    return [count, Buffer.from(words.map((word) => `${spellings.get(word) ?? word}\0`).join(''))];
  });
  const floatCount = features.reduce((total, { wordProb }) => total + wordProb.length, clusterCount);
  const floats = Buffer.alloc(FLOAT_BYTES * floatCount);
  let at = 0;
  for (const p of clusterProb) at = floats.writeFloatLE(p, at);
  inFileOrder(features, clusterCount, (probs, index) => (at = floats.writeFloatLE(probs[index], at)));
  return Buffer.concat([header, ...vocabularies, floats]);
}

function featuresOf({ verbs, verbProb, frames }: Model): Feature[] {
  const slots = frames[0].slots.filter((slot) => slot.kind === 'simple');
  if (frames.length > 1 || slots.length < frames[0].slots.length) {
    const cause =
      frames.length > 1 ? `has ${frames.length} frames` : 'has slots that are no plain word lists';
    throw new UserError(
      `LSC’s format holds one frame and no noun hierarchy, but this model ${cause}. ` +
        'Train with the method lsc on one frame, or choose another format.',
    );
  }
  return [{ words: verbs, wordProb: verbProb }, ...slots];
}

function inFileOrder(
  features: Feature[],
  clusterCount: number,
  visit: (probs: Float32Array, index: number) => void,
): void {
  for (let cluster = 0; cluster < clusterCount; cluster++) {
    for (const { wordProb } of features) {
      for (let index = cluster; index < wordProb.length; index += clusterCount) visit(wordProb, index);
    }
  }
}
