import { creditOf } from '../../../core/engine/api/evaluate.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { ChosenTest } from './ChosenTest.tsx';
import { Results } from './Results.tsx';
import { useSetChoice } from './test-sets.ts';

export function ClassesTest({ run }: { run: RunSummary }) {
  const choice = useSetChoice('classes', 'classes', () => true);
  return (
    <ChosenTest measure="classes" choice={choice} credited={choice.chosen}>
      {({ id, name, labelledBy }) => (
        <Results run={run} test={{ measure: 'classes', set: id }} source={creditOf(name, labelledBy)} />
      )}
    </ChosenTest>
  );
}
