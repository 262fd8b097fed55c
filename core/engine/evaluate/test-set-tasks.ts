import { gzipSync } from 'node:zlib';
import { readWhole } from '../../base/read-whole.ts';
import { type ImportReport, mergeReports } from '../../base/text-report.ts';
import { decodeText } from '../../base/text.ts';
import { UserError } from '../../base/user-error.ts';
import { type CorpusFile, standsForCorpus } from '../../corpus/conllu/files.ts';
import { readCorpus } from '../../corpus/conllu/read.ts';
import { type ReadOptions, readTuples } from '../../corpus/read-tuples.ts';
import { lscFrameOf } from '../../corpus/tuple-cells.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import { writeTuples } from '../../corpus/write-tuples.ts';
import { readClasses, readRatings } from '../../evaluation/gold-tables.ts';
import { withoutRatedPairs } from '../../evaluation/leave-out.ts';
import { readPseudoPairs } from '../../evaluation/pseudo-pairs.ts';
import { makePseudoPairs, splitTuples, writePseudoPairs } from '../../evaluation/split.ts';
import { bundledWordNet } from '../../hierarchy/wordnet.ts';
import type { TestFile } from '../api/evaluate.ts';
import { isFromFolder, type Upload } from '../api/files.ts';
import { withCorpus } from '../corpus/uploaded-corpus.ts';
import type { Stores } from '../library/stores.ts';
import type { TestSets } from '../library/test-sets.ts';

const restName = (stem: string) => `${stem} 90%`;

const TABLE_READERS: Partial<
  Record<TestFile['kind'], (bytes: Uint8Array, options: ReadOptions) => { report: ImportReport }>
> = {
  heldOut: readTuples,
  pseudoWord: (bytes, options) => readPseudoPairs(bytes, options, [lscFrameOf(2)]),
  ratings: readRatings,
  classes: readClasses,
};

/** Reads the file first, so that a wrong one is refused at once. */
export async function addTestSet(stores: Stores, input: TestFile): Promise<string> {
  const { kind, file, others = [], encoding } = input;
  const { uploads } = stores;
  const path = uploads.path(file.id);
  const readTable = TABLE_READERS[kind];
  const isCorpus =
    !readTable || (kind === 'heldOut' && (isFromFolder(file) || standsForCorpus({ ...file, path })));
  if (!isCorpus && isFromFolder(file)) throw new UserError('This test is one file, and no folder.');

  function asTable(read: NonNullable<typeof readTable>) {
    const [bytes, options] = [readWhole(path, file.name), { name: file.name, encoding }];
    return { ...options, bytes, report: read(bytes, options).report };
  }

  const { bytes, ...set } = isCorpus
    ? await asCorpus(stores, [file, ...others], encoding)
    : asTable(readTable);
  const id = stores.testSets.add({ kind, ...set }, bytes);
  for (const upload of [file, ...others]) await uploads.remove(upload.id);
  return id;
}

/** A set is one file, so several are joined. */
function asCorpus(stores: Stores, uploads: Upload[], encoding: string | undefined) {
  const [first] = uploads[0].name.split('/');
  const name =
    isFromFolder(uploads[0]) || uploads.length === 1 ? first : `${first} and ${uploads.length - 1} more`;
  return withCorpus(stores, uploads, async (files, passedOver) => {
    const report = {
      ...mergeReports(name, await readCorpus(files, { encoding }, () => () => {})),
      passedOver,
    };
    const bytesOf = (file: CorpusFile) => readWhole(file.path, file.name);
    if (files.length === 1) return { name, encoding, report, bytes: bytesOf(files[0]) };
    const texts = files.map((file) =>
      gzipSync(`${decodeText(bytesOf(file), encoding, file.name)}\n\n`, { level: 1 }),
    );
    return { name, report, bytes: Buffer.concat(texts) };
  });
}

export function holdOut(
  { library, wordnets, testSets: sets }: Stores,
  input: { run: string; ratings?: string },
) {
  const { model, tuples, data } = library.open(input.run);
  if (!tuples) throw new UserError('This model holds no tuples to split. Add a test file instead.');
  const hierarchy = model.prior?.hierarchy;
  const stem = (data?.name ?? 'data').replace(/(?<=.)(\.(tuples|conllu|txt|tsv|csv|gz))+$/i, '');
  return {
    ...(input.ratings ? leaveOutRated(sets, tuples, stem, input.ratings) : splitOff(sets, tuples, stem)),
    wordnet: hierarchy && hierarchy.id !== bundledWordNet().id ? wordnets.add(hierarchy) : null,
  };
}

function leaveOutRated(sets: TestSets, tuples: Tuples, stem: string, ratings: string) {
  const set = sets.open(ratings);
  const { training, pairs } = withoutRatedPairs(tuples, readRatings(set.bytes(), set).rows);
  if (pairs === 0) throw new UserError('This run was trained on none of the rated pairs.');
  return { name: `${stem} without rated pairs`, bytes: Buffer.from(writeTuples(training)) };
}

function splitOff(sets: TestSets, tuples: Tuples, dataStem: string) {
  const { training, test } = splitTuples(tuples);
  const pairs = makePseudoPairs(training, test);
  const bytes = Buffer.from(writeTuples(training));
  const stem = freeStem(sets, dataStem, bytes);
  const name = restName(stem);
  const rest = { id: sets.add({ kind: 'rest', name }, bytes), name };
  sets.add({ kind: 'heldOut', name: `${stem} held-out 10%`, rest }, Buffer.from(writeTuples(test)));
  if (pairs.length > 0) {
    sets.add(
      { kind: 'pseudoWord', name: `${stem} held-out pairs`, rest },
      Buffer.from(writePseudoPairs(pairs)),
    );
  }
  return { name, bytes };
}

/** Runs find their test by their data's name, so two different splits must not share one. */
function freeStem(sets: TestSets, plain: string, rest: Buffer): string {
  const others = sets.list().filter(({ kind, id }) => kind === 'rest' && !sets.open(id).bytes().equals(rest));
  let stem = plain;
  for (let n = 2; others.some(({ name }) => name === restName(stem)); n++) stem = `${plain} ${n}`;
  return stem;
}
