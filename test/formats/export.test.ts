import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { summariseClusters } from '../../core/analysis/clusters/summaries.ts';
import { exportRun } from '../../core/formats/export.ts';
import { awkwardRun, toyRun } from '../support/toy-run.ts';

const exported = (run, format, score = 'skew', top = 20) =>
  Buffer.from(exportRun(run, { format, score, top })).toString();
const table = (run, score) =>
  Papa.parse(exported(run, 'tsv', score), { delimiter: '\t', header: true, skipEmptyLines: true }).data;

test('JSON lists the clusters as the app does, under their own numbers', () => {
  const run = toyRun();
  const { clusters } = JSON.parse(exported(run, 'json'));
  expect(clusters.map(({ cluster, tokens }) => [cluster, tokens])).toEqual([
    [1, 96],
    [0, 32],
  ]);
  expect(clusters.map(({ label }) => label)).toEqual(summariseClusters(run).map(({ label }) => label));
  expect(clusters[0].verbs).toEqual([
    { verb: 'eat', probability: 0.75, membership: 1 },
    { verb: 'sip', probability: 0.25, membership: 3 / 7 },
  ]);
  expect(clusters[0].frames.map(({ frame }) => frame)).toEqual(['obj']);
});

test.each([
  ['diff', 7 / 8 - 1 / 2],
  ['div', 7 / 4],
  ['skew', (7 / 8) * Math.log2(7 / 8 / (0.45 + 0.0875))],
])('%s scores FOOD as worked out by hand, in JSON and in the table', (score, expected) => {
  const { preferences } = JSON.parse(exported(toyRun(), 'json', score)).clusters[0].frames[0].slots[0];
  expect(preferences.map(({ name }) => name)).toEqual(['apple', 'food']);
  expect(preferences[1]).toMatchObject({
    kind: 'concept',
    p: 7 / 8,
    q: 1 / 2,
    top: true,
    score: expect.closeTo(expected, 12),
  });
  const row = table(toyRun(), score).find(({ name }) => name === 'food');
  expect(row).toMatchObject({
    cluster: '1',
    frame: 'obj',
    slot: 'obj',
    gloss: 'what is "eaten" or/and cooked',
  });
  expect(Number(row[score])).toBeCloseTo(expected, 12);
});

test('a short list still has the top concept', () => {
  const [cluster] = JSON.parse(exported(toyRun(), 'json', 'diff', 1)).clusters;
  expect(cluster.verbs).toHaveLength(1);
  expect(cluster.frames[0].slots[0].preferences.map(({ name }) => name)).toEqual(['food']);
});

test('words stay text in the table, and negative scores stay numbers', () => {
  const run = awkwardRun();
  run.model.frames[1].slots[0].keptProb[0] = 0.01;
  const rows = table(run, 'diff');
  expect(rows.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['__proto__', "'=SUM(A1)", '50%_&#', 'a/b"c']),
  );
  expect(rows.filter(({ name }) => /^[=+@-]/.test(name))).toEqual([]);
  expect(Number(rows.find(({ name }) => name === 'drink').diff)).toBeLessThan(0);
});

test('the cluster file reads as text', () => {
  const text = exported(toyRun(), 'cluster', 'diff');
  expect(text).toMatch(/^Cluster 1: eat /m);
  expect(text).toMatch(/^ +0\.7500 +1\.0000 +eat$/m);
  expect(text).toMatch(/^ +Frame obj, p\(f\|c\) = 1\.0000$/m);
  expect(text).toMatch(/^ +0\.3750 +0\.8750 +0\.5000 +\* FOOD/m);
});
