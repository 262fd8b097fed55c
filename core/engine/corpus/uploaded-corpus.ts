import { rmSync } from 'node:fs';
import type { NamedFile } from '../../base/list-files.ts';
import type { PassedOver } from '../../base/text-report.ts';
import { UserError } from '../../base/user-error.ts';
import { type CorpusFile, findCorpusFiles } from '../../corpus/conllu/files.ts';
import { findTexts } from '../../texts/text-files.ts';
import type { Upload } from '../api/files.ts';
import { randomId } from '../library/ids.ts';
import type { Stores } from '../library/stores.ts';

/** `scratch` gives a place for a file that `read` unpacks. It lies with the uploads, until that is done. */
export async function withUploads<Result>(
  { uploads }: Stores,
  files: Upload[],
  read: (named: NamedFile[], scratch: () => string) => Promise<Result>,
): Promise<Result> {
  const unpacked: string[] = [];
  try {
    const named = files.map(({ id, name }) => ({ name, path: uploads.path(id) }));
    return await read(named, () => unpacked[unpacked.push(uploads.place(randomId())) - 1]);
  } finally {
    for (const path of unpacked) rmSync(path, { force: true });
  }
}

/** Gives `read` the corpus files among uploads. */
export function withCorpus<Result>(
  stores: Stores,
  files: Upload[],
  read: (corpus: CorpusFile[], passedOver: PassedOver[]) => Promise<Result>,
): Promise<Result> {
  return withUploads(stores, files, (named, scratch) => {
    let [corpus, passedOver]: [CorpusFile[], PassedOver[]] = [[], []];
    try {
      corpus = findCorpusFiles(named, { scratch, onPassedOver: (others) => (passedOver = others) });
    } catch (error) {
      const holdsTexts = error instanceof UserError && findTexts(named, scratch).files.length > 0;
      throw holdsTexts ? new UserError(error.message, { code: 'texts' }) : error;
    }
    return read(corpus, passedOver);
  });
}
