import { readTuples } from '../../corpus/read-tuples.ts';
import { sensesCard } from '../../evaluation/cards.ts';
import { testsOf, withCards } from '../../evaluation/evaluate.ts';
import { judgeScores, onEveryItem } from '../../evaluation/measure.ts';
import { creditedSenses, type Senses } from '../../evaluation/senses/disambiguate.ts';
import { extractionFor, readTagged, type Tagged } from '../../evaluation/senses/instances.ts';
import { DEFAULT_FOLDS } from '../../evaluation/senses/options.ts';
import { labelFile } from '../../evaluation/senses/write-back.ts';
import type { Run } from '../../run/run.ts';
import type { Evaluation, Labelling, Test } from '../api/evaluate.ts';
import type { Stores } from '../library/stores.ts';
import { addTestSet, holdOut } from './test-set-tasks.ts';

async function evaluate(
  stores: Stores,
  { test, runs }: { test: Test; runs: string[] },
): Promise<Evaluation[]> {
  const openers = runs.map((run) => () => stores.library.open(run));
  const findings = await findingsOf(stores, test, openers);
  return findings.map(({ card, sharedCard, against, points }, at) => ({
    run: runs[at],
    card,
    sharedCard,
    against,
    points,
  }));
}

async function findingsOf(
  stores: Stores,
  test: Test,
  runs: (() => Run)[],
): Promise<Omit<Evaluation, 'run'>[]> {
  if (test.measure === 'senses') {
    const read = taggedReader(stores, test.options.key);
    const scores = [];
    for (const open of runs) {
      const run = open();
      const training = await read(test.training, run);
      const tested = test.set ? await read(test.set, run) : DEFAULT_FOLDS;
      scores.push(creditedSenses(run, training, tested, { ...test.options, lsc: test.lsc }));
    }
    return withCards(judgeScores(onEveryItem<Senses>(), scores), sensesCard);
  }
  const { testSets } = stores;
  const set = testSets.open(test.set);
  const tests = testsOf(runs);
  if (test.measure === 'ratings') {
    const corpus = test.corpus ? corpusOf(stores, test.corpus) : undefined;
    const findings = await tests.ratings(set, test.options, corpus);
    return findings.map((finding) => ({ ...finding, points: finding.result.points }));
  }
  if (test.measure === 'pseudoWord') return tests.pseudoWord(set, test.lsc);
  if (test.measure === 'classes') return tests.classes(set);
  const rest = set.rest && testSets.shelf.has(set.rest.id) ? testSets.open(set.rest.id) : undefined;
  return tests.heldOut(
    set.report?.unit === 'sentence' ? corpusOf(stores, test.set) : readTuples(set.bytes(), set).tuples,
    rest && readTuples(rest.bytes(), rest).tuples,
  );
}

async function labelSenses(stores: Stores, input: Labelling) {
  const run = stores.library.open(input.run);
  const training = await taggedReader(stores, input.options.key)(input.training, run);
  const file = { name: input.file.name, path: stores.uploads.path(input.file.id) };
  const { text, verbs, labelled } = await labelFile(run.model, training, { file }, input.options);
  return { bytes: new TextEncoder().encode(text), verbs, labelled };
}

function corpusOf({ testSets }: Stores, id: string) {
  const set = testSets.open(id);
  return { name: set.name, files: [set], encoding: set.encoding };
}

/** Reads a set once for all models whose tuples were made alike. */
export function taggedReader(stores: Stores, key: string) {
  const known = new Map<string, Tagged[]>();
  return async (set: string, { model }: Run): Promise<Tagged[]> => {
    const corpus = { ...corpusOf(stores, set), ...extractionFor(model) };
    const way = [set, corpus.hierarchy?.id, corpus.keepPassives, corpus.adverbs, model.verbs].join();
    const tagged = known.get(way) ?? (await readTagged(corpus, key)).tagged;
    known.set(way, tagged);
    return tagged;
  };
}

export const evaluateTasks = { addTestSet, holdOut, evaluate, labelSenses };
