import type { ReactNode } from 'react';
import type { ScoredTuple } from '../../../core/engine/api/words.ts';
import { Faint, formatCount, formatTiny, Term, Word } from '../../ui/index.ts';
import styles from './score.module.css';

type Factor = ScoredTuple['factors']['frame'];

const PARTS = {
  seen: 'The verb’s tokens with this frame, or with this head in this slot, of all that it has there. Subjects count apart in frames with an object.',
  own: 'That share after a discount, which takes most from the smallest counts.',
  kin: 'What the slot’s nouns pass to this one through the concepts that they share with it.',
  rest: 'What the discounts leave for the clusters to share out.',
  clusters: 'The probability under the clusters, each weighed by the lines above.',
};

/** The joint probability as the product that is computed, a factor on each line. */
export function ScoreFormula({ score }: { score: ScoredTuple }) {
  const { verb, frame, heads, factors, frameShare, probability } = score;
  const hasCounts = factors.frame.total > 0;
  const heading = (name: keyof typeof PARTS, sign = '') => (
    <th scope="col">
      {sign} <Term explanation={PARTS[name]}>{name}</Term>
    </th>
  );

  function line(key: string, name: ReactNode, p: number, parts?: Factor) {
    return (
      <tr key={key}>
        <th scope="row">{name}</th>
        <td>{formatTiny(p)}</td>
        {hasCounts && parts && (
          <>
            {[parts.own, parts.kin, parts.rest, parts.clusters].map((part, at) => (
              <td key={at}>
                <Faint>{formatTiny(part)}</Faint>
              </td>
            ))}
            <td>
              <Faint>
                {formatCount(parts.count)} of {formatCount(parts.total)}
              </Faint>
            </td>
          </>
        )}
      </tr>
    );
  }

  return (
    <table className={styles.formula} aria-label="The joint probability as a product">
      <thead>
        <tr>
          <th scope="col">{hasCounts ? 'factor' : 'factor, by the clusters alone'}</th>
          <th scope="col">p</th>
          {hasCounts && (
            <>
              {heading('own', '=')}
              {heading('kin', '+')}
              {heading('rest', '+')}
              {heading('clusters', '×')}
              {heading('seen')}
            </>
          )}
        </tr>
      </thead>
      <tbody>
        {line('verb', <Word>{verb}</Word>, factors.verb)}
        {line('frame', `× ${frame}`, factors.frame.probability, factors.frame)}
        {frameShare < 1 &&
          line(
            'share',
            <>
              ×{' '}
              <Term explanation="Rare frames were shortened to this one, and take the rest of its probability.">
                no further oblique
              </Term>
            </>,
            frameShare,
          )}
        {factors.heads.map(
          (factor, at) =>
            factor &&
            line(
              String(at),
              <>
                × <Word>{heads[at]}</Word>
              </>,
              factor.probability,
              factor,
            ),
        )}
      </tbody>
      <tfoot>{line('joint', '= joint p', probability)}</tfoot>
    </table>
  );
}
