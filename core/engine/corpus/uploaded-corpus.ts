import { rmSync } from 'node:fs';
import type { PassedOver } from '../../base/text-report.ts';
import { type CorpusFile, findCorpusFiles } from '../../corpus/conllu/files.ts';
import type { Upload } from '../api/files.ts';
import { randomId } from '../library/ids.ts';
import type { Stores } from '../library/stores.ts';

/** Gives `read` the CoNLL-U files among uploads. What is unpacked for it lies with them, until it is done. */
export async function withCorpus<Result>(
  { uploads }: Stores,
  files: Upload[],
  read: (corpus: CorpusFile[], passedOver: PassedOver[]) => Promise<Result>,
): Promise<Result> {
  const unpacked: string[] = [];
  let passedOver: PassedOver[] = [];
  try {
    const corpus = findCorpusFiles(
      files.map(({ id, name }) => ({ name, path: uploads.path(id) })),
      {
        scratch: () => unpacked[unpacked.push(uploads.place(randomId())) - 1],
        onPassedOver: (others) => (passedOver = others),
      },
    );
    return await read(corpus, passedOver);
  } finally {
    for (const path of unpacked) rmSync(path, { force: true });
  }
}
