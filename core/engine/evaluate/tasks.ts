import { readTuples } from '../../corpus/read-tuples.ts';
import type { Card } from '../../evaluation/card.ts';
import {
  classesCard,
  heldOutCard,
  pseudoWordCard,
  ratingsCard,
  sensesCard,
  targetScores,
} from '../../evaluation/cards.ts';
import { classesMeasure } from '../../evaluation/classes.ts';
import { evaluateRuns, type Measure } from '../../evaluation/evaluated.ts';
import { readClasses, readRatings } from '../../evaluation/gold-tables.ts';
import { heldOutMeasure } from '../../evaluation/held-out.ts';
import { extractProperties } from '../../evaluation/noun-properties.ts';
import { readPseudoPairs } from '../../evaluation/pseudo-pairs.ts';
import { pseudoWordMeasure } from '../../evaluation/pseudo-word.ts';
import { ratingsMeasure } from '../../evaluation/ratings.ts';
import { type Senses, senses } from '../../evaluation/senses/disambiguate.ts';
import { extractionFor, readInstances, type Tagged, taggedOf } from '../../evaluation/senses/instances.ts';
import { DEFAULT_FOLDS } from '../../evaluation/senses/options.ts';
import { pinSense as trainPinned } from '../../evaluation/senses/pin-sense.ts';
import { labelFile } from '../../evaluation/senses/write-back.ts';
import { extractTest } from '../../evaluation/test-tuples.ts';
import type { Model } from '../../model/model.ts';
import type { Evaluation, Labelling, Pinning, Test } from '../api/evaluate.ts';
import { randomId } from '../library/ids.ts';
import { packRun } from '../library/library.ts';
import type { Stores } from '../library/stores.ts';
import { TestSets } from '../library/test-sets.ts';
import { shelveTrained } from '../troubles/unsaved-runs.ts';
import { addTestSet, holdOut } from './test-set-tasks.ts';

async function evaluate(
  { library }: Stores,
  { test, runs, home }: { test: Test; runs: string[]; home: string },
): Promise<Evaluation[]> {
  const sets = new TestSets(home);
  async function by<Scores, Result>(
    measure: Measure<Scores, Result>,
    cardOf: (result: Result) => Card,
    pointsOf?: (result: Result) => Evaluation['points'],
  ) {
    const results = await evaluateRuns(
      measure,
      runs.map((run) => () => library.open(run)),
    );
    return results.map((result, i) => ({ run: runs[i], card: cardOf(result), points: pointsOf?.(result) }));
  }

  if (test.measure === 'senses') {
    const read = taggedReader(sets, test.options.key);
    const measure: Measure<Senses, Senses> = {
      score: async (run) =>
        senses(
          run,
          await read(test.training, run.model),
          test.set ? await read(test.set, run.model) : DEFAULT_FOLDS,
          test.options,
        ),
      judge: (all) => all,
    };
    return by(measure, sensesCard);
  }
  const set = sets.open(test.set);
  const bytes = set.bytes();
  switch (test.measure) {
    case 'heldOut': {
      const rest = set.rest && sets.has(set.rest.id) ? sets.open(set.rest.id) : undefined;
      const restTuples = rest && readTuples(rest.bytes(), rest).tuples;
      const { tuples } =
        set.report?.unit === 'sentence'
          ? await extractTest([set], library.open(runs[0]).model, set.encoding)
          : readTuples(bytes, set);
      return by(heldOutMeasure(tuples, restTuples), heldOutCard);
    }
    case 'pseudoWord':
      return by(
        pseudoWordMeasure((frames) => readPseudoPairs(bytes, set, frames).pairs),
        pseudoWordCard,
      );
    case 'classes':
      return by(classesMeasure(readClasses(bytes, set).rows), classesCard);
    case 'ratings': {
      const corpus = test.corpus ? sets.open(test.corpus) : undefined;
      const extracted = corpus && (await extractProperties(corpusOf(corpus, library.open(runs[0]).model)));
      return by(
        ratingsMeasure(readRatings(bytes, set).rows, test.options, extracted?.properties),
        (result) => ratingsCard(result, corpus?.name),
        (result) => result.points,
      );
    }
  }
}

async function labelSenses({ library, uploads }: Stores, input: Labelling & { home: string }) {
  const { model } = library.open(input.run);
  const sets = new TestSets(input.home);
  const training = await taggedReader(sets, input.options.key)(input.training, model);
  const file = { name: input.file.name, path: uploads.path(input.file.id) };
  const { text, verbs, labelled } = await labelFile(model, training, { file }, input.options);
  return { bytes: new TextEncoder().encode(text), verbs, labelled };
}

async function pinSense({ library }: Stores, input: Pinning & { home: string; threads: number }) {
  const { targets, pinning, options, threads } = input;
  const earlier = library.open(input.run);
  const name = `${library.record(input.run).name}, ${targets.join(', ')} pinned`;
  const read = taggedReader(new TestSets(input.home), options.key);
  const sentences = {
    training: await read(input.training, earlier.model),
    test: await read(input.set, earlier.model),
  };
  const { run, result } = trainPinned(earlier, sentences, { ...options, targets, pinning }, { threads });
  const id = randomId();
  shelveTrained(library, packRun(id, run, name));
  return { run: id, scores: targetScores(result) };
}

function corpusOf(set: ReturnType<TestSets['open']>, model: Model) {
  return { files: [set], encoding: set.encoding, ...extractionFor(model) };
}

/** Reads a set once for all models whose tuples were made alike. */
function taggedReader(sets: TestSets, key: string) {
  const known = new Map<string, Tagged[]>();
  return async (set: string, model: Model): Promise<Tagged[]> => {
    const corpus = corpusOf(sets.open(set), model);
    const way = [set, corpus.hierarchy?.id, corpus.keepPassives, corpus.adverbs, model.verbs].join();
    const tagged = known.get(way) ?? taggedOf((await readInstances(corpus, key)).instances, corpus, key);
    known.set(way, tagged);
    return tagged;
  };
}

export const evaluateTasks = { addTestSet, holdOut, evaluate, labelSenses, pinSense };
