import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exportRun } from '../../core/formats/export.ts';
import { lscRun } from '../../core/formats/lsc/lsc-run.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { looksLikeModel, readRun } from '../../core/formats/read-run.ts';
import { TupleScorer } from '../../core/model/scorer.ts';
import { outsideData } from '../support/needs.ts';
import { toyRun, tuple } from '../support/toy-run.ts';

const asLsc = (run) => Buffer.from(exportRun(run, { format: 'lsc', score: 'skew' }));
const probability = ({ model }, verb, noun) =>
  new TupleScorer(model).probability(tuple(1, verb, 'arg1', noun)).probability;

/** Two clusters, with the verbs out of alphabetical order. */
function binary(nouns = 'tea\0bread\0', encoding = 'utf8') {
  return Buffer.concat([
    Buffer.from(Int32Array.of(2, 2, 2, 0).buffer),
    Buffer.from('sip\0eat\0'),
    Buffer.from(Int32Array.of(2, 0).buffer),
    Buffer.from(nouns, encoding),
    Buffer.from(Float32Array.of(0.25, 0.75, 1, 0, 0.75, 0.25, 0.5, 0.5, 0.125, 0.875).buffer),
  ]);
}

describe('the binary model', () => {
  test('gives the probabilities worked out by hand', () => {
    const run = readRun(binary(), 'm');
    expect(probability(run, 'sip', 'tea')).toBe(0.25 * 1 * 0.75 + 0.75 * 0.5 * 0.125);
    expect(probability(run, 'eat', 'bread')).toBe(0.75 * 0.5 * 0.875);
  });

  test('finds a word with a space, and still writes it back unchanged, through any of our formats', () => {
    const bytes = binary('iced tea\0cafe\u0301\0');
    const run = readRun(bytes, 'm');
    expect(probability(run, 'eat', 'iced_tea')).toBe(0.75 * 0.5 * 0.125);
    expect(probability(run, 'eat', 'café')).toBe(0.75 * 0.5 * 0.875);
    for (const stored of [writeModelFile(run), exportRun(run, { format: 'params', score: 'skew' })]) {
      expect(asLsc(readRun(stored, 'm'))).toEqual(bytes);
    }
  });

  test('in Latin-1 needs its encoding named', () => {
    const bytes = binary('Tee\0Käse\0', 'latin1');
    expect(() => readRun(bytes, 'm')).toThrow(/--encoding latin1/);
    expect(readRun(bytes, 'm', 'latin1').model.frames[0].slots[0].words).toEqual(['Tee', 'Käse']);
  });

  test('is refused when cut anywhere, or too long', () => {
    const bytes = binary();
    for (let length = 16; length < bytes.length; length++) {
      expect(() => readRun(bytes.subarray(0, length), 'm')).toThrow(/truncated/);
    }
    expect(() => readRun(Buffer.concat([bytes, Buffer.alloc(4)]), 'm')).toThrow(/4 bytes follow the end/);
  });

  test('cannot hold several frames', () => {
    expect(() => asLsc(toyRun())).toThrow(/this model has 2 frames/);
  });
});

describe('lsc-print’s text', () => {
  const printout = [
    '\nNumber of Clusters 2\nNumber of Features 2\n',
    '-----\nCluster 1\t0.75\nFeature 0\n\teat\t0.5\nFeature 1\n\tbread\t0.875\n',
    '-----\nCluster 0\t0.25\nFeature 0\n\tsip\t1\nFeature 1\n\ticed tea\t7.5e-01\n\n',
  ].join('');

  test('keeps the cluster numbers, and is marked as truncated', () => {
    const run = readRun(Buffer.from(printout), 'm');
    expect([...run.model.clusterProb]).toEqual([0.25, 0.75]);
    expect(probability(run, 'sip', 'iced_tea')).toBe(0.25 * 0.75);
    expect(probability(run, 'sip', 'bread')).toBe(0);
    expect(run.warnings.join()).toMatch(/truncated/);
  });

  test.each([
    ['CRLF', Buffer.from(printout.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(printout.replaceAll('\n', '\r'))],
    ['UTF-16', Buffer.from(`\ufeff${printout}`, 'utf16le')],
    ['spaces for tabs', Buffer.from(printout.replaceAll('\t', '    '))],
    ['no empty lines', Buffer.from(`${printout.trim()}\n`)],
  ])('reads the same with %s', (_, bytes) => {
    expect(looksLikeModel(bytes)).toBe(true);
    expect(readRun(bytes, 'm')).toEqual(readRun(Buffer.from(printout), 'm'));
  });

  test('is refused when cut anywhere, or with a stray line', () => {
    for (let length = 22; length < printout.length - 1; length++) {
      expect(() => readRun(Buffer.from(printout.slice(0, length)), 'm')).toThrow(/truncated/);
    }
    expect(() => readRun(Buffer.from(printout.replace('\t0.5', '')), 'm')).toThrow(/Line 7 does not fit/);
  });

  test('agrees with the binary model that the original printed it from', (context) => {
    const [printed, whole] = ['lsc/m-20-50.txt', 'lsc/m-20-50'].map(
      (name) => readRun(readFileSync(outsideData(context, name)), name).model,
    );
    const pairs = printed.verbs.flatMap((verb, v) =>
      Array.from({ length: 20 }, (_, c) => [
        printed.verbProb[v * 20 + c],
        whole.verbProb[whole.verbs.indexOf(verb) * 20 + c],
      ]),
    );
    const listed = pairs.filter(([p]) => p > 0);
    expect(listed).toHaveLength(200);
    for (const [p, exact] of listed) expect(p / exact).toBeCloseTo(1, 4);
  });
});

test('a spelling that was stored without its feature holds for all', () => {
  const feature = { words: ['a_b'], wordProb: Float32Array.of(1) };
  const run = { ...lscRun(Float64Array.of(1), [feature, feature]), lscSpellings: [['a_b', 'a b']] };
  expect(String(asLsc(readRun(writeModelFile(run), 'm'))).match(/a b/g)).toHaveLength(2);
});
