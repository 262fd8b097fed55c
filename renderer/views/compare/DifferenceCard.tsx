import {
  type DifferenceRow,
  type Difference,
  isObserved,
  type Quantity,
} from '../../../core/engine/api/compare.ts';
import { PLACEHOLDERS } from '../../evidence/Head.tsx';
import { RestFacts } from '../../preferences/RowCard.tsx';
import { Faint, formatCount, formatProbability, Item, spaced } from '../../ui/index.ts';
import { describeVerdict, formatValue } from './measure.ts';
import { LETTERS, SIDES } from './sides.tsx';

interface DifferenceCardProps {
  row: DifferenceRow;
  measure: Quantity;
  difference: Difference;
}

/** All that is known about a row of the difference tree. */
export function DifferenceCard({ row, measure, difference: { grounds, support } }: DifferenceCardProps) {
  const { named } = row;
  if (!named) return <RestFacts hidden={row.hidden} />;
  const range = (ends: number[]) => ends.map((end) => formatValue(measure, end)).join(' to ');
  return (
    <>
      <p>
        <strong>
          <Item kind={named.kind} name={named.name} />
        </strong>{' '}
        {PLACEHOLDERS.get(named.name) ?? named.gloss}
      </p>
      {row.via.length > 0 && (
        <p>
          <Faint>By way of {spaced(row.via.join(' › '))}</Faint>
        </p>
      )}
      {SIDES.map((side) => {
        const { seeds, sample } = row[side];
        const { p, q } = row.masses[side];
        const heads = support[side].tokens ?? 0;
        return (
          <p key={side}>
            <strong>{LETTERS[side]}</strong>{' '}
            {isObserved(grounds)
              ? `${formatCount(p * heads)} of ${formatCount(heads)} heads, against ${formatProbability(q)} of all nouns`
              : `p ${formatProbability(p)}, prior ${formatProbability(q)}`}
            {seeds && `; ${range(seeds)} over seeds`}
            {sample && `; ${range(sample)} over documents`}
            {!row.own[side] && '. Filled in from the a-priori model'}.
          </p>
        );
      })}
      {row.part && <p>Some of its probability comes by other paths, and is counted in other rows.</p>}
      <p>
        The difference in p: <strong>{describeVerdict(row)}</strong>
        {!row.test && grounds.searched !== null && ', since it is too rare'}.
      </p>
    </>
  );
}
