import { availableParallelism } from 'node:os';
import { detached } from '../../base/text-lines.ts';
import { describeRemarks, type ImportReport, mergeReports } from '../../base/text-report.ts';
import { UserError } from '../../base/user-error.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { languageOf } from '../../hierarchy/look-up.ts';
import type { Batch } from '../conllu/batches.ts';
import type { CorpusFile } from '../conllu/files.ts';
import { metadataKey } from '../conllu/metadata.ts';
import { readBatches, type CorpusOptions } from '../conllu/read.ts';
import { notInCorpus, SentenceFilter, type Condition } from '../subcorpus.ts';
import { MAX_SUBCORPORA, surveyCorpus, type Surveyor } from '../survey.ts';
import type { BatchResult, BatchSettings } from './batch.ts';
import type { Context } from './context.ts';
import { Crew } from './crew.ts';
import { guessLanguage, languageWithCode } from './languages/choose.ts';
import { nounsOf } from './nouns.ts';
import { type ClauseOptions, withDefaults } from './options.ts';
import { PartBuilder, type Part } from './part.ts';
import type { Recaster } from './recast.ts';

export interface ExtractOptions extends CorpusOptions, ClauseOptions {
  /** Tells which nouns of several words to keep whole, and which compounds to shorten. */
  hierarchy?: Hierarchy;
  /** Such as "de". By default it is told from each file's words. */
  language?: string;
  /** Only sentences that meet all of these are used. */
  where?: Condition[];
  /** "file" or a metadata key: each of its values gives a part. */
  splitBy?: string | null;
  /** Where to write the evidence of a part. Without it, none is written. */
  evidencePath?: (part: string) => string;
  /** Learns of every sentence, whatever `where` says. */
  surveyor?: Surveyor;
  /** Gives clauses the form that they have in a run of an earlier version. */
  recaster?: Recaster;
  /** The result does not depend on it. */
  threads?: number;
}

export interface Extraction {
  /** Sorted by name. Parts without a tuple are left out. */
  parts: Part[];
  /** One for each file. */
  reports: ImportReport[];
  /** The codes of the files' languages, where they could be told. */
  languages: string[];
  /** Sentences that `where` left out. */
  filteredOut: number;
}

/** One thread reads the files and adds up the results. It cannot keep more than these busy. */
const MOST_THREADS = 6;

/** Streams CoNLL-U files into counted tuples, and their sentences into evidence files. */
export async function extractCorpus(files: CorpusFile[], options: ExtractOptions = {}): Promise<Extraction> {
  const { hierarchy, where = [], threads = Math.min(availableParallelism(), MOST_THREADS) } = options;
  const splitBy = options.splitBy ? metadataKey(options.splitBy) : null;
  const settings: BatchSettings = {
    nouns: nounsOf(hierarchy),
    options: withDefaults(options),
    where,
    splitBy,
    withEvidence: Boolean(options.evidencePath),
    withSurvey: Boolean(options.surveyor),
    recaster: options.recaster,
  };
  const crew = new Crew(settings, options.recaster ? 1 : threads);
  const filter = new SentenceFilter(where);
  const builders = new Map<string, PartBuilder>();
  const languages = new Set<string>();
  let [filteredOut, read] = [0, 0];

  function builderFor(value: string): PartBuilder {
    const known = builders.get(value);
    if (known) return known;
    if (builders.size === MAX_SUBCORPORA) {
      throw new UserError(
        `Splitting by ${splitBy} would give more than the limit of ${MAX_SUBCORPORA} parts.`,
      );
    }
    const name = detached(value);
    const builder = new PartBuilder(name, options.evidencePath?.(name));
    builders.set(name, builder);
    return builder;
  }

  function open(_: CorpusFile, sample: string) {
    const { language, labelsAgents } = contextOf(sample, options);
    if (language.code) languages.add(language.code);
    return (batch: Batch) => crew.extract({ ...batch, language: language.code, labelsAgents });
  }

  function take(result: BatchResult, file: CorpusFile): void {
    for (const [part, tally] of result.tallies) builderFor(part).add(tally, file, read);
    read += result.report.read;
    filteredOut += result.filteredOut;
    filter.join(result.unmet);
    if (result.survey) options.surveyor?.join(result.survey);
  }

  try {
    const reports = await readBatches(files, options, { open, take, mostUnderWay: crew.mostUnderWay });
    const isUnsplit = splitBy && builders.size === 1 && builders.has('');
    const lacking = filter.firstUnmet() ?? (isUnsplit ? { key: splitBy, value: 'any value' } : undefined);
    if (lacking) throw notInCorpus(await surveyCorpus(files, options), lacking.key, lacking.value);
    const filled = [...builders]
      .filter(([, builder]) => builder.hasTuples())
      .sort(([a], [b]) => (a < b ? -1 : 1));
    if (filled.length === 0) {
      throw new UserError(
        filteredOut > 0
          ? 'No sentence with a verb meets all conditions.'
          : [
              'The corpus holds no lexical verb that gives a tuple.',
              ...describeRemarks(mergeReports('', reports)),
            ].join(' '),
      );
    }
    return {
      parts: filled.map(([, builder]) => builder.finish()),
      reports,
      languages: [...languages],
      filteredOut,
    };
  } finally {
    for (const builder of builders.values()) builder.cleanUp();
    await crew.close();
  }
}

/** What extraction must know about a file, from a sample of its text. */
export function contextOf(
  sample: string,
  options: Pick<ExtractOptions, 'language' | 'hierarchy'> & ClauseOptions,
): Context {
  const { language, hierarchy } = options;
  const nouns = nounsOf(hierarchy);
  return {
    language: language
      ? languageWithCode(language)
      : guessLanguage(sample, { language: hierarchy ? languageOf(hierarchy) : '', nouns }),
    labelsAgents: /\s((obl:|nmod:)?agent|sbp)\s+(_|\d+:\S+)\s+\S+\s*$/m.test(sample),
    nouns,
    ...withDefaults(options),
  };
}
