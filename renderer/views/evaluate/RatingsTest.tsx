import {
  creditOf,
  PROPERTY_KINDS,
  type SecondOrderOptions,
  SIMILARITIES,
  WEIGHTINGS,
} from '../../../core/engine/api/evaluate.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { Checkboxes, Disclosure, optionsOf, Select } from '../../ui/index.ts';
import { choose, useChoices } from './choices.ts';
import { ChosenTest } from './ChosenTest.tsx';
import { HoldOutButton } from './HoldOutButton.tsx';
import { Results } from './Results.tsx';
import { SetField } from './SetField.tsx';
import { type SetChoice, useSetChoice } from './test-sets.ts';
import styles from './evaluate.module.css';

const KIND_LABELS = { adj: 'Adjectives', verb: 'Verbs', vp: 'Verbs with prepositions', prep: 'Prepositions' };
const SIMILARITY_LABELS = {
  cosine: 'cosine',
  skew: 'skew divergence',
  tau: 'Kendall’s τ',
  jaccard: 'Jaccard',
};

export function RatingsTest({ run }: { run: RunSummary }) {
  const choice = useSetChoice('ratings', 'ratings', () => true);
  const corpus = useSetChoice(`corpus ${run.dataName}`, 'corpus', () => false);
  const options = useChoices((choices) => choices.secondOrder);
  return (
    <ChosenTest measure="ratings" choice={choice} credited={choice.chosen}>
      {({ id, name, labelledBy }) => (
        <Results
          run={run}
          test={{ measure: 'ratings', set: id, corpus: corpus.chosen?.id ?? null, options }}
          source={creditOf(name, labelledBy)}
        >
          {run.resumable && (
            <div className={styles.form}>
              <HoldOutButton run={run} ratings={id} />
            </div>
          )}
          <RivalSettings corpus={corpus} options={options} />
        </Results>
      )}
    </ChosenTest>
  );
}

function RivalSettings({ corpus, options }: { corpus: SetChoice; options: SecondOrderOptions }) {
  const change = (part: Partial<SecondOrderOptions>) => choose({ secondOrder: { ...options, ...part } });
  const properties = optionsOf(PROPERTY_KINDS, KIND_LABELS).map((each) => ({
    ...each,
    disabled: options.kinds.join() === each.value,
  }));
  return (
    <Disclosure title="Settings of the second-order model">
      <div className={styles.form}>
        <SetField
          label="Properties from"
          choice={corpus}
          none="The run’s tuples"
          add="Take properties from CoNLL-U…"
        />
        <fieldset aria-label="Properties">
          <Checkboxes options={properties} value={options.kinds} onChange={(kinds) => change({ kinds })} />
        </fieldset>
        <Select
          inline
          label="Weights"
          value={options.weighting}
          options={optionsOf(WEIGHTINGS)}
          onChange={(weighting) => change({ weighting })}
        />
        <Select
          inline
          label="Similarity"
          value={options.similarity}
          options={optionsOf(SIMILARITIES, SIMILARITY_LABELS)}
          onChange={(similarity) => change({ similarity })}
        />
      </div>
    </Disclosure>
  );
}
