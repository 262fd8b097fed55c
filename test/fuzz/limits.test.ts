import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readArchive, writeArchive } from '../../core/base/archive.ts';
import { unpacked } from '../../core/base/gzip.ts';
import { MetadataTracker } from '../../core/corpus/conllu/metadata.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { buildHierarchy } from '../../core/hierarchy/build.ts';
import { conllu, extracted } from '../corpus/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { toyRun } from '../support/toy-run.ts';
import { runCapped } from './capped.ts';
import { OVERSIZED } from './oversized.ts';
import { tryRun } from './uses.ts';

test('the memory cap is real', () => {
  expect(runCapped(['-e', 'Buffer.alloc(0.5e9)']).status).toBe(0);
  expect(runCapped(['-e', 'Buffer.alloc(1.1e9)']).stderr).toMatch(/allocat/i);
});

test.for(OVERSIZED)('refused under the memory cap: $what', async ({ args, message, write }) => {
  const cwd = scratchFolder();
  await write(cwd);
  const { status, stderr } = runCapped(args, { cwd });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
});

test('gzip files that were joined open, and so does one that packs very well and says so', () => {
  const joined = Buffer.concat([gzipSync('a'.repeat(1e6)), gzipSync('b')]);
  expect(unpacked(joined, 5e8, 'file').length).toBe(1e6 + 1);
  expect(unpacked(gzipSync(Buffer.alloc(1.1e8)), 5e8, 'file').length).toBe(1.1e8);
});

test('an archive at the limits of entries and nesting opens', () => {
  const nested = JSON.parse('['.repeat(100) + ']'.repeat(100));
  const entries = Object.fromEntries(Array.from({ length: 999 }, (_, i) => [`e${i}`, i > 0 ? i : nested]));
  expect(readArchive(writeArchive(entries))).toEqual(entries);
});

test('a stored model opens and can be used, however deep its hierarchy is', () => {
  const concept = (id, children, ...words) => {
    return { id, name: id, gloss: '', children, words: words.map((word) => ({ word, rank: 1 })) };
  };
  const concepts = [
    concept('thing', ['food', 'drink']),
    concept('food', [], 'apple'),
    concept('drink', ['0']),
    ...Array.from({ length: 20_000 }, (_, i) => concept(`${i}`, [`${i + 1}`])),
    concept('20000', [], 'tea'),
  ];
  const { hierarchy } = buildHierarchy({ name: 'Deep', language: '', concepts });
  const run = readRun(writeModelFile(toyRun({ hierarchy })), 'deep');
  tryRun(run);
  expect(run.model.prior.hierarchy.conceptCount).toBe(20_004);
});

test.for(['xcomp', 'conj'])('a subject is handed down the longest chain of %s', async (relation) => {
  const chain = Array.from({ length: 1998 }, (_, i) => `go/VERB/${i + 2}/${relation}`);
  const sentence = conllu(['girl/NOUN/2/nsubj go/VERB/0/root', ...chain].join(' '));
  const expected =
    relation === 'conj' ? ['1999 go subj girl'] : ['1998 go subj:vbase girl go', 'go subj girl'];
  expect(await extracted(sentence)).toEqual(expected);
});

test('a document keeps its first 1,000 keys', () => {
  const tracker = new MetadataTracker('file');
  for (let i = 0; i < 1100; i++) tracker.next([`# meta::key${i} = ${i}`]);
  const metadata = tracker.next(['# meta::key0 = new']);
  expect(['key0', 'key999', 'key1000'].map((key) => metadata.get(key))).toEqual(['new', '999', '']);
});
