import type { Difference, SlotSide, Support } from '../../../core/engine/api/compare.ts';
import { useRun } from '../../queries/runs.ts';
import { formatCounted } from '../../ui/index.ts';
import { type Both, LETTERS, SIDES } from './sides.tsx';

/** "A", "B", "A and B", or '' for neither. */
function sidesWhere(holds: (side: 'a' | 'b') => boolean): string {
  return SIDES.filter(holds)
    .map((side) => LETTERS[side])
    .join(' and ');
}

function describe({ seeds, tokens, documents }: Support): string {
  return [
    tokens === null ? 'no tuples' : formatCounted(Math.round(tokens), 'head'),
    documents !== null && formatCounted(documents, 'document'),
    formatCounted(seeds, 'seed'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What a difference rests on, and which of its noise is unknown. */
export function NoiseNote({
  difference: { support, independent, level },
  sides,
}: {
  difference: Difference;
  sides: Both<SlotSide>;
}) {
  const sameHierarchy = useRun(sides.a.run)?.hierarchyId === useRun(sides.b.run)?.hierarchyId;
  const oneSeed = sidesWhere((side) => support[side].seeds < 2);
  const noDocuments = sidesWhere((side) => support[side].tokens !== null && support[side].documents === null);
  return (
    <p>
      A: {describe(support.a)}. B: {describe(support.b)}.{' '}
      {oneSeed && <strong>With one seed, the variation of {oneSeed} is unknown. </strong>}
      {independent &&
        noDocuments &&
        `No documents are known for ${noDocuments}, so tokens are resampled, which understates the error. `}
      {level === 'words' && !sameHierarchy && (
        <strong>The runs share no wordnet, so nouns are compared.</strong>
      )}
    </p>
  );
}
