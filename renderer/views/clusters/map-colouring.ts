import { type Alignment, linksOf } from '../../../core/engine/api/compare.ts';
import type { ClusterRates } from '../../../core/engine/api/contrast.ts';
import { formatRatio, formatSimilarity } from '../../ui/index.ts';

/** Sorts the clusters into steps of a ramp that runs from light to dark, and so survives greyscale. */
export interface Colouring {
  title: string;
  /** Each with its shade, from 0 to 4. */
  steps: { label: string; shade: number }[];
  /** What a cluster without a shade lacks, where there can be one. */
  lacking?: string;
  caveat?: string;
  /** Null where nothing can be said of the cluster. `value` goes into a table, and `text` says it in words. */
  of: (cluster: number) => { shade: number; value: number; text: string } | null;
}

const RATIOS = [0.5, 0.8, 1.25, 2];
/** A cluster with fewer tokens to be expected on either side gets no colour. */
const LEAST_EXPECTED = 10;
const SIMILAR = [0.65, 0.8];

/** By how well each cluster is matched in another run. Those that differ most stand out most. */
export function byAlignment(alignment: Alignment, otherName: string): Colouring {
  const links = new Map(
    linksOf(alignment)
      .reverse()
      .map((link) => [link.a, link]),
  );
  return {
    title: `Similarity to its match in ${otherName}`,
    steps: [
      `${formatSimilarity(SIMILAR[1])} or more`,
      `${formatSimilarity(SIMILAR[0])} or more`,
      'less',
      'split or merged',
      'no match',
    ].map((label, shade) => ({ label, shade })),
    of(cluster) {
      const link = links.get(cluster);
      if (!link) return null;
      const { kind, pair } = link;
      const shade = {
        match: SIMILAR.filter((least) => pair.similarity < least).length,
        split: 3,
        merge: 3,
        unmatched: 4,
      }[kind];
      const said = {
        match: 'Matches',
        split: 'Is split there. One part is',
        merge: 'Is merged into',
        unmatched: 'No match. The nearest is',
      }[kind];
      return {
        shade,
        value: pair.similarity,
        text: `${said} cluster ${pair.b} (${formatSimilarity(pair.similarity)})`,
      };
    },
  };
}

export const TREND = 'later half';

/** One value against the rest, or the later half of a scale against the earlier. */
export function byRates({ groups }: ClusterRates, key: string, value: string): Colouring {
  if (value !== TREND) {
    const [chosen, rest] = [true, false].map((is) => groups.filter(({ label }) => (label === value) === is));
    return byRatio(chosen, rest, [`${key} ${value}`, 'the rest']);
  }
  const middle = Math.floor(groups.length / 2);
  const [start] = groups[middle].label.split('–');
  return byRatio(groups.slice(middle), groups.slice(0, middle), [`${key} ≥ ${start}`, `${key} < ${start}`]);
}

type Part = ClusterRates['groups'];

/** By each cluster's rate in one part of the corpus, as a multiple of its rate in another. */
function byRatio(part: Part, base: Part, [partName, baseName]: string[]): Colouring {
  const millions = (groups: Part) => groups.reduce((sum, { size }) => sum + size / 1e6, 0);
  const tokens = (groups: Part, cluster: number) =>
    groups.reduce((sum, { size, rates }) => sum + (rates[cluster] * size) / 1e6, 0);
  const [inPart, inBase] = [part, base].map(millions);
  return {
    title: `Rate in ${partName} against ${baseName}`,
    steps: ['under ×0.5', 'to ×0.8', 'alike', 'from ×1.25', 'from ×2'].map((label, shade) => ({
      label,
      shade,
    })),
    lacking: 'too few',
    caveat: 'Colours are not tested for chance.',
    of(cluster) {
      const [own, other] = [tokens(part, cluster), tokens(base, cluster)];
      if (!(((own + other) * Math.min(inPart, inBase)) / (inPart + inBase) >= LEAST_EXPECTED)) return null;
      // Half a token more on each side keeps the ratio finite.
      const ratio = (own + 0.5) / inPart / ((other + 0.5) / inBase);
      return {
        shade: RATIOS.filter((least) => ratio >= least).length,
        value: ratio,
        text: `${formatRatio(ratio)} as frequent in ${partName} as in ${baseName}`,
      };
    },
  };
}
