import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Evidence } from '../../../core/corpus/evidence/evidence.ts';
import { extractCorpus } from '../../../core/corpus/extract/extract.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { corpusFiles } from '../support.ts';

/** Extracts the corpus, deletes it, and opens one part. */
export async function evidenceOf(contents, options = {}, part = '', folder = scratchFolder()) {
  const evidencePath = (name) => join(folder, `out${name}.evidence`);
  const files = corpusFiles(contents);
  const { parts } = await extractCorpus(files, { ...options, evidencePath });
  for (const file of files) rmSync(file.path);
  const path = evidencePath(part);
  return { evidence: new Evidence(path), tuples: parts.find(({ name }) => name === part)!.tuples, path };
}

export function tokensInOrder({ records: { sentence, clause } }) {
  return [...sentence.keys()].sort((a, b) => sentence[a] - sentence[b] || clause[a] - clause[b]);
}
