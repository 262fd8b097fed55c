import type { Verdict } from '../contrast/permutation.ts';
import { FALSE_DISCOVERY_RATE } from '../contrast/pooled-null.ts';
import { FEWEST_UNITS } from '../contrast/statistic.ts';

/** What a comparison rests on. */
export interface Grounds {
  /**
   * 'documents': observed heads, with documents to permute. 'tokens': observed heads without. 'settings': two
   * settings on one corpus, with seeds to permute. 'seeds': one setting. 'clusters': a side is a cluster's slot.
   * 'models': a side has no tuples.
   */
  kind: 'documents' | 'tokens' | 'settings' | 'seeds' | 'clusters' | 'models';
  /** [side] Its documents or its seeds. Null where it has none. */
  units: (number | null)[];
  /** How many documents are in both corpora, and the side that they count for. */
  shared: { documents: number; side: number } | null;
  /** How many concepts and words were tested together. Null where nothing was, and then nothing is real. */
  searched: number | null;
}

/** What the one test says of a difference. */
export interface Judged {
  real: boolean;
  /** Null where it was not tested. */
  test: Pick<Verdict, 'logRatio' | 'low' | 'high' | 'p' | 'q'> | null;
}

export function isObserved({ kind }: Pick<Grounds, 'kind'>): boolean {
  return kind === 'documents' || kind === 'tokens';
}

/** Whether a difference was searched and not found. Where nothing was tested, nothing is marked either way. */
export function isDoubtful({ real }: Judged, { searched }: Grounds): boolean {
  return searched !== null && !real;
}

export function verdictName({ real, test }: Judged): string {
  if (!test) return 'not tested';
  return real ? 'real' : 'could be chance';
}

const NO_MARKS = 'so nothing can be tested, and nothing is marked.';
const whole = (count: number | null) => (count ?? 0).toLocaleString('en');

/** A sentence or three for the screen, the terminal and captions. */
export function describeGrounds({ kind, units, shared, searched }: Grounds): string {
  const sides = `${whole(units[0])} in A, ${whole(units[1])} in B`;
  const method = (unit: string) =>
    `Tested by permuting ${unit} (${sides}), at a false discovery rate of ${100 * FALSE_DISCOVERY_RATE}% over ${whole(searched)} concepts and words.`;
  switch (kind) {
    case 'documents':
      return [
        'Shares of observed heads, each noun in one sense on both sides.',
        shared &&
          `Documents in both corpora (${whole(shared.documents)}) count for ${'AB'[shared.side]} alone.`,
        searched === null
          ? `A side has under ${FEWEST_UNITS} documents (${sides}), ${NO_MARKS}`
          : method('documents'),
      ]
        .filter(Boolean)
        .join(' ');
    case 'tokens': {
      const without = ['A', 'B'].filter((_, side) => units[side] === null).join(' and ');
      return `Shares of observed heads. No documents are known for ${without}, ${NO_MARKS}`;
    }
    case 'settings':
      return `The models’ probabilities, on one corpus. ${searched === null ? `A setting’s effect shows only with ${FEWEST_UNITS} seeds a side (${sides}), so nothing is marked.` : method('seeds')}`;
    case 'seeds':
      return 'The models’ probabilities. The runs differ only in seed, so every difference is chance.';
    case 'clusters':
      return `The models’ probabilities. Training chose a cluster’s tuples by their heads, ${NO_MARKS}`;
    case 'models':
      return `The models’ probabilities. A model’s file holds no tuples, ${NO_MARKS}`;
  }
}
