import { examplesOf } from '../../analysis/readings/examples.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import type { Stores } from '../library/stores.ts';
import type { Beside } from './handlers.ts';

/** Apart from the handlers, which also run in an exported page. */
export function besideRuns({ library, evidence }: Stores): Beside {
  return {
    notesOf: (run) => library.notes(run),
    entriesOf: (run) => library.annotations(run).entries,
    examplesOf(id, verb) {
      const [run, sentences] = [library.open(id), evidence.of(id)];
      return sentences && holdsTuples(run) ? examplesOf(run, sentences, verb) : null;
    },
  };
}
