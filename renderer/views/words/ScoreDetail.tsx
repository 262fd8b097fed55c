import { Fragment } from 'react';
import type { ScoredTuple } from '../../../core/engine/api/words.ts';
import { NamedPattern } from '../../patterns/Pattern.tsx';
import type { Clusters } from '../../patterns/use-clusters.ts';
import { Faint, formatCounted, formatPercent, formatTiny, Link, Word } from '../../ui/index.ts';
import { ConceptPath, openCluster, WordLink } from './links.tsx';
import { formatPmi } from './score-table.ts';
import { ScoreFormula } from './ScoreFormula.tsx';
import styles from './score.module.css';

/** The tuple as it was read: the verb, and each filled slot with its name. */
export function TupleWords({ score: { verb, filled } }: { score: ScoredTuple }) {
  return (
    <>
      <strong>
        <Word>{verb}</Word>
      </strong>
      {filled.map(({ slot, noun }, at) => (
        <Fragment key={at}>
          {' '}
          <small>{slot}</small> <Word>{noun}</Word>
        </Fragment>
      ))}
    </>
  );
}

/** Why a tuple scores as it does: how it was read, each noun's sense, the likeliest clusters, and the formula. */
export function ScoreDetail({
  score,
  reread,
  lineOf,
}: {
  score: ScoredTuple;
  reread: string;
  lineOf: Clusters['lineOf'];
}) {
  return (
    <section className={styles.detail} aria-label="Explanation">
      <h2>
        <WordLink kind="verb" word={score.verb} /> <Faint>{score.frame}</Faint>
      </h2>
      <dl>
        {reread && (
          <>
            <dt>read</dt>
            <dd>{reread}</dd>
          </>
        )}
        {score.filled.map(({ slot, noun, fit, pmi, observed, sense }, at) => (
          <Fragment key={at}>
            <dt>{slot}</dt>
            <dd>
              <strong>
                <WordLink kind="noun" word={noun} />
              </strong>{' '}
              <Faint>
                fit {formatTiny(fit)} · PMI {formatPmi(pmi)}
                {observed !== null &&
                  ` · ${observed > 0 ? `seen ${observed === 1 ? 'once' : formatCounted(observed, 'time')}` : 'never seen'} in this slot of the verb`}
              </Faint>
              {sense && (
                <>
                  <ConceptPath path={[...sense.path, sense]} />
                  <p>
                    {sense.gloss}{' '}
                    {sense.share < 0.995 && <Faint>({formatPercent(sense.share)} for this sense)</Faint>}
                  </p>
                </>
              )}
            </dd>
          </Fragment>
        ))}
        <dt>clusters</dt>
        <dd>
          {score.clusters.map(({ cluster, share }) => (
            <p key={cluster}>
              <Link onOpen={() => openCluster(cluster)}>
                <Faint>
                  {formatPercent(share)} in {cluster}
                </Faint>{' '}
                <NamedPattern {...lineOf(cluster)} />
              </Link>
            </p>
          ))}
        </dd>
      </dl>
      <ScoreFormula score={score} />
    </section>
  );
}
