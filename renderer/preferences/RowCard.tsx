import { Fragment } from 'react';
import type { AttestedNoun, ItemRow, TreeRow } from '../../core/engine/api/clusters.ts';
import { PLACEHOLDERS } from '../evidence/Head.tsx';
import { Concept, Faint, formatCounted, formatExpected, formatProbability, Item, Word } from '../ui/index.ts';
import { isPart, isThin } from './RowLabel.tsx';

const SOURCES: Record<ItemRow['source'], string> = {
  own: '',
  end: 'The slot’s own model ends here. All detail below comes from the a-priori model.',
  prior: 'The slot has no estimate of its own here: this share follows the a-priori model.',
};

interface RowCardProps {
  row: TreeRow;
  observed: number | null;
  nouns: AttestedNoun[];
}

/** All that is known about a row of the tree. */
export function RowCard({ row, observed, nouns }: RowCardProps) {
  return (
    <>
      {row.kind === 'remainder' ? (
        <RestFacts hidden={row.hidden} />
      ) : (
        <ItemFacts row={row} observed={observed} />
      )}
      {nouns.length > 0 && (
        <p>
          <Faint>Expected counts: </Faint>
          {nouns.map(({ noun, count }, at) => (
            <Fragment key={noun}>
              {at > 0 && ', '}
              <Word>{noun}</Word>&nbsp;<Faint>{formatExpected(count)}</Faint>
            </Fragment>
          ))}
        </p>
      )}
    </>
  );
}

export function RestFacts({ hidden }: { hidden: number }) {
  return <p>{formatCounted(hidden, 'more branch', 'more branches')}. Click to show the heaviest.</p>;
}

function ItemFacts({ row, observed }: { row: ItemRow; observed: number | null }) {
  const notes = [
    row.parents.length > 1 && `It lies under ${row.parents.join(' and ')}, and is counted once.`,
    isPart(row) &&
      `Of its total ${formatProbability(row.total.p)} (prior ${formatProbability(row.total.q)}), only the part that comes this way is counted here. The score is that of the total.`,
    SOURCES[row.source],
    isThin(row, observed) && `Thin evidence: ${formatExpected(row.total.p * (observed ?? 0))} heads.`,
  ].filter(Boolean);
  return (
    <>
      <p>
        <Faint>
          <Concept>{row.via.map((name) => `${name} › `).join('')}</Concept>
        </Faint>
        <strong>
          <Item kind={row.kind} name={row.name} />
        </strong>
      </p>
      <p>{PLACEHOLDERS.get(row.name) ?? row.gloss}</p>
      {notes.length > 0 && (
        <p>
          <Faint>{notes.join(' ')}</Faint>
        </p>
      )}
    </>
  );
}
