// The libraries in fixtures/libraries are what users hold. Never make them again: add one for each release.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Library } from '../../core/engine/library/library.ts';
import { checkModel } from '../../core/model/check.ts';
import { TupleScorer } from '../../core/model/scorer.ts';
import { PLANTED } from '../analysis/readings/planted.ts';
import { GOAT } from '../corpus/farm.ts';
import { testEngine } from '../engine/support.ts';
import { entryAsEdited, LIBRARIES, unpackLibrary } from '../support/library-fixture.ts';
import { scratchFolder } from '../support/scratch.ts';

function expectProbabilities(home, { id, probabilities }, digits) {
  const { model } = new Library(home).open(id);
  expect(checkModel(model)).toEqual([]);
  const scorer = new TupleScorer(model);
  for (const { tuple, probability } of probabilities)
    expect(Math.log(scorer.probability(tuple).probability)).toBeCloseTo(Math.log(probability), digits);
}

describe.each(readdirSync(LIBRARIES))('the library of %s', (release) => {
  const expected = JSON.parse(readFileSync(join(LIBRARIES, release, 'expected.json'), 'utf8'));
  const runNamed = (start) => expected.runs.find(({ summary }) => summary.name.startsWith(start));

  function open() {
    const home = scratchFolder();
    unpackLibrary(release, home);
    return testEngine(home);
  }

  test('opens whole, with the probabilities that it gave when saved', async () => {
    const { api, home } = open();
    expect((await api.listRuns({})).map(({ id }) => id)).not.toContain(expected.binned);
    await api.restoreRuns({ runs: [expected.binned] });
    const listed = await api.listRuns({});
    for (const run of expected.runs) {
      expect(listed.find(({ id }) => id === run.id)).toMatchObject(run.summary);
      expect(await api.listNotes({ run: run.id })).toMatchObject(run.notes);
      expect(await api.listCorrections({ run: run.id })).toMatchObject(run.corrections);
      expect([await api.listSentences({ run: run.id, tuple: GOAT })]).toMatchObject([run.sentences]);
      expectProbabilities(home, run, 10);
    }
    expect(await api.listWordnets({})).toMatchObject(expected.wordnets);
    expect(await api.listTestSets({})).toMatchObject(expected.testSets);
    const classes = { measure: 'classes', set: expected.testSets[0].id };
    expect(await api.evaluate({ test: classes, runs: [runNamed('Küche').id] })).toHaveLength(1);
  });

  test('goes on with its queue and its checkpoint, to the models that they came to then', async () => {
    const { api, home, ended } = open();
    const jobs = await Promise.all(expected.queued.map(({ id }) => ended(id)));
    expect(jobs).toMatchObject([1001, 1].map((at) => ({ failure: null, progress: { firstIteration: at } })));
    for (const run of expected.queued) expectProbabilities(home, run, 3);

    const farm = expected.runs.find(({ summary }) => summary.name === 'Farm');
    const further = { kind: 'further', name: 'On', run: runNamed('Farm, iteration').id, iterations: 5 };
    const { id } = await ended(await api.train(further));
    expectProbabilities(home, { ...farm, id }, 3);
    expect(new Library(home).record(id).settings).toMatchObject(farm.summary.settings);
    expect(await api.listSentences({ run: id, tuple: GOAT })).toMatchObject(farm.sentences);
  });

  // Releases before 0.3.0 had neither of these.
  if (!expected.entry) return;
  const { verb, readings } = expected.entry;

  test('keeps its metadata, whether the corpus had it or its user added it', async () => {
    const { api } = open();
    const { run, keys } = expected.metadata;
    const listed = await api.listKeys({ run });
    for (const saved of keys) expect(listed.keys.find(({ key }) => key === saved.key)).toMatchObject(saved);
    const where = [{ key: 'year', values: ['1999'] }];
    expect(await api.listSentences({ run, verb: 'eat', where })).toMatchObject({ total: 3 });
  });

  test('keeps the edits of its entry, and so does the model that it exported', async () => {
    expect(await entryAsEdited(open().api, expected.entry.run, verb)).toEqual(readings);

    const { api, upload, ended } = testEngine();
    const model = readFileSync(join(LIBRARIES, release, 'edited.verbscope'));
    const { run } = await api.openUpload(await upload(model, 'edited.verbscope'));
    await ended(await api.attachCorpus({ run, files: [await upload(PLANTED, 'planted.conllu')] }));
    expect(await entryAsEdited(api, run, verb)).toEqual(readings);
  });
});
