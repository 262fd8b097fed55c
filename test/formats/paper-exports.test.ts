import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { exportRun } from '../../core/formats/export.ts';
import { holdsNotes, readRun } from '../../core/formats/read-run.ts';
import { bareRun } from '../../core/run/run.ts';
import { runProgram, typeset } from '../support/outside-programs.ts';
import { toyRun } from '../support/toy-run.ts';
import { HOSTILE, namedRun } from './named-run.ts';

const [SCRIPT, FORMULA, SIGNS, PROTO] = HOSTILE;
const exported = (format, options = {}, run = namedRun()) =>
  Buffer.from(exportRun(run, { format, score: 'skew', ...options }));
const rowsOf = (tsv) => Papa.parse(String(tsv), { delimiter: '\t', header: true, skipEmptyLines: true }).data;

test.each(['model', 'params', 'cluster'])('names and notes travel in the format %s', (format) => {
  const bytes = exported(format);
  expect(readRun(bytes, 'file').notes).toEqual(namedRun().notes);
  expect(holdsNotes(bytes)).toBe(true);
  expect(holdsNotes(exported(format, {}, { ...toyRun({ verbs: ['note', 'notes'] }), notes: [] }))).toBe(
    false,
  );
});

test('JSON, the table and the text show names and notes as text', () => {
  expect(JSON.parse(exported('json')).clusters[0]).toMatchObject({
    cluster: 1,
    name: FORMULA,
    readings: [{ verb: SCRIPT, name: SIGNS, note: 'on a reading' }],
  });
  const rows = rowsOf(exported('tsv'));
  expect(rows.filter((row) => row.given_name).map((row) => [row.cluster, row.kind, row.given_name])).toEqual([
    ['1', 'cluster', `'${FORMULA}`],
    ['1', 'reading', SIGNS],
    ['0', 'cluster', PROTO],
  ]);
  expect(rows.flatMap(Object.values).filter((cell) => cell.startsWith('='))).toEqual([]);
  const text = String(exported('cluster'));
  expect(text).toContain(`  Name: ${FORMULA}\n  Note: ${FORMULA}\n  Note: ${SCRIPT}`);
  expect(text).toContain(`  Reading of ${SCRIPT}: ${SIGNS}\n    Note: on a reading`);
});

test('the minimum support decides which div is given', () => {
  const divOfFood = (minSupport) =>
    rowsOf(exported('tsv', { score: 'div', minSupport })).find(({ name }) => name === 'food').div;
  expect([divOfFood(0.8), divOfFood(0.9)]).toEqual(['1.75', '']);
});

test('the run’s LaTeX compiles, with its names and its scores', (context) => {
  const text = typeset(context, exported('latex', { score: 'diff' }));
  for (const word of HOSTILE) expect(text).toContain(word);
  expect(text).toMatch(/1 +obj +obj +FOOD +0\.875 +0\.500 +0\.375/);
});

test('Graphviz draws the words as they are, and apple under FOOD', (context) => {
  const { objects, edges } = JSON.parse(runProgram(context, 'dot', ['-Tjson'], { input: exported('dot') }));
  const drawn = objects.map((node) => node._ldraw_.flatMap(({ text }) => text ?? []));
  for (const word of [...HOSTILE, '&amp; "\\N"']) expect(drawn.flat().join(' ')).toContain(word);
  expect(edges.map(({ tail, head }) => [drawn[tail][0], drawn[head][0]])).toContainEqual(['FOOD', 'apple']);
});

test('a verb’s entry has its named readings in each format', (context) => {
  const entry = (format) => exported(format, { verb: SCRIPT });
  expect(JSON.parse(entry('json'))).toMatchObject({
    verb: SCRIPT,
    tokens: 72,
    readings: [{ name: SIGNS, share: 1 }],
  });
  expect(rowsOf(entry('tsv'))).toMatchObject([{ verb: SCRIPT, name: SIGNS, slot: 'obj', nouns: 'apple' }]);
  expect(String(entry('html'))).not.toContain('<script');
  expect(String(entry('html'))).toContain('<b>50%_&#38;#</b>');
  expect(typeset(context, entry('latex'))).toContain(`1. ${SIGNS}: ${SCRIPT}`);
  expect(() => entry('dot')).toThrow('html, latex, tsv, json');
  expect(() => exported('tsv', { verb: 'xyzzy' })).toThrow('no verb “xyzzy”');
});

test('the methods paragraph states what made the run, and lists just the works that it cites', () => {
  const run = toyRun();
  Object.assign(run.settings, { method: 'nps', seed: 7, minVerbCount: 3 });
  run.data.corrections = [{ kind: 'exclude', verb: 'eat', frame: 'obj', heads: ['tea'], after: 1 }];
  const [paragraph, , ...references] = String(exported('methods', { score: 'div', minSupport: 0.02 }, run))
    .trim()
    .split('\n\n');
  for (const fact of [
    '2 soft verb clusters',
    '128 tokens, 3 tuple types, 2 verbs and 2 frames (toy.tuples;',
    ': abc)',
    '“nps”, for 1 iteration from seed 7',
    'except --min-verb-count 3.',
    'After iteration 1, training went on with 1 correction: the tuple “eat obj tea” is excluded.',
    'below 0.02',
  ])
    expect(paragraph).toContain(fact);
  expect(references.map((reference) => reference.match(/\d{4}/)[0])).toEqual(['1998', '1978', '2010']);
  expect(String(exported('methods', {}, bareRun(run.model)))).toContain('does not say how it was trained');
});
