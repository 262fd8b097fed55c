import { frameSpelling } from '../corpus/slot-names.ts';
import { sum } from '../corpus/totals.ts';
import type { Tuple } from '../corpus/tuples.ts';
import { type HeadProbs, headProbsOf, indexOfEach } from './head-probs.ts';
import type { Model, Slot } from './model.ts';
import { TupleJoint } from './tuple-joint.ts';

type Scorable = Pick<Tuple, 'verb' | 'frame' | 'heads'>;

/** Scores single tuples, seen or unseen. `unknown` lists the verb, frame or heads that the model cannot generate. */
export class TupleScorer {
  readonly #model: Model;
  readonly #weighing: TupleJoint;
  readonly #verbs: Map<string, number>;
  readonly #frames: Map<string, number>;
  readonly #slots = new Map<Slot, { find: (head: string) => HeadProbs; found: Map<string, HeadProbs> }>();

  constructor(model: Model) {
    this.#model = model;
    this.#weighing = new TupleJoint(model);
    this.#verbs = bySpelling(model.verbs, (verb) => verb.toLowerCase());
    this.#frames = bySpelling(
      model.frames.map((frame) => frame.name),
      frameSpelling,
    );
  }

  /** 0 where anything is unknown: left open instead, a typo would beat every real word. */
  probability(tuple: Scorable): { probability: number; unknown: string[] } {
    const { joint, unknown } = this.#joint(tuple);
    return { probability: joint && unknown.length === 0 ? sum(joint) : 0, unknown };
  }

  /** [cluster] p(c | tuple), with unknown heads left open. Null where no cluster can generate the rest. */
  posterior(tuple: Scorable): { clusterProb: Float64Array | null; unknown: string[] } {
    const { joint, unknown } = this.#joint(tuple);
    const total = joint ? sum(joint) : 0;
    return { clusterProb: joint && total > 0 ? joint.map((p) => p / total) : null, unknown };
  }

  headProbs(frame: number, position: number, head: string): HeadProbs {
    const slot = this.#model.frames[frame].slots[position];
    let heads = this.#slots.get(slot);
    if (!heads) this.#slots.set(slot, (heads = { find: headProbsOf(this.#model, slot), found: new Map() }));
    let probs = heads.found.get(head);
    if (!probs) heads.found.set(head, (probs = heads.find(head)));
    return probs;
  }

  /** The model's numbers for a tuple's verb and frame, where it has them. */
  numbersOf({ verb, frame }: Scorable): { verb?: number; frame?: number } {
    return { verb: this.#verbs.get(verb), frame: this.#frames.get(frame) };
  }

  /** It holds until the next call. */
  #joint(tuple: Scorable): { joint: Float64Array | null; unknown: string[] } {
    const { verb, frame } = this.numbersOf(tuple);
    const unknown = verb === undefined ? [tuple.verb] : [];
    if (frame === undefined) return { joint: null, unknown: [...unknown, tuple.frame] };
    const joint = verb === undefined ? null : this.#weighing;
    if (verb !== undefined) this.#weighing.start(verb, frame);
    tuple.heads.forEach((head, position) => {
      const probs = this.headProbs(frame, position, head);
      if (probs === 'unknown') unknown.push(head);
      else if (probs !== 'open') joint?.addHead({ rows: [probs], weights: [1] });
    });
    return { joint: joint && joint.probs, unknown };
  }
}

/** A stored model may have capitals that the tuple reader takes away. It is found under both spellings. */
function bySpelling(names: string[], spelling: (name: string) => string): Map<string, number> {
  return new Map([...indexOfEach(names.map(spelling)), ...indexOfEach(names)]);
}
