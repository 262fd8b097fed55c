import { describe, expect, test } from 'vitest';
import { exportRun } from '../../core/formats/export.ts';
import { looksLikeModel, readRun } from '../../core/formats/read-run.ts';
import { awkwardRun, toyRun } from '../support/toy-run.ts';

const exported = (run, format) => Buffer.from(exportRun(run, { format, score: 'diff' })).toString();
const read = (text, encoding = 'utf8') => readRun(Buffer.from(text, encoding), 'm');
const rowsOf = (run) =>
  exported(run, 'params')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));

test('transitions carry the probabilities and the counts that they imply', () => {
  const lines = rowsOf(toyRun()).map((row) => row.join(' '));
  expect(lines).toEqual(
    expect.arrayContaining([
      'start cluster/1 0.75 96',
      'verbs/1 verb/eat 0.75 72',
      'frames/0 frame/adv:prt 0.5 16',
      'words/0/adv:prt/0 word/slowly 0.75 12',
      'slot/1/obj/0 walk/1/obj/0/thing/thing 1 96',
      'walk/1/obj/0/thing/thing walk/1/obj/0/food/food 0.875 84',
      'walk/1/obj/0/food/food word/apple 0.75 63',
      'walk/1/obj/0/food/food backoff/food/food 0.25 21',
      'concept/drink/drink word/tea 0.5 28',
    ]),
  );
});

test('every line has four columns, and what leaves each state sums to 1', () => {
  const totals = new Map();
  for (const row of rowsOf(awkwardRun())) {
    expect(row).toHaveLength(4);
    expect(row.join()).toMatch(/^[a-z][^"#]*$/);
    totals.set(row[0], (totals.get(row[0]) ?? 0) + Number(row[2]));
  }
  for (const total of totals.values()) expect(total).toBeCloseTo(1, 12);
});

describe.each(['params', 'cluster'])('a %s file', (format) => {
  const text = exported(awkwardRun(), format);

  test('gives the model back exactly, with its own hierarchy', () => {
    const run = awkwardRun();
    run.model.verbProb.set([1 / 3, 1e-40, 2 / 3, 1]);
    run.model.clusterProb.set([1 / 7, 6 / 7]);
    const bytes = exportRun(run, { format, score: 'div' });
    expect(looksLikeModel(bytes)).toBe(true);
    expect(readRun(bytes, 'm')).toEqual({ ...run, tuples: null, resumeState: null });
  });

  test('reads the same with CRLF, a byte-order mark, or UTF-16', () => {
    expect(read(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual(read(text));
    expect(read(`\ufeff${text}`, 'utf16le')).toEqual(read(text));
  });

  test('is refused when cut, altered or newer', () => {
    for (let length = 40; length < text.length - 1; length += 11) {
      expect(() => read(text.slice(0, length))).toThrow(/truncated/);
    }
    expect(() => read(text.replace('cluster/0\t0.25', 'cluster/0\t0.35'))).toThrow(/altered/);
    expect(() => read(text.replace('verbscope-params/1', 'verbscope-params/3'))).toThrow(/newer Verbscope/);
  });
});

test('notes in the readable part of a cluster file do no harm', () => {
  const text = exported(toyRun(), 'cluster');
  expect(read(text.replace('Cluster 0:', 'Drinking?\nCluster 0:'))).toEqual(read(text));
});
