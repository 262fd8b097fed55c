import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readArchive, writeArchive } from '../../core/base/archive.ts';
import { UserError } from '../../core/base/user-error.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { looksLikeModel, readRun } from '../../core/formats/read-run.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { evenPrior } from '../../core/model/even-prior.ts';
import { bareRun } from '../../core/run/run.ts';
import { awkwardRun, toyRun } from '../support/toy-run.ts';

/** The toy model's file with changed entries and fresh checksums. */
function rewritten(change) {
  const entries = readArchive(writeModelFile(toyRun()));
  change(entries);
  return writeArchive(entries);
}

test.each([
  ['a full run', toyRun()],
  ['awkward words', awkwardRun()],
  ['a model without tuples or settings', bareRun(toyRun().model, ['truncated'])],
])('%s comes back as it was, and gives the same bytes again', (_, run) => {
  const bytes = writeModelFile(run);
  expect(readRun(bytes, 'm')).toEqual(run);
  expect(writeModelFile(readRun(bytes, 'm'))).toEqual(bytes);
  expect(readRun(gzipSync(bytes), 'm.gz')).toEqual(run);
});

test('the bundled WordNet is named, not copied', () => {
  const run = toyRun();
  const hierarchy = bundledWordNet();
  run.model.prior = { hierarchy, edgeProb: evenPrior(hierarchy) };
  run.model.frames[1].slots[0] = { kind: 'ignored', name: 'obj', observed: new Float64Array(2) };
  const bytes = writeModelFile(run);
  expect(Object.keys(readArchive(bytes)).filter((key) => key.startsWith('hierarchy/'))).toEqual([]);
  expect(readRun(bytes, 'm').model.prior.hierarchy === hierarchy).toBe(true);
});

test('entries and keys from a later release are passed over', () => {
  const bytes = rewritten((entries) => {
    entries.names = { 0: 'drinking' };
    entries.run.settings.warmStart = true;
  });
  expect(readRun(bytes, 'm')).toEqual(toyRun());
});

test('every truncation is refused', () => {
  const bytes = writeModelFile(toyRun());
  for (let length = 40; length < bytes.length - 2; length += 7) {
    expect(() => readRun(bytes.subarray(0, length), 'cut.verbscope')).toThrow(/^cut.verbscope: .*truncated/);
  }
});

test('a changed byte is refused, unless it changes nothing that is read', async () => {
  const bytes = writeModelFile(toyRun());
  await fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (at, mask) => {
      const altered = Uint8Array.from(bytes);
      altered[at] ^= mask;
      let outcome;
      try {
        outcome = readRun(altered, 'm');
      } catch (error) {
        outcome = error;
      }
      if (!(outcome instanceof UserError)) expect(outcome).toEqual(toyRun());
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [/newer Verbscope.*format 3/, (entries) => (entries.run.version = 3)],
  [/verbProb.npy is missing/, (entries) => delete entries.verbProb],
  [/4 numbers for p\(verb\), not 6/, (entries) => entries.verbs.push('run')],
  [/verb twice/, (entries) => (entries.verbs[1] = 'eat')],
  [/NaN is out of range for p\(frame\)/, (entries) => (entries.frameProb[0] = NaN)],
  [/99 is out of range for the edges of slot obj/, (entries) => (entries['slots/keptEdge'][0] = 99)],
  [/cut off from the root/, (entries) => (entries['slots/keptEdge'][0] = 5)],
  [/out of range for the tuples’ heads/, (entries) => (entries['tuples/heads'][0] = 99)],
  [/heads of tuple 0 do not match/, (entries) => (entries['tuples/frame'][0] = 1)],
  [/run.json › settings › method/, (entries) => (entries.run.settings.method = 'magic')],
  [/needs the noun hierarchy "Toy"/, (entries) => delete entries['hierarchy/about']],
  [/slot obj of obj needs a noun hierarchy/, (entries) => (entries.run.hierarchy = null)],
])('a file with sound checksums is still refused: %s', (message, change) => {
  expect(() => readRun(rewritten(change), 'm')).toThrow(message);
});

test.each([
  [/it is empty/, Buffer.alloc(0)],
  [/looks like a tuple file/, Buffer.from('3\tdrink\tsubj:obj\tgirl\ttea\n')],
  [/looks like a tuple file/, gzipSync('3\tdrink\tsubj:obj\tgirl\ttea\n')],
  [/looks like JSON/, Buffer.from('{"clusters": []}')],
  [/zip file, but not a model/, zipSync({ 'sheet.xml': Buffer.from('<sheet/>') })],
  [/never published/, Buffer.from('S0\tS1\t0.5\t12\n')],
])('a file of another kind is no model: %s', (message, bytes) => {
  expect(looksLikeModel(bytes)).toBe(false);
  expect(() => readRun(bytes, 'm')).toThrow(message);
});
