import type { Model } from '../../model/model.ts';
import type { Run } from '../../run/run.ts';
import { FEWEST_UNITS } from '../contrast/permutation.ts';
import { holdsTuples, type Trained } from '../scope.ts';
import { type Documents, type Units, unitsOf } from './documents.ts';
import { ObservedSlot, type SlotScope } from './observed.ts';
import { sensesOf } from './senses.ts';
import type { Grounds } from './verdicts.ts';

/** A run, with all that tells how it might have come out otherwise. */
export interface ComparedRun {
  run: Run;
  documents: Documents | null;
  /** The same for runs that differ only in seed. */
  family: string | null;
  /** Each opens one of its other seeds. */
  otherSeeds: (() => Model)[];
}

/** Filters and corrections make other tuples of one corpus. */
export function shareCorpus(a: ComparedRun, b: ComparedRun): boolean {
  const isSame = (x?: string, y?: string) => x !== undefined && x === y;
  return isSame(a.run.data?.hash, b.run.data?.hash) || isSame(a.documents?.corpus, b.documents?.corpus);
}

export function isOneSlot([a, b]: SlotScope[]): boolean {
  return a.verb === b.verb && a.frame === b.frame && a.slot === b.slot;
}

/** Decides how two sides are compared: on what values, and with what as the units of a test. */
export class Pairing {
  readonly sides: ComparedRun[];
  /** Before any test. */
  readonly grounds: Grounds;
  readonly units: Units | null;

  /** Without `scopes`, each slot of A is held against the same slot of B. */
  constructor(a: ComparedRun, b: ComparedRun, scopes?: SlotScope[]) {
    this.sides = [a, b];
    const oneSlot = !scopes || isOneSlot(scopes);
    const kind = scopes?.some(({ clusters }) => clusters) ? 'clusters' : kindOf(a, b, oneSlot);
    const units = kind === 'documents' ? unitsOf(a.documents!, b.documents!, oneSlot) : null;
    const countOf = ({ documents, otherSeeds }: ComparedRun, side: number) => {
      if (units) return units.sides.filter((each) => each === side).length;
      return kind === 'tokens' ? documents && documents.each.length : 1 + otherSeeds.length;
    };
    this.units = units;
    this.grounds = { kind, units: this.sides.map(countOf), shared: units?.shared ?? null, searched: null };
  }

  get isTestable(): boolean {
    const { kind, units } = this.grounds;
    return (kind === 'documents' || kind === 'settings') && units.every((count) => count! >= FEWEST_UNITS);
  }

  /** [side] Both must hold tuples. */
  observe(scopes: SlotScope[]): ObservedSlot[] {
    const { sides, units } = this;
    const senses = sensesOf(
      sides.map(({ run }) => run.model),
      scopes.map(({ slot }) => slot),
    );
    return sides.map(
      ({ run, documents }, side) =>
        new ObservedSlot(
          run as Trained,
          scopes[side],
          senses,
          units && { documents: documents!, units, side },
        ),
    );
  }
}

function kindOf(a: ComparedRun, b: ComparedRun, oneSlot: boolean): Grounds['kind'] {
  if (!holdsTuples(a.run) || !holdsTuples(b.run)) return 'models';
  if (oneSlot && shareCorpus(a, b)) return a.family !== null && a.family === b.family ? 'seeds' : 'settings';
  return a.documents && b.documents ? 'documents' : 'tokens';
}
