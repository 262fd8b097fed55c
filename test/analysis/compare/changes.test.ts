import { describe, expect, test } from 'vitest';
import { changesBetween } from '../../../core/analysis/compare/changes.ts';
import { describeGrounds } from '../../../core/analysis/compare/verdicts.ts';
import { evenPrior } from '../../../core/model/even-prior.ts';
import { randomHalves, realOnes, runOn } from '../../support/corpus-runs.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { burstyDocuments, corpusLines, documentOf, hierarchy, kindsHierarchy, trained } from './support.ts';

const changesOf = async (a, b) => (await changesBetween(a, b)).changes;
const onDocuments = (documents, within = hierarchy, settings = {}) =>
  runOn(documents, within, { clusters: 4, iterations: 3, ...settings }, scratchFolder());
const between = async (first, second) => changesOf(await onDocuments(first), await onDocuments(second));

describe('two corpora', () => {
  test('of ten splits of bursty documents at most two have a finding, though tokens would give many', async () => {
    const documents = burstyDocuments(1, 40, {}, 0.4);
    const outcomes: any[] = [];
    for (let seed = 1; seed <= 10; seed++) outcomes.push(await between(...randomHalves(documents, seed)));
    expect(Math.min(...outcomes.map(({ grounds }) => grounds.searched))).toBeGreaterThan(100);
    expect(outcomes.filter((changes) => realOnes(changes).length > 0).length).toBeLessThanOrEqual(2);
    // 3.29 is p = .001.
    const byTokens = ({ a, b, tokens }) =>
      Math.abs(a.value - b.value) /
      Math.sqrt((a.value * (1 - a.value)) / tokens[0] + (b.value * (1 - b.value)) / tokens[1]);
    expect(
      outcomes.filter(({ verbs }) => verbs.some((change) => byTokens(change) > 3.29)).length,
    ).toBeGreaterThan(5);
  }, 60_000);

  test('a verb whose objects move from food to liquids ranks first, and is the only real one', async () => {
    const { verbs, grounds } = await between(
      burstyDocuments(1, 20),
      burstyDocuments(2, 20, { swallow: 'liquid' }),
    );
    expect(grounds).toMatchObject({ kind: 'documents', units: [20, 20], shared: null });
    expect(verbs[0]).toMatchObject({
      verb: 'swallow',
      slot: 'obj',
      real: true,
      tokens: [80, 80],
      documents: [20, 20],
    });
    expect([verbs[0].named.name, verbs[0].instead.name].sort()).toEqual(['food', 'liquid']);
    expect(verbs.filter(({ real }) => real)).toHaveLength(1);
  });

  test('a change that one document makes is not real, however many tokens it has', async () => {
    const burst = documentOf('burst', Array(300).fill(['person0', 'eat', 'tool0']));
    const changes = await between(burstyDocuments(1, 20), [...burstyDocuments(2, 20), burst]);
    const eat = changes.verbs.find(({ verb, slot }) => verb === 'eat' && slot === 'obj');
    expect(Math.abs(eat.difference)).toBeGreaterThan(0.6);
    expect(realOnes(changes)).toEqual([]);
  });

  test('a noun to which the runs give different senses makes no difference', async () => {
    const ambiguous = kindsHierarchy('Kinds', undefined, { food: ['stock'], liquid: ['stock'] });
    const documentsOf = (name) =>
      Array.from({ length: 12 }, (_, at) =>
        documentOf(name + at, Array(3).fill(['person0', 'sip', 'stock'])),
      );
    async function leaning(kind) {
      const side = await onDocuments(documentsOf(kind), ambiguous);
      const edgeProb = evenPrior(ambiguous).map((p, edge) =>
        ambiguous.conceptIds[ambiguous.edgeChild[edge]] === kind ? 50 * p : p,
      );
      const model = { ...side.run.model, prior: { hierarchy: ambiguous, edgeProb } };
      return {
        ...side,
        run: { ...side.run, model, data: null },
        documents: { ...side.documents, corpus: kind },
      };
    }
    const { grounds, verbs, concepts } = await changesOf(await leaning('food'), await leaning('liquid'));
    expect([grounds.kind, grounds.searched, verbs, concepts]).toEqual(['documents', 4, [], []]);
  });

  test('a part is held against the rest of its whole, whatever its documents are called', async () => {
    const [rest, part] = [burstyDocuments(1, 20), burstyDocuments(2, 15, { swallow: 'liquid' })];
    const renamed = part.map((text) => text.replace('newdoc id = ', 'newdoc id = copy'));
    const { grounds, verbs } = await between([...rest, ...part], renamed);
    expect(grounds).toMatchObject({ units: [20, 15], shared: { documents: 15, side: 1 } });
    expect(describeGrounds(grounds)).toContain('Documents in both corpora (15) count for B alone.');
    expect(verbs[0]).toMatchObject({ verb: 'swallow', real: true, tokens: [80, 60] });
  });

  test('with four documents, or with none, nothing is tested and the grounds say why', async () => {
    const few = await between(burstyDocuments(1, 20), burstyDocuments(2, 4, { swallow: 'liquid' }));
    const bare = (lines) => ({ run: trained(lines), documents: null, family: null, otherSeeds: [] });
    const none = await changesOf(bare(corpusLines(1)), bare(corpusLines(2, { swallow: 'liquid' })));
    expect(none.verbs[0]).toMatchObject({ verb: 'swallow', tokens: [60, 60], documents: [null, null] });
    for (const { verbs, concepts, grounds } of [few, none]) {
      expect([...verbs, ...concepts].filter(({ real, test: tested }) => real || tested)).toEqual([]);
      expect(describeGrounds(grounds)).toContain('nothing can be tested');
    }
  });
});

