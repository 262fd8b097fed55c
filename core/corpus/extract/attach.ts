import type { CorpusFile } from '../conllu/files.ts';
import type { RelevantSlots } from '../evidence/evidence.ts';
import { matchTuples } from '../evidence/match.ts';
import { sum } from '../totals.ts';
import type { Tuples } from '../tuples.ts';
import { extractCorpus, type ExtractOptions } from './extract.ts';
import { optionsOfCounts } from './options.ts';
import { Recaster } from './recast.ts';

/** Above this, the few tuples that are left are not worth reading the corpus again. */
const ENOUGH = 0.995;
/** Below this, the corpus is not the whole one that was counted, and wanting tuples are those of other sentences. */
const WHOLE = 0.75;
/** Its tuple tokens, over those that were counted. */
const LEAST_SIZE = 0.7;
/** Any much larger corpus has some sentence for most tuples. */
const MOST_SIZE_IF_UNRELATED = 2;

/** Writes the evidence of tuples that were counted before, maybe by the rules of an earlier version. */
export async function extractEvidenceFor(
  { tuples, relevantSlots }: { tuples: Tuples; relevantSlots: RelevantSlots },
  files: CorpusFile[],
  given: ExtractOptions,
): Promise<void> {
  async function extract(more: ExtractOptions) {
    const { parts } = await extractCorpus(files, { ...given, ...optionsOfCounts(tuples), ...more });
    return { extracted: parts[0].tuples, ...matchTuples(parts[0].tuples, tuples, relevantSlots) };
  }
  const plain = await extract({});
  const size = sum(plain.extracted.count) / sum(tuples.count);
  const mayBeWhole = size >= LEAST_SIZE && (plain.isRelated || size <= MOST_SIZE_IF_UNRELATED);
  if (plain.share >= ENOUGH || !mayBeWhole || relevantSlots) return;
  const recast = await extract({ recaster: new Recaster(tuples, plain.extracted) });
  if (recast.share < WHOLE) await extract({});
}
