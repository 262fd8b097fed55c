import { cached } from '../base/cached.ts';
import { UserError } from '../base/user-error.ts';
import { isAmong } from '../corpus/slot-names.ts';
import { slotNames, type Tuples } from '../corpus/tuples.ts';
import { verbNumbers } from '../model/joint.ts';
import { frameNames, type Model } from '../model/model.ts';
import { editsOf } from '../run/entry-edits.ts';
import type { Run } from '../run/run.ts';
import type { Item } from './items.ts';

/** What a view is looking at: some of a run's tuples, and maybe one slot of them. Each part that is given narrows it. */
export interface Scope {
  verb?: string | null;
  /** The id of one of the verb's readings, as its user has edited them. It takes the place of `clusters`. */
  reading?: string | null;
  /** A tuple counts with its share in them. */
  clusters?: number[] | null;
  /** A name, `TRANSITIVE` or `INTRANSITIVE`; or the number of a model's frame, with all that were shortened to it. */
  frame?: string | number | null;
  /** A name, which counts wherever a frame has it, even twice; or a position in the one frame. */
  slot?: string | number | null;
}

/** A verb's own heads, smoothed by the model; or the model alone, which is all that a run without tuples has. */
export type Basis = 'attested' | 'model';

/** A scope narrowed by a head, which is looked for in its slot, or without one in any. */
export interface HeadScope extends Scope {
  noun?: string | null;
  /** A concept's identifier. The a-priori model weighs a head's senses. */
  concept?: string | null;
  /** The name of a plain type or everyday concept in a verb's slot. */
  type?: string | null;
  /** Only the tuples that are likelier in one of `clusters` than in any other, each with its whole count. */
  likeliest?: boolean;
  /** A row of the slot's tree on this `basis`, which weighs them. */
  item?: Item | null;
  basis?: Basis;
}

/** A run whose file holds the tuples that it was trained on. */
export interface Trained extends Run {
  tuples: Tuples;
}

export function holdsTuples<Some extends Run>(run: Some): run is Some & Trained {
  return run.tuples !== null;
}

/** As `cached`, with one result for equal scopes. That of a reading lasts until its verb is edited. */
export function cachedByScope<Owner extends Run | Model, Result extends object>(
  max: number,
  compute: (owner: Owner, scope: Scope) => Result,
): typeof compute {
  const known = cached(max, compute);
  const byEdits = cached(1, (owner: Owner) =>
    cached(max, (_edits: object, scope: Scope) => compute(owner, scope)),
  );
  return (owner, { verb = null, reading = null, clusters = null, frame = null, slot = null }) => {
    const scope = { verb, reading, clusters, frame, slot };
    const edits = verb !== null && reading !== null && 'entries' in owner && editsOf(owner, verb);
    return edits ? byEdits(owner)(edits, scope) : known(owner, scope);
  };
}

export function verbNumber(model: Model, verb: string): number {
  const number = verbNumbers(model).get(verb);
  if (number === undefined) throw new UserError(`This run has no verb “${verb}”.`);
  return number;
}

export function checkScope(model: Model, { verb = null, reading, clusters, frame, slot }: Scope): void {
  if (verb !== null) verbNumber(model, verb);
  else if (reading) throw new UserError('A reading needs its verb.');
  const stranger = clusters?.find((cluster) => cluster >= model.clusterCount);
  if (stranger !== undefined) throw new UserError(`This run has no cluster ${stranger}.`);
  const name = typeof frame === 'number' ? frameNames(model).at(frame) : (frame ?? null);
  if (name === undefined) throw new UserError(`This run has no frame ${frame}.`);
  if (typeof slot !== 'number') return;
  if (name === null) throw new UserError('A slot needs its frame.');
  if (slot >= slotNames(name).length) throw new UserError(`The frame ${name} has no slot ${slot}.`);
}

/** [frame] */
export const slotsByFrame = cached(1, (frames: string[]) => frames.map(slotNames));

/** Gives the positions that a scope takes of each of some frames: its slot's, or all; none of a frame outside it. */
export function positionsIn(
  frames: string[],
  { frame = null, slot = null }: Scope,
): (frame: number) => number[] {
  const slots = slotsByFrame(frames);
  const isIn = (at: number) =>
    typeof frame === 'string' ? isAmong(frames[at], frame) : (frame ?? at) === at;
  return (at) => {
    const positions: number[] = [];
    if (at < 0 || !isIn(at)) return positions;
    for (let position = 0; position < slots[at].length; position++)
      if (slot === null || slot === position || slot === slots[at][position]) positions.push(position);
    return positions;
  };
}

const places = cached(1024, (model: Model, frame: Scope['frame'], slot: Scope['slot']) => {
  const positions = positionsIn(frameNames(model), { frame, slot });
  return model.frames.flatMap((_, at) => positions(at).map((position) => ({ frame: at, slot: position })));
});

/** The model's slots that a scope takes, by number. */
export function placesOf(model: Model, { frame, slot }: Scope): { frame: number; slot: number }[] {
  return places(model, frame, slot);
}