describe('one corpus', () => {
  function family(name, seeds, settings) {
    const [first, ...others] = seeds.map((seed) => trained(corpusLines(1), seed, settings));
    const run = { ...first, data: { name: 'lines', hash: 'same' } };
    return {
      run,
      documents: null,
      family: name,
      otherSeeds: others.map(
        ({ model }) =>
          () =>
            model,
      ),
    };
  }
  // Too few clusters and independent starts, so that the seeds really disagree.
  const UNSTEADY = { clusters: 3, start: 'random_items' };

  test('seeds of one setting are described, and nothing between them is real', async () => {
    const changes = await changesOf(
      family('x', [1, 2, 3, 4, 5], UNSTEADY),
      family('x', [2, 1, 3, 4, 5], UNSTEADY),
    );
    expect(changes.grounds).toMatchObject({ kind: 'seeds', searched: null });
    expect(changes.verbs[0].a.seeds).toEqual(changes.verbs[0].b.seeds);
    expect(realOnes(changes)).toEqual([]);
  });

  test('a setting that changes nothing has no effect, however its seeds fall', async () => {
    const changes = await changesOf(
      family('x', [1, 2, 3, 4, 5], UNSTEADY),
      family('y', [6, 7, 8, 9, 10], UNSTEADY),
    );
    expect(changes.grounds.searched).toBeGreaterThan(20);
    expect(realOnes(changes)).toEqual([]);
  });

  test('one cluster against eight has an effect, which five seeds a side show and four do not', async () => {
    const withSeeds = (seeds) =>
      changesOf(family('x', seeds, { clusters: 1 }), family('y', seeds, { clusters: 8 }));
    const [five, four] = [await withSeeds([1, 2, 3, 4, 5]), await withSeeds([1, 2, 3, 4])];
    const drive = five.verbs.find(({ verb, slot }) => verb === 'drive' && slot === 'obj');
    expect(drive).toMatchObject({ real: true, named: { name: 'vehicle' } });
    expect([four.grounds.searched, realOnes(four)]).toEqual([null, []]);
    expect(describeGrounds(four.grounds)).toContain('only with 5 seeds a side');
  });
});
