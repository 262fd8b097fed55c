import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { deserialize, serialize } from 'node:v8';
import { linkWhole } from '../../base/link-whole.ts';
import { readWhole } from '../../base/read-whole.ts';
import { writeWhole } from '../../base/write-whole.ts';
import { tuplesToTrain } from '../../corpus/choose-frames.ts';
import { languageClash } from '../../corpus/coverage.ts';
import { evidenceFor } from '../../corpus/evidence/match.ts';
import { filterTuples } from '../../corpus/filter.ts';
import { previewTuples } from '../../corpus/preview.ts';
import { proposeClusters } from '../../corpus/proposals.ts';
import { readTuples } from '../../corpus/read-tuples.ts';
import { slotNames } from '../../corpus/tuples.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { readHierarchyFiles } from '../../hierarchy/read.ts';
import { bundledWordNet } from '../../hierarchy/wordnet.ts';
import { filtersOf, type NamedTuples, NOTHING_LEFT } from '../../run/prepare.ts';
import { estimateMemory } from '../../training/memory.ts';
import type { PlanPreview, ReadData } from '../api/corpus.ts';
import type { Upload } from '../api/files.ts';
import type { Plan } from '../api/training.ts';
import type { Stores } from '../library/stores.ts';

/** Keeps a table in a form that each preview and training then loads quickly. */
export function keepData({ uploads }: Stores, id: string, data: NamedTuples): void {
  writeWhole(uploads.place(id), serialize(data));
}

export function slotsOf(frames: string[]): string[] {
  return [...new Set(frames.flatMap(slotNames))].sort();
}

export function chosenWordnet({ wordnets }: Stores, id: string | null): Hierarchy {
  return id === null ? bundledWordNet() : wordnets.open(id);
}

export function readData(
  stores: Stores,
  { id, file, evidence, encoding }: { id: string; file: Upload; evidence?: Upload; encoding?: string },
): ReadData {
  const { uploads } = stores;
  const { tuples, report } = readTuples(readWhole(uploads.path(file.id), file.name), {
    name: file.name,
    encoding,
  });
  keepData(stores, id, { name: file.name, tuples });
  if (evidence && evidenceFor(uploads.path(evidence.id), { tuples }))
    linkWhole(uploads.path(evidence.id), uploads.evidenceOf(id));
  return {
    report,
    slots: slotsOf(tuples.frames),
    proposed: { clusters: proposeClusters(tuples) },
    corpus: null,
  };
}

/** The plan's data before its filters, and its hierarchy. */
export function loadPlan(stores: Stores, { data, wordnet, settings }: Plan) {
  const source = deserialize(readFileSync(stores.uploads.path(data))) as NamedTuples;
  return { source, hierarchy: settings.method === 'lsc' ? null : chosenWordnet(stores, wordnet) };
}

export function previewPlan(stores: Stores, plan: Plan & { threads: number | null }): PlanPreview {
  const { settings } = plan;
  const threads = plan.threads ?? availableParallelism();
  const { source, hierarchy } = loadPlan(stores, plan);
  const { tuples } = filterTuples(source.tuples, filtersOf(settings));
  const memory =
    tuples.count.length === 0
      ? { bytes: 0, refusal: NOTHING_LEFT }
      : estimateMemory({ tuples: tuplesToTrain(tuples, settings.frames), hierarchy, settings, threads });
  const preview = previewTuples(source.tuples, hierarchy, filtersOf(settings));
  const clash = hierarchy && languageClash(source.languages ?? [], hierarchy);
  if (preview.coverage && clash) preview.coverage.warning = clash;
  return { ...preview, memory };
}

export function importWordnet({ uploads, wordnets }: Stores, input: { files: Upload[]; encoding?: string }) {
  const files = input.files.map(({ id, name }) => ({ name, bytes: readWhole(uploads.path(id), name) }));
  const { hierarchy, notes } = readHierarchyFiles(files, input.encoding);
  return { wordnet: wordnets.add(hierarchy), notes };
}
