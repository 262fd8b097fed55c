import * as fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readArchive, writeArchive } from '../../core/base/archive.ts';
import { parseJson } from '../../core/base/json.ts';
import { cellSplitter } from '../../core/base/text-cells.ts';
import { forEachLine } from '../../core/base/text-lines.ts';
import { sentenceFault } from '../../core/corpus/conllu/faults.ts';
import { convertLabels } from '../../core/corpus/conllu/schemes/convert.ts';
import { linkTokens } from '../../core/corpus/conllu/sentence.ts';
import { parseToken } from '../../core/corpus/conllu/token-line.ts';
import { writeLscBinary } from '../../core/formats/lsc/binary.ts';
import { lscRun } from '../../core/formats/lsc/lsc-run.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { stateName, stateParts } from '../../core/formats/params/states.ts';
import { writeParams } from '../../core/formats/params/write-params.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { bareRun } from '../../core/run/run.ts';
import { randomWorld } from '../support/random-world.ts';

const holds = (...property) => fc.assert((fc.property as any)(...property), { seed: 1 });
const textOf = (signs, minLength = 0) => fc.string({ unit: fc.constantFrom(...signs), minLength });

test('any entries survive an archive, stored or compressed', async () => {
  const value = fc.oneof(
    fc.jsonValue().map((json) => JSON.parse(JSON.stringify(json))),
    fc.float64Array(),
    fc.float32Array(),
    fc.int32Array(),
    fc.uint8Array(),
  );
  await holds(fc.dictionary(textOf('aé/. ', 1), value), (entries) => {
    const bytes = writeArchive(entries);
    expect(readArchive(bytes)).toEqual(entries);
    expect(readArchive(zipSync(unzipSync(bytes)))).toEqual(entries);
  });
});

test('only JSON’s own brackets count as nesting', async () => {
  await holds(fc.array(textOf('[]{}"\\,a')), fc.integer({ min: 98, max: 101 }), (words, depth) => {
    const text = JSON.stringify([...words, 0]).replace(/0]$/, '['.repeat(depth) + ']'.repeat(depth + 1));
    if (depth < 100) expect(parseJson(text, 'j')).toEqual(JSON.parse(text));
    else expect(() => parseJson(text, 'j')).toThrow('100 levels');
  });
});

test('any model survives its own file and its parameters', async () => {
  await holds(fc.nat(), fc.integer({ min: 1, max: 4 }), (seed, clusterCount) => {
    const { model, tuples } = randomWorld(seed, { clusterCount, frames: ['subj:ap', 'subj:obj'] });
    const run = { ...bareRun(model), tuples };
    expect(readRun(writeModelFile(run), 'm')).toEqual(run);
    expect(readRun(writeParams(run), 'm').model).toEqual(model);
  });
});

test('any LSC model is written back byte for byte', async () => {
  const words = fc.uniqueArray(textOf('aé_ "', 1), { minLength: 1 });
  await holds(fc.array(words, { minLength: 2, maxLength: 4 }), (lists) => {
    const features = lists.map((list) => ({
      words: list,
      wordProb: Float32Array.from({ length: 2 * list.length }, (_, i) => 1 / (i + 1)),
    }));
    const run = lscRun(Float64Array.of(0.25, 0.75), features);
    const bytes = writeLscBinary(run);
    expect(readRun(bytes, 'm')).toEqual(run);
    expect(writeLscBinary(readRun(bytes, 'm'))).toEqual(bytes);
  });
});

test('a state’s name keeps any parts, and stays in its column', async () => {
  await holds(fc.array(textOf('%/\t\r\n"#2Fé')), (parts) => {
    expect(stateParts(stateName('kind', ...parts))).toEqual(['kind', ...parts]);
    expect(stateName('kind', ...parts)).not.toMatch(/[\t\r\n]/);
  });
});

test('cells that a spreadsheet quoted come back as they were', async () => {
  const cells = fc.array(
    textOf('a",; ').map((text) => `a${text}z`),
    { minLength: 1 },
  );
  await holds(cells, fc.constantFrom('\t', ',', ';', ' '), (row, separator) => {
    const line = row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator);
    expect(cellSplitter(separator)(line)).toEqual(row);
  });
});

test('lines are the same under any line ends', async () => {
  await holds(fc.array(textOf('a \t')), fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'), (lines, end) => {
    const read = [];
    forEachLine(lines.map((line) => line + end).join(''), 'f', (text) => read.push(text));
    expect(read).toEqual(lines);
  });
});

test('a dependency tree stays a tree when its labels are converted', async () => {
  const relation = fc.constantFrom(
    'prep',
    'pobj',
    'pobj',
    'pcomp',
    'agent',
    'dative',
    'case',
    'mark',
    'conj',
    'ccomp',
    'dobj',
    'nsubj',
    'nk',
    'cd',
    'cj',
    'oc',
    're',
    'sb',
  );
  const words = fc.array(fc.tuple(fc.nat(), relation, fc.constantFrom('ADP', 'NOUN', 'VERB')), {
    minLength: 2,
    size: 'medium',
  });
  await holds(words, (sentence) => {
    const tokens = sentence.map(([parent, label, tag], i) =>
      parseToken([i + 1, 'w', 'w', tag, '_', '_', parent % (i + 1), label, '_', '_'].join('\t')),
    );
    linkTokens(tokens);
    convertLabels(tokens);
    expect(sentenceFault(tokens)).toBeUndefined();
  });
});
