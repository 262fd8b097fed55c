import type { PlanPreview } from '../../../core/engine/api/corpus.ts';
import { formatCount, formatPercent, Notice, Term } from '../../ui/index.ts';
import styles from './data.module.css';

const SIZES = [
  ['tokens', 'Tokens', 'The frequencies of all tuples, added up.'],
  ['types', 'Types', 'Different tuples: each combination of verb, frame and heads counts once.'],
  ['verbs', 'Verbs', 'Different verbs.'],
  ['frames', 'Frames', 'Different combinations of slots, such as subj:obj.'],
] as const;

const COVERAGE =
  'The share of noun tokens that the wordnet holds. Pronouns and placeholders such as <UNKNOWN> are not counted.';

/** What training will get. `words` is the size of the corpus, if the tuples come from one. */
export function DataSize({ preview, words }: { preview: PlanPreview; words?: number }) {
  const { read, kept, coverage, tooSmall } = preview;
  return (
    <>
      <dl className={styles.sizes}>
        {words !== undefined && (
          <div>
            <dt>
              <Term explanation="The words and punctuation marks of the chosen sentences.">Words</Term>
            </dt>
            <dd>{formatCount(words)}</dd>
          </div>
        )}
        {SIZES.map(([size, label, explanation]) => (
          <div key={size}>
            <dt>
              <Term explanation={explanation}>{label}</Term>
            </dt>
            <dd>
              {formatCount(kept[size])}
              {formatCount(kept[size]) !== formatCount(read[size]) && (
                <small> of {formatCount(read[size])}</small>
              )}
            </dd>
          </div>
        ))}
        {coverage && (
          <div>
            <dt>
              <Term explanation={COVERAGE}>Wordnet covers</Term>
            </dt>
            <dd>{formatPercent(coverage.share)}</dd>
          </div>
        )}
      </dl>
      {coverage?.warning && <Notice tone="warning">{coverage.warning}</Notice>}
      {tooSmall && <Notice tone="warning">{tooSmall}</Notice>}
    </>
  );
}
