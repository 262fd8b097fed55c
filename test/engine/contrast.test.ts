import { expect, test } from 'vitest';
import { Census } from '../../core/analysis/contrast/census.ts';
import { contrasting } from '../../core/analysis/contrast/contrast.ts';
import { namingRows } from '../../core/analysis/contrast/rows.ts';
import { finish } from '../../core/base/steps.ts';
import { parseCondition } from '../../core/corpus/condition.ts';
import { countAll, keepCounts, restoreCounts } from '../../core/engine/contrast/kept-counts.ts';
import { censusOfRun, countsPath } from '../../core/engine/contrast/tasks.ts';
import { openStores } from '../../core/engine/library/stores.ts';
import { seededRandom } from '../../core/evaluation/statistics.ts';
import { essayId, essays } from '../analysis/contrast/essays.ts';
import { testEngine } from './support.ts';

const where = (...texts) => texts.map(parseCondition);

async function trained() {
  const engine = testEngine();
  const files = [await engine.upload(essays(), 'essays.conllu')];
  const { read } = await engine.ended(await engine.api.readCorpus({ name: 'essays', files }));
  await engine.ended(await engine.train(read.corpus.parts[0].data, { clusters: 3, iterations: 3 }));
  const [{ id: run }] = await engine.api.listRuns({});
  return { ...engine, run };
}

test('every count of a contrast and of a spread is the number of its lines', async () => {
  const { api, run } = await trained();
  async function linesOf({ cluster, ...feature }: any, conditions) {
    const ofCluster = cluster !== undefined && { clusters: [cluster], likeliest: true };
    return (await api.listSentences({ run, ...feature, ...ofCluster, where: conditions, limit: 1 })).total;
  }
  // These overlap, and a document has sentences on both sides.
  const { summary, items } = await api.getContrast({
    run,
    a: where('role=host', 'year<1990'),
    b: where('year>1950'),
    limit: 500,
  });
  expect(summary.overlap).toContain('left out of both');
  expect(summary.sharedUnits).toBe(0);
  expect(new Set(items.map(({ kind }) => kind))).toEqual(
    new Set(['verb', 'cluster', 'reading', 'preference']),
  );
  for (const row of items)
    for (const side of ['a', 'b'])
      expect(await linesOf(row.feature, summary.where[side]), row.name).toBe(row[side].count);

  const feature = { verb: 'eat' };
  const { points, width } = await api.getBreakdown({ run, feature, key: 'year', width: 20 });
  expect([width, points.map(({ label }) => label).slice(0, 2)]).toEqual([20, ['1900–1919', '1920–1939']]);
  for (const point of points) expect(await linesOf(feature, [point.where])).toBe(point.count);
  expect(points[0].low).toBeGreaterThan(points.at(-1).high);

  const paired = await api.getContrast({ run, a: where('role=guest'), b: [] });
  expect(paired.summary).toMatchObject({
    sharedUnits: 60,
    findings: 0,
    overlap: expect.stringContaining('A lies within B'),
  });

  const { keys } = await api.listKeys({ run });
  const { proposed } = keys.find(({ key }) => key === 'year');
  expect(proposed.a).toMatchObject([{ ranges: [{ from: '1900', to: '1938' }] }]);
  const changed = await api.getContrast({ run, ...proposed, kind: 'verb', findingsOnly: true });
  expect(changed.items.map(({ name, logRatio }) => [name, logRatio > 0])).toEqual([
    ['eat', true],
    ['drive', false],
  ]);

  const { groups, overall } = await api.getClusterRates({ run, key: 'genre' });
  // Each sentence has three words and one verb.
  for (const rates of [overall, ...groups.map((group) => group.rates)])
    expect(rates.reduce((sum, rate) => sum + rate)).toBeCloseTo(1e6 / 3);
});

test('random splits by document seldom find anything, and kept counts give the same contrast', async () => {
  const { run, home } = await trained();
  const stores = openStores(home);
  const census = censusOfRun(stores, run);
  const random = seededRandom(1);
  const split = () => {
    const values = Array.from({ length: 60 }, (_, at) => essayId(at)).filter(() => random() < 0.5);
    return { a: [{ key: 'document', values }], b: [], unit: 'document' };
  };
  const found = Array.from({ length: 40 }, () => finish(contrasting(census, split())).findings);
  expect(found.filter(Boolean).length).toBeLessThanOrEqual(4);

  countAll(census);
  keepCounts(countsPath(stores, run), census);
  const other = new Census(census.run, census.tokens);
  expect(restoreCounts(countsPath(stores, run), other)).toBe(true);
  expect(other.known().length).toBe(census.known().length);
  const question = split();
  const rowsOf = (its) => finish(namingRows(its.run, finish(contrasting(its, question)).differences));
  expect(rowsOf(other)).toEqual(rowsOf(census));
  const moved = { ...census.tokens, sectionOf: census.tokens.sectionOf.toReversed() };
  expect(restoreCounts(countsPath(stores, run), new Census(census.run, moved))).toBe(false);
});

test('added keys work as conditions, stay with further training, and can be taken away', async () => {
  const { api, run, upload, ended, events } = await trained();
  await api.addKeyFromIds({ run, key: 'level', by: 'document', part: '^[AB]' });
  await api.addSheet({ run, file: await upload('role,age\nhost,40\nguest,7\n', 'people.csv') });
  expect(events.at(-1)).toEqual({ type: 'metadata-changed', run });
  const { summary } = await api.getContrast({ run, a: where('level=A', 'age<18'), b: where('level=B') });
  expect([summary.sizes.a.documents, summary.sizes.b.documents]).toEqual([30, 30]);

  await ended(await api.train({ kind: 'further', run, name: 'Further', iterations: 1 }));
  await api.removeKey({ run, key: 'level' });
  const added = async (id) => (await api.listKeys({ run: id })).added.map(({ key }) => key);
  expect([await added((await api.listRuns({}))[0].id), await added(run)]).toEqual([
    ['level', 'age'],
    ['age'],
  ]);
  await expect(api.getContrast({ run, a: where('level=A', 'age<18'), b: where('level=B') })).rejects.toThrow(
    'no metadata "level"',
  );
});
