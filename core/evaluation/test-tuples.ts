import type { CorpusFile } from '../corpus/conllu/files.ts';
import { extractCorpus } from '../corpus/extract/extract.ts';
import type { Model } from '../model/model.ts';
import { extractionFor } from './senses/instances.ts';

/** The tuples of a held-out corpus, made as the model's own were. */
export async function extractTest(files: CorpusFile[], model: Model, encoding?: string) {
  const { parts, reports } = await extractCorpus(files, { encoding, ...extractionFor(model) });
  return { tuples: parts[0].tuples, reports };
}
