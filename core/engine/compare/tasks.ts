import { alignClusters, seedAgreement } from '../../analysis/compare/align.ts';
import { changesBetween } from '../../analysis/compare/changes.ts';
import type { WhichAlternation } from '../../analysis/compare/named-alternations.ts';
import { shareCorpus } from '../../analysis/compare/pairing.ts';
import type { Stores } from '../library/stores.ts';
import { alternationsOf, comparedRun } from './compare-runs.ts';

function align({ library }: Stores, { run, others }: { run: string; others: string[] }) {
  const first = library.open(run);
  return others.map((other) => alignClusters(first, library.open(other)));
}

function agreement({ library }: Stores, { a, b }: { a: string; b: string }) {
  return seedAgreement(library.open(a), library.open(b));
}

/** Each side is a run, followed by its other seeds. */
function changes(stores: Stores, { a, b }: { a: string[]; b: string[] }) {
  const [inA, inB] = [comparedRun(stores, a), comparedRun(stores, b)];
  // Between corpora the window shows observed heads, which no seed changes.
  if (!shareCorpus(inA, inB)) inA.otherSeeds = inB.otherSeeds = [];
  return changesBetween(inA, inB);
}

function alternations(
  { library, evidence }: Stores,
  { run, which }: { run: string; which: WhichAlternation },
) {
  return alternationsOf(library.open(run), evidence.of(run), which);
}

export const compareTasks = { align, agreement, changes, alternations };
