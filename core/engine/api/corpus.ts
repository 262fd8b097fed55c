import { z } from 'zod';
import type { ImportReport } from '../../base/text-report.ts';
import { ROLES } from '../../corpus/columns/roles.ts';
import { OMISSIONS } from '../../corpus/extract/options.ts';
import type { Part } from '../../corpus/extract/part.ts';
import type { Preview } from '../../corpus/preview.ts';
import type { Survey } from '../../corpus/survey.ts';
import { conditionSchema } from './conditions.ts';
import { uploadSchema } from './files.ts';
import { id } from './id.ts';
import type { JobBase } from './job-base.ts';
import { method } from './method.ts';
import { sentenceMethods } from './sentences.ts';
import { jobOptionsSchema, planSchema } from './training.ts';

export type { Survey };

/** A corpus, or one of the subcorpora that it was split into. */
export interface CorpusPart extends Omit<Part, 'tuples'> {
  /** What a plan calls it. */
  data: string;
}

export interface ReadData {
  report: ImportReport;
  /** The names of all slots in the data's frames. */
  slots: string[];
  /** For the largest part. */
  proposed: Preview['proposed'];
  /** Null for a tuple file. The parts come largest first. */
  corpus: { survey: Survey; parts: CorpusPart[] } | null;
}

/** Reads a corpus or a tuple file. Once it is done with a tuple file, its id names the data. */
export interface ReadingJob extends JobBase {
  kind: 'reading';
  /** How much of a corpus has been read, 0 to 1. */
  share: number;
  read: ReadData | null;
}

/** Gives a run its sentences. */
export interface AttachingJob extends JobBase {
  kind: 'attaching';
  run: string;
  share: number;
  /** The share of the run's tokens that now have a sentence. */
  found: number | null;
  passedOver?: ImportReport['passedOver'];
}

/** Imports a wordnet into the library. */
export interface WordnetJob extends JobBase {
  kind: 'wordnet';
  /** With what had to be mended or left out. */
  imported: { wordnet: string; notes: string[] } | null;
}

export type DataJob = ReadingJob | AttachingJob | WordnetJob;

export interface PlanPreview extends Preview {
  /** `refusal` says why the job cannot run, and which setting to change. */
  memory: { bytes: number; refusal: string | null };
}

export interface WordnetSummary {
  id: string;
  name: string;
  language: string;
  conceptCount: number;
  wordCount: number;
}

const encoding = z.string().optional();

const corpusRequestSchema = z.object({
  name: uploadSchema.shape.name,
  files: z.array(uploadSchema).min(1),
  encoding,
  /** It decides which nouns of several words stay whole. */
  wordnet: planSchema.shape.wordnet,
  where: z.array(conditionSchema).default([]),
  /** Of the files that are no CoNLL-U. By default they are told from their values. */
  columns: z.array(z.enum(ROLES)).optional(),
  splitBy: z.string().nullable().default(null),
  keepPassives: z.boolean().default(false),
  adverbs: z.boolean().default(false),
  leaveOut: z.array(z.enum(OMISSIONS)).default([]),
});

export type CorpusRequest = z.infer<typeof corpusRequestSchema>;

/** `readData`, `readCorpus` and `importWordnet` answer at once with the id of a job. */
export const corpusMethods = {
  ...sentenceMethods,
  readData: method(
    z.object({ file: uploadSchema, evidence: uploadSchema.optional(), encoding }),
  ).returns<string>(),
  readCorpus: method(corpusRequestSchema).returns<string>(),
  /** Null where a later call about the same data has overtaken this one. */
  previewPlan: method(
    planSchema.extend({ threads: jobOptionsSchema.shape.threads }),
  ).returns<PlanPreview | null>(),
  /** One file, or the two files data.noun and index.noun of a Princeton folder. */
  importWordnet: method(z.object({ files: z.array(uploadSchema).min(1), encoding })).returns<string>(),
  listWordnets: method(z.object({})).returns<WordnetSummary[]>(),
  /** Moves it to the bin. Runs hold a copy of their own. */
  removeWordnet: method(z.object({ wordnet: id })).returns<void>(),
  restoreWordnet: method(z.object({ wordnet: id })).returns<void>(),
  /** Answers once a new library has its examples. */
  awaitExamples: method(z.object({})).returns<void>(),
};
