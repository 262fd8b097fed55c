// Runs on whole documents, as the app would make them. Nothing here needs the test runner, so benchmarks use it too.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { documentsOf } from '../../core/analysis/compare/documents.ts';
import { Evidence } from '../../core/corpus/evidence/evidence.ts';
import { extractCorpus } from '../../core/corpus/extract/extract.ts';
import { trainRun } from '../../core/run/train.ts';
import { settingsSchema } from '../../core/training/settings.ts';
import { seeded } from './seeded.ts';

/** `documents` are CoNLL-U texts. The result is one side of a comparison. */
export async function runOn(documents, hierarchy, settings, within) {
  const folder = mkdtempSync(join(within, 'run-'));
  const [path, evidence] = [join(folder, 'corpus.conllu'), join(folder, 'evidence')];
  writeFileSync(path, documents.join(''));
  const options = { hierarchy, language: 'en', evidencePath: () => evidence, threads: 1 };
  const [{ tuples }] = (await extractCorpus([{ name: 'corpus.conllu', path }], options)).parts;
  const run = trainRun({ name: 'corpus', tuples }, hierarchy, settingsSchema.parse(settings), { threads: 1 });
  return { run, documents: documentsOf(run, new Evidence(evidence)), family: null, otherSeeds: [] };
}

export function randomHalves(documents, seed) {
  const shuffled = seeded(seed).shuffled(documents);
  return [shuffled.slice(0, shuffled.length >> 1), shuffled.slice(shuffled.length >> 1)];
}

export const realOnes = ({ verbs, concepts }) => [...verbs, ...concepts].filter(({ real }) => real);
