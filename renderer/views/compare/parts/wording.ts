import {
  type ContrastRow,
  type ContrastSummary,
  FEWEST_UNITS,
} from '../../../../core/engine/api/contrast.ts';
import { formatCount, formatCounted } from '../../../ui/index.ts';

export const RANKING =
  'Findings come first, by how sure and how large they are. One gives way where stronger ones have the same verb, filler or kind, and one that repeats a stronger one’s tokens comes after the others. What could be chance comes last, and is pale.';
export const LOG_RATIO =
  'The binary logarithm of A’s rate over B’s: +1 is twice as often in A, and −3 eight times as often in B. The line is its 95% interval, from how the units differ. A side without a token counts half a token.';
export const TEST =
  'Whole units are shuffled between the sides, to see how large a difference chance gives. q is the share of false findings to expect among all that are as strong, over everything that was searched. A finding has q ≤ .05.';

export const formatQ = (q: number) => (q < 0.001 ? 'q < .001' : `q = ${q.toFixed(3).replace(/^0/, '')}`);

export function describeVerdict({ real, tested, q }: ContrastRow): string {
  if (real) return formatQ(q);
  return tested ? 'could be chance' : 'not tested';
}

export function describeOutcome({ tooFew, findings, tested }: ContrastSummary): string {
  return tooFew
    ? 'Nothing tested'
    : `${formatCounted(findings, 'finding')} among ${formatCount(tested)} tested`;
}

export function describeCaveats({ tooFew, findings, sizes, question, overlap }: ContrastSummary): string {
  const units = question.unit === 'document' ? 'documents' : `values of ${question.unit}`;
  return [
    tooFew &&
      `Nothing can be tested. Each side needs ${FEWEST_UNITS} ${units}, and A has ${sizes.a.units}, B ${sizes.b.units}. The counts are shown, and none is marked.`,
    !tooFew && findings === 0 && 'No difference is larger than chance would give in a search of this size.',
    question.a.length > 0 && question.b.length > 0 && overlap,
  ]
    .filter(Boolean)
    .join(' ');
}

export function formatLogRatio(value: number): string {
  const size = Number.isFinite(value) ? Math.abs(value).toFixed(1) : '∞';
  return size === '0.0' ? size : `${value < 0 ? '−' : '+'}${size}`;
}
