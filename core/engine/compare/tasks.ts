import { alignClusters, seedAgreement } from '../../analysis/compare/align.ts';
import { changesBetween, type ChangeSide } from '../../analysis/compare/changes.ts';
import type { SlotKind } from '../../analysis/compare/slot-kinds.ts';
import type { Stores } from '../library/stores.ts';
import { alternationsOf, documentsOf, shareData } from './compare-runs.ts';

function align({ library }: Stores, { run, others }: { run: string; others: string[] }) {
  const first = library.open(run);
  return others.map((other) => alignClusters(first, library.open(other)));
}

function agreement({ library }: Stores, { a, b }: { a: string; b: string }) {
  return seedAgreement(library.open(a), library.open(b));
}

/** Each side is a run, followed by its other seeds. */
function changes(stores: Stores, { a, b }: { a: string[]; b: string[] }) {
  const { library } = stores;
  function* modelsOf(ids: string[]) {
    for (const id of ids) yield library.open(id).model;
  }
  function sideOf([id, ...seeds]: string[]): ChangeSide {
    const run = library.open(id);
    return {
      ...run,
      otherSeeds: modelsOf(seeds),
      countByDocument: documentsOf(run, stores.evidence.of(id)),
    };
  }
  return changesBetween(sideOf(a), sideOf(b), !shareData(library.open(a[0]), library.open(b[0])));
}

function alternations({ library }: Stores, { run, kinds }: { run: string; kinds: SlotKind[] }) {
  return alternationsOf(library.open(run), kinds);
}

export const compareTasks = { align, agreement, changes, alternations };
