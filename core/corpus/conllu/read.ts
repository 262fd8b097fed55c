import { addReport, emptyReport, type ImportReport } from '../../base/text-report.ts';
import { UserError } from '../../base/user-error.ts';
import { type Batch, batchesOf, type CorpusOptions } from './batches.ts';
import { LACKS } from './faults.ts';
import type { CorpusFile } from './files.ts';
import { parseBatch } from './parser.ts';
import type { Sentence } from './sentence.ts';

export type { CorpusOptions };

/** Given the start of a file's text, makes the function that takes its sentences. */
export type FileOpener = (file: CorpusFile, sample: string) => (sentence: Sentence) => void;

interface BatchReader<Result> {
  /** Given the start of a file's text, makes the function that works on its batches. */
  open: (file: CorpusFile, sample: string) => (batch: Batch) => Result | Promise<Result>;
  /** Gets the results in the order of the corpus. */
  take?: (result: Result, file: CorpusFile) => void;
  /** How many batches may wait for their results. */
  mostUnderWay?: number;
}

/** Streams the sentences of each file. Returns a report for each. */
export function readCorpus(
  files: CorpusFile[],
  options: CorpusOptions,
  open: FileOpener,
): Promise<ImportReport[]> {
  return readBatches(files, options, {
    open(file, sample) {
      const onSentence = open(file, sample);
      return (batch) => ({ report: parseBatch(batch, onSentence) });
    },
  });
}

/** Streams the batches of each file, and refuses a file that is of no use. Returns a report for each. */
export async function readBatches<Result extends { report: ImportReport }>(
  files: CorpusFile[],
  options: CorpusOptions,
  { open, take, mostUnderWay = 0 }: BatchReader<Result>,
): Promise<ImportReport[]> {
  const reports = new Map(files.map((file) => [file, emptyReport(file.name, 'sentence')]));
  const underWay: { file: CorpusFile; isLast: boolean; result: Promise<Result> }[] = [];

  async function takeAllBut(count: number): Promise<void> {
    for (const { file, isLast, result } of underWay.splice(0, underWay.length - count)) {
      const report = reports.get(file)!;
      addReport(report, (await result).report);
      take?.(await result, file);
      if (isLast) checkUsable(report, files.length === 1);
    }
  }

  let work: ReturnType<typeof open> | undefined;
  for await (const batch of batchesOf(files, options)) {
    const { file, texts, isLast, columns } = batch;
    if (columns) reports.get(file)!.columns = columns;
    work ??= open(file, texts.join(''));
    const result = Promise.resolve(work(batch));
    // A failure comes to light in its turn.
    result.catch(() => {});
    underWay.push({ file, isLast, result });
    if (isLast) work = undefined;
    await takeAllBut(mostUnderWay);
  }
  await takeAllBut(0);
  return [...reports.values()];
}

function checkUsable({ name, read, kept, dropped }: ImportReport, isOnlyFile: boolean): void {
  if (read === 0 && isOnlyFile) throw new UserError(`${name} holds no sentences.`);
  const worst = [...dropped].sort((a, b) => b.count - a.count).at(0);
  if (!worst) return;
  if (Object.values<string>(LACKS).includes(worst.reason) && worst.count > kept) {
    throw new UserError(
      `${name} has ${worst.reason}. Let Verbscope parse its words (verbscope parse), or leave the file out.`,
      { code: 'parse' },
    );
  }
  if (kept > 0) return;
  const { line, text } = worst.examples[0];
  throw new UserError(
    `${name} holds no usable CoNLL-U sentence. On line ${line} ("${text}"), ${worst.reason}.`,
  );
}
