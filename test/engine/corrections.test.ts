import { expect, test } from 'vitest';
import { alignClusters } from '../../core/analysis/compare/align.ts';
import { tupleAt } from '../../core/corpus/tuples.ts';
import { Library } from '../../core/engine/library/library.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { checkModel } from '../../core/model/check.ts';
import { correctRun } from '../../core/run/correct.ts';
import { tabbed } from '../support/command-line.ts';
import { toyRun } from '../support/toy-run.ts';
import { resumeRun } from '../support/training.ts';
import { testEngine } from './support.ts';

/** Each of these nouns is a bird, and also a kind of person. */
const AMBIGUOUS = ['goose', 'chicken', 'hawk', 'dove', 'cuckoo'];
const DATA = tabbed([
  ...AMBIGUOUS.flatMap((noun) => [`20 mock obj ${noun}`, `15 scold obj ${noun}`]),
  ...['car', 'truck', 'bus', 'van'].flatMap((noun) => [`30 park pp-by ${noun}`, `20 wait pp-by ${noun}`]),
  '1 wait pp-by tractor',
  '1 xyzzy obj car',
]);

async function trained() {
  const engine = testEngine();
  const { id: run } = await engine.ended(
    await engine.train((await engine.read(DATA)).id, { iterations: 15 }),
  );
  const clusterOf = async (id, verb) =>
    (await engine.api.listClusters({ run: id })).find(({ verbs }) => verbs.includes(verb));
  async function retrain(id) {
    const { pending } = await engine.api.listCorrections({ run: id });
    return engine.ended(
      await engine.api.train({
        kind: 'further',
        run: id,
        name: 'Corrected',
        iterations: 10,
        corrections: pending,
      }),
    );
  }
  return { ...engine, run, clusterOf, retrain, library: new Library(engine.home) };
}

test('corrected senses change the retrained cluster’s label, and can be corrected again', async () => {
  const { api, run, clusterOf, retrain, library } = await trained();
  async function fix(id, pattern) {
    for (const noun of AMBIGUOUS) {
      const { senses } = await api.listSenseChoices({ run: id, noun });
      const { concept, label } = senses.find(({ gloss }) => pattern.test(gloss));
      await api.addCorrection({ run: id, correction: { kind: 'sense', noun, concept, label } });
    }
    return (await retrain(id)).id;
  }
  const before = await clusterOf(run, 'mock');
  const people = await fix(run, /person|man who|someone|an advocate/);
  const birds = await fix(people, /bird|fowl|pigeon/);
  const [asPeople, asBirds] = [await clusterOf(people, 'mock'), await clusterOf(birds, 'mock')];
  expect([before.label, asPeople.label, asBirds.label]).toEqual(['mock BIRD', 'mock HUMAN', 'mock BIRD']);
  expect([asPeople.cluster, asBirds.cluster]).toEqual([before.cluster, before.cluster]);
  expect(alignClusters(library.open(run), library.open(birds)).level).toBe('concepts');
  expect(checkModel(library.open(birds).model)).toEqual([]);
});

test('corrections gather, can be taken back, and are recorded by the new run', async () => {
  const { api, run, clusterOf, retrain, library } = await trained();
  const { cluster } = await clusterOf(run, 'mock');
  const misparsed = { verb: 'xyzzy', frame: 'obj', heads: ['car'] };
  const pin = { kind: 'pin', verb: 'wait', frame: 'pp-by', heads: ['tractor'], cluster };
  const regretted = { kind: 'exclude', verb: 'mock', frame: 'obj', heads: ['hawk'] };
  for (const correction of [
    { kind: 'pin', ...misparsed, cluster },
    { kind: 'exclude', ...misparsed },
    pin,
    regretted,
  ])
    await api.addCorrection({ run, correction });
  await api.removeCorrection({ run, correction: regretted });
  await api.writeNotes({ run, texts: [{ cluster, verb: null, field: 'name', text: 'teasing' }] });

  const job = await retrain(run);
  expect(job).toMatchObject({ kind: 'training', state: 'done', progress: { lastIteration: 25 } });
  expect(await api.listCorrections({ run })).toEqual({ pending: [], applied: [] });
  expect((await api.listCorrections({ run: job.id })).applied).toEqual([
    { ...pin, after: 15 },
    { kind: 'exclude', ...misparsed, after: 15 },
  ]);
  expect(await api.listNotes({ run: job.id })).toMatchObject([{ cluster, name: 'teasing' }]);
  const { tuples, model } = library.open(job.id);
  expect(
    Array.from(tuples.count, (_, row) => tupleAt(tuples, row)).filter((tuple) => 'pin' in tuple),
  ).toEqual([{ count: 1, verb: 'wait', frame: 'pp-by', heads: ['tractor'], pin: cluster }]);
  expect(model.verbs).toEqual(['mock', 'park', 'scold', 'wait']);
  expect(model.tokenCount).toBe(library.open(run).model.tokenCount - 1);
});

test('a corrected run resumes exactly from its file, and keeps its record', async () => {
  const { api, run, library } = await trained();
  const [, { concept, label }] = (await api.listSenseChoices({ run, noun: 'Goose' })).senses;
  const start = correctRun(library.open(run), [
    { kind: 'sense', noun: 'goose', concept, label },
    { kind: 'exclude', verb: 'xyzzy', frame: 'obj', heads: ['car'] },
  ]);
  const further = (from, iterations) => writeModelFile(resumeRun(from, iterations, { threads: 1 }));
  const resumed = further(readRun(further(start, 3), 'half'), 3);
  expect(Buffer.compare(resumed, further(start, 6))).toBe(0);
  expect(readRun(resumed, 'whole').data.corrections).toHaveLength(2);
});

test('corrections that cannot be made are refused by name', () => {
  const run = toyRun();
  const all = Array.from(run.tuples.count, (_, row) => ({ kind: 'exclude', ...tupleAt(run.tuples, row) }));
  expect(() => correctRun(run, all)).toThrow('exclude every tuple');
  expect(() => correctRun(run, [{ kind: 'sense', noun: 'tea', concept: 'food', label: '' }])).toThrow(
    '“tea” has no sense food',
  );
  expect(() => correctRun({ ...run, tuples: null }, [])).toThrow('holds no tuples');
});
