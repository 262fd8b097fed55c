import { creditOf } from '../../../core/engine/api/evaluate.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { Results } from './Results.tsx';
import { useSetChoice } from './test-sets.ts';
import { TestFrame } from './TestFrame.tsx';

export function ClassesTest({ run }: { run: RunSummary }) {
  const choice = useSetChoice('classes', 'classes', () => true);
  return (
    <TestFrame measure="classes" choice={choice} credited={choice.chosen}>
      {({ id, name, labelledBy }) => (
        <Results run={run} test={{ measure: 'classes', set: id }} source={creditOf(name, labelledBy)} />
      )}
    </TestFrame>
  );
}
