import { type DifferenceRow, type Quantity, VERDICT_NAMES } from '../../../core/engine/api/compare.ts';
import { PLACEHOLDERS } from '../../evidence/Head.tsx';
import { RestFacts } from '../../preferences/RowCard.tsx';
import { Faint, formatProbability, Item, spaced } from '../../ui/index.ts';
import { formatValue } from './measure.ts';
import { LETTERS, SIDES } from './sides.tsx';

/** All that is known about a row of the difference tree. */
export function DifferenceCard({ row, measure }: { row: DifferenceRow; measure: Quantity }) {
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
        return (
          <p key={side}>
            <strong>{LETTERS[side]}</strong> p {formatProbability(row.masses[side].p)}, prior{' '}
            {formatProbability(row.masses[side].q)}
            {seeds && `; ${range(seeds)} over seeds`}
            {sample && `; ${range(sample)} over samples`}
            {!row.own[side] && '. Filled in from the a-priori model'}.
          </p>
        );
      })}
      {row.part && <p>Some of its probability comes by other paths, and is counted in other rows.</p>}
      <p>
        Verdict: <strong>{VERDICT_NAMES[row.verdict]}</strong>.
      </p>
    </>
  );
}
