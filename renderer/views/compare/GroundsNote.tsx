import {
  describeGrounds,
  type Difference,
  type Grounds,
  isObserved,
  type SlotSide,
  type Support,
} from '../../../core/engine/api/compare.ts';
import { useRun } from '../../queries/runs.ts';
import { formatCounted, Term } from '../../ui/index.ts';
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
export function describeDifference(difference: Difference): string {
  return `${describeSupport(difference)} ${describeGrounds(difference.grounds)}`;
}

function describeSupport({ support }: Difference): string {
  return SIDES.map((side) => `${LETTERS[side]}: ${describe(support[side])}.`).join(' ');
}

/** How a test went is one hover away. Why there was none stays in sight, and so does an overlap. */
export function Method({ grounds }: { grounds: Grounds }) {
  const text = describeGrounds(grounds);
  if (grounds.searched === null || grounds.shared) return text;
  return <Term explanation={text}>Tested by {isObserved(grounds) ? 'document' : 'seed'}</Term>;
}

export function GroundsNote({ difference, sides }: { difference: Difference; sides: Both<SlotSide> }) {
  const sameHierarchy = useRun(sides.a.run)?.hierarchyId === useRun(sides.b.run)?.hierarchyId;
  return (
    <p>
      {describeSupport(difference)} <Method grounds={difference.grounds} />{' '}
      {difference.level === 'words' && !sameHierarchy && (
        <strong>The runs share no wordnet, so nouns are compared.</strong>
      )}
    </p>
  );
}
