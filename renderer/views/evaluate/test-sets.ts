import type { TestFile, TestSet } from '../../../core/engine/api/evaluate.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { choose, useChoices } from './choices.ts';

/** A place for one test set. */
export interface SetChoice {
  kind: TestFile['kind'];
  sets: TestSet[];
  chosen: TestSet | undefined;
  choose: (id: string) => void;
}

/** Until the user chooses, it holds the newest set that `suits`. */
export function useSetChoice(
  field: string,
  kind: TestFile['kind'],
  suits: (set: TestSet) => boolean,
): SetChoice {
  const sets = useEngine('listTestSets', {}).data?.filter((set) => set.kind === kind) ?? [];
  const id = useChoices((choices) => choices.sets[field]);
  return {
    kind,
    sets,
    chosen: id === '' ? undefined : (sets.find((set) => set.id === id) ?? sets.find(suits)),
    choose: (next) => choose({ sets: { ...useChoices.getState().sets, [field]: next } }),
  };
}
