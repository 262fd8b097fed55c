import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findCorpusFiles } from '../../core/corpus/conllu/files.ts';
import { extractCorpus } from '../../core/corpus/extract/extract.ts';
import { tupleAt } from '../../core/corpus/tuples.ts';
import { scratchFolder } from '../support/scratch.ts';

export { conllu } from './conllu-text.ts';

/** Saves these contents, by file name, in a new folder. */
export function corpusFiles(contents, folder = scratchFolder()) {
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content);
  return findCorpusFiles(Object.keys(contents).map((name) => join(folder, name)));
}

/** Each row as "verb frame heads", with its count in front where that is not 1. */
export function spelled(tuples) {
  return Array.from(tuples.count, (_, row) => {
    const { count, verb, frame, heads } = tupleAt(tuples, row);
    return [...(count === 1 ? [] : [count]), verb, frame, ...heads].join(' ');
  }).sort();
}

export async function extracted(content, options = {}) {
  const { parts } = await extractCorpus(corpusFiles({ 'a.conllu': content }), options);
  return spelled(parts[0].tuples);
}
