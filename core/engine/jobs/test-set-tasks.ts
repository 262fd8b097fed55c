import { readWhole } from '../../base/read-whole.ts';
import type { ImportReport } from '../../base/text-report.ts';
import { UserError } from '../../base/user-error.ts';
import { readCorpus } from '../../corpus/conllu/read.ts';
import { readTuples } from '../../corpus/read-tuples.ts';
import { lscFrameOf } from '../../corpus/tuple-cells.ts';
import { writeTuples } from '../../corpus/write-tuples.ts';
import { readClasses, readRatings } from '../../evaluation/gold-tables.ts';
import { readPseudoPairs } from '../../evaluation/pseudo-pairs.ts';
import { makePseudoPairs, splitTuples, writePseudoPairs } from '../../evaluation/split.ts';
import { bundledWordNet } from '../../hierarchy/wordnet.ts';
import type { TestFile } from '../api/evaluate.ts';
import type { Stores } from '../storage/stores.ts';
import { TestSets } from '../storage/test-sets.ts';

const restName = (stem: string) => `${stem} 90%`;

/** Reads the file first, so that a wrong one is refused at once. */
export async function addTestSet({ uploads }: Stores, input: TestFile & { home: string }): Promise<string> {
  const { kind, file, encoding, home } = input;
  const path = uploads.path(file.id);
  const bytes = readWhole(path, file.name);
  const options = { name: file.name, encoding };
  const asCorpus = async () =>
    (await readCorpus([{ name: file.name, path }], { encoding }, () => () => {}))[0];
  const readers: Record<typeof kind, () => ImportReport | Promise<ImportReport>> = {
    heldOut: () => readTuples(bytes, options).report,
    pseudoWord: () => readPseudoPairs(bytes, options, [lscFrameOf(2)]).report,
    ratings: () => readRatings(bytes, options).report,
    classes: () => readClasses(bytes, options).report,
    senses: asCorpus,
    corpus: asCorpus,
  };
  const report = await readers[kind]();
  const id = new TestSets(home).add({ kind, ...options, report }, bytes);
  await uploads.remove(file.id);
  return id;
}

export function holdOut({ library, wordnets }: Stores, input: { run: string; home: string }) {
  const { model, tuples, data } = library.open(input.run);
  if (!tuples) throw new UserError('This model holds no tuples to split. Add a test file instead.');
  const { training, test } = splitTuples(tuples);
  const pairs = makePseudoPairs(training, test);
  const sets = new TestSets(input.home);
  const bytes = Buffer.from(writeTuples(training));
  const stem = freeStem(sets, data?.name ?? 'data', bytes);
  const name = restName(stem);
  const rest = { id: sets.add({ kind: 'rest', name }, bytes), name };
  sets.add({ kind: 'heldOut', name: `${stem} held-out 10%`, rest }, Buffer.from(writeTuples(test)));
  if (pairs.length > 0) {
    sets.add(
      { kind: 'pseudoWord', name: `${stem} held-out pairs`, rest },
      Buffer.from(writePseudoPairs(pairs)),
    );
  }
  const hierarchy = model.prior?.hierarchy;
  return {
    name,
    bytes,
    wordnet: hierarchy && hierarchy.id !== bundledWordNet().id ? wordnets.add(hierarchy) : null,
  };
}

/** Runs find their test by their data's name, so two different splits must not share one. */
function freeStem(sets: TestSets, dataName: string, rest: Buffer): string {
  const plain = dataName.replace(/(?<=.)(\.(tuples|conllu|txt|tsv|csv|gz))+$/i, '');
  const others = sets.list().filter(({ kind, id }) => kind === 'rest' && !sets.open(id).bytes().equals(rest));
  let stem = plain;
  for (let n = 2; others.some(({ name }) => name === restName(stem)); n++) stem = `${plain} ${n}`;
  return stem;
}
