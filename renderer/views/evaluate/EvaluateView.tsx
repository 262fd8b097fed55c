import { MEASURES } from '../../../core/engine/api/evaluate.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { Answered, Segmented } from '../../ui/index.ts';
import { choose, useChoices } from './choices.ts';
import { ClassesTest } from './ClassesTest.tsx';
import { RatingsTest } from './RatingsTest.tsx';
import { SensesTest } from './SensesTest.tsx';
import { TupleTest } from './TupleTest.tsx';
import { WORDING } from './wording.ts';
import styles from './evaluate.module.css';

const OPTIONS = MEASURES.map((value) => ({ value, label: WORDING[value].label }));

export function EvaluateView({ run }: { run: RunSummary }) {
  const measure = useChoices((choices) => choices.measure);
  const sets = useEngine('listTestSets', {});

  function test() {
    if (measure === 'ratings') return <RatingsTest run={run} />;
    if (measure === 'classes') return <ClassesTest run={run} />;
    if (measure === 'senses') return <SensesTest run={run} />;
    return <TupleTest key={measure} run={run} measure={measure} />;
  }

  return (
    <div className={styles.view}>
      <header className={styles.bar}>
        <Segmented
          label="Measure"
          value={measure}
          options={OPTIONS}
          onChange={(next) => choose({ measure: next })}
        />
        <h1>{WORDING[measure].question}</h1>
      </header>
      <Answered query={sets} what="the test files">
        {test}
      </Answered>
    </div>
  );
}
