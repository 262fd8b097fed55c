import type { ImportReport } from '../base/text-report.ts';
import type { CorpusFile } from '../corpus/conllu/files.ts';
import { extractCorpus } from '../corpus/extract/extract.ts';
import type { ReadOptions } from '../corpus/read-tuples.ts';
import type { Tuples } from '../corpus/tuples.ts';
import type { Run } from '../run/run.ts';
import type { Card } from './card.ts';
import { classesCard, heldOutCard, pseudoWordCard, ratingsCard } from './cards.ts';
import { classesMeasure } from './classes.ts';
import { readClasses, readRatings } from './gold-tables.ts';
import { heldOutMeasure } from './held-out.ts';
import { evaluateRuns, type Judged, type Measure } from './measure.ts';
import { extractProperties } from './noun-properties.ts';
import { readPseudoPairs } from './pseudo-pairs.ts';
import { pseudoWordMeasure } from './pseudo-word.ts';
import { ratingsMeasure, type RatingsOptions } from './ratings.ts';
import { readingsCard } from './readings-card.ts';
import { readingsMeasure } from './readings.ts';
import { extractionFor, readTagged } from './senses/instances.ts';

type TableFile = ReadOptions & { bytes: () => Uint8Array };

interface Corpus {
  files: CorpusFile[];
  encoding?: string;
}

export interface Finding<Result> extends Judged<Result> {
  card: Card;
  /** Of `shared`. */
  sharedCard: Card | null;
}

export function withCards<Result>(
  all: Judged<Result>[],
  cardOf: (result: Result) => Card,
): Finding<Result>[] {
  return all.map((each) => ({
    ...each,
    card: cardOf(each.result),
    sharedCard: each.shared && cardOf(each.shared),
  }));
}

/** Each test from its files to a result and a card for each run. A corpus is read as the first run's was. */
export function testsOf(runs: (() => Run)[], onReport: (report: ImportReport) => void = () => {}) {
  function by<Scores, Result>(measure: Measure<Scores, Result>, cardOf: (result: Result) => Card) {
    return withCards(evaluateRuns(measure, runs), cardOf);
  }

  function reported<Read extends { report: ImportReport } | { reports: ImportReport[] }>(read: Read): Read {
    for (const report of 'report' in read ? [read.report] : read.reports) onReport(report);
    return read;
  }

  async function extracted({ files, encoding }: Corpus): Promise<Tuples> {
    return reported(await extractCorpus(files, { encoding, ...extractionFor(runs[0]().model) })).parts[0]
      .tuples;
  }

  return {
    /** `rest` is the training part of the split that the test comes from, if it is known. */
    heldOut: async (test: Tuples | Corpus, rest?: Tuples) =>
      by(heldOutMeasure('files' in test ? await extracted(test) : test, rest), heldOutCard),

    pseudoWord(file: TableFile, withLsc = false) {
      const bytes = file.bytes();
      const pairsFor = (frames: string[]) => reported(readPseudoPairs(bytes, file, frames)).pairs;
      return by(pseudoWordMeasure(pairsFor, withLsc), pseudoWordCard);
    },

    async ratings(file: TableFile, options: RatingsOptions, corpus?: Corpus & { name: string }) {
      const { rows } = reported(readRatings(file.bytes(), file));
      const read =
        corpus && reported(await extractProperties({ ...corpus, ...extractionFor(runs[0]().model) }));
      return by(ratingsMeasure(rows, options, read?.properties), (result) =>
        ratingsCard(result, corpus?.name),
      );
    },

    async readings({ files, encoding }: Corpus, key: string) {
      const { tagged } = reported(
        await readTagged({ files, encoding, ...extractionFor(runs[0]().model) }, key),
      );
      const tokens = tagged.flatMap(({ sense, tuples }) =>
        tuples.slice(0, 1).map((tuple) => ({ sense, tuple })),
      );
      return by(readingsMeasure(tokens), readingsCard);
    },

    classes: (file: TableFile) =>
      by(classesMeasure(reported(readClasses(file.bytes(), file)).rows), classesCard),
  };
}
