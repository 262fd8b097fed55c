import {
  describeGrounds,
  type Difference,
  type SlotSide,
  type Support,
} from '../../../core/engine/api/compare.ts';
import { useRun } from '../../queries/runs.ts';
import { formatCounted } from '../../ui/index.ts';
import { type Both, LETTERS, SIDES } from './sides.tsx';

function describe({ seeds, tokens, documents }: Support): string {
  return [
    tokens === null ? 'no tuples' : formatCounted(Math.round(tokens), 'head'),
    documents !== null && formatCounted(documents, 'document'),
    seeds !== null && formatCounted(seeds, 'seed'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What a difference rests on, and how it was tested or why it was not. */
export function describeDifference({ support, grounds }: Difference): string {
  return `${SIDES.map((side) => `${LETTERS[side]}: ${describe(support[side])}.`).join(' ')} ${describeGrounds(grounds)}`;
}

export function GroundsNote({ difference, sides }: { difference: Difference; sides: Both<SlotSide> }) {
  const sameHierarchy = useRun(sides.a.run)?.hierarchyId === useRun(sides.b.run)?.hierarchyId;
  return (
    <p>
      {describeDifference(difference)}{' '}
      {difference.level === 'words' && !sameHierarchy && (
        <strong>The runs share no wordnet, so nouns are compared.</strong>
      )}
    </p>
  );
}
