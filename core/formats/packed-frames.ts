import { z } from 'zod';
// The slots' arrays are joined end to end, in the order of `frames.json`: a model may have thousands of slots.
import { wordsSchema } from '../base/stored-columns.ts';
import type { Frame, Slot } from '../model/model.ts';
import { type Entries } from './entries.ts';

type Numbers = Int32Array | Float32Array | Float64Array;

const slotSchema = z.discriminatedUnion('kind', [
  z.object({ name: z.string(), kind: z.literal('nominal') }),
  z.object({ name: z.string(), kind: z.literal('simple'), words: wordsSchema }),
  z.object({ name: z.string(), kind: z.literal('ignored') }),
]);
const framesSchema = z.array(z.object({ name: z.string(), slots: z.array(slotSchema) }));

export function packFrames(frames: Frame[]): Record<string, unknown> {
  const slots = frames.flatMap((frame) => frame.slots);
  const nominal = slots.filter((slot) => slot.kind === 'nominal');
  const simple = slots.filter((slot) => slot.kind === 'simple');
  return {
    // The schema leaves out the arrays.
    frames: framesSchema.parse(frames),
    'slots/observed': joined(Float64Array, slots, (slot) => slot.observed),
    'slots/firstKept': joined(Int32Array, nominal, (slot) => slot.firstKept),
    'slots/keptEdge': joined(Int32Array, nominal, (slot) => slot.keptEdge),
    'slots/keptProb': joined(Float64Array, nominal, (slot) => slot.keptProb),
    'slots/wordProb': joined(Float32Array, simple, (slot) => slot.wordProb),
  };
}

/** Where an array runs out, the slots get short stretches of it, which `validateRun` refuses. */
export function unpackFrames(entries: Entries, clusterCount: number): Frame[] {
  const nextObserved = cutter(entries.array('slots/observed', Float64Array));
  const nextFirstKept = cutter(entries.array('slots/firstKept', Int32Array));
  const nextKeptEdge = cutter(entries.array('slots/keptEdge', Int32Array));
  const nextKeptProb = cutter(entries.array('slots/keptProb', Float64Array));
  const nextWordProb = cutter(entries.array('slots/wordProb', Float32Array));

  function unpackSlot(slot: z.infer<typeof slotSchema>): Slot {
    const observed = nextObserved(clusterCount);
    if (slot.kind === 'ignored') return { ...slot, observed };
    if (slot.kind === 'simple')
      return { ...slot, observed, wordProb: nextWordProb(slot.words.length * clusterCount) };
    const firstKept = nextFirstKept(clusterCount + 1);
    const keptCount = firstKept[clusterCount];
    return {
      ...slot,
      observed,
      firstKept,
      keptEdge: nextKeptEdge(keptCount),
      keptProb: nextKeptProb(keptCount),
    };
  }

  return entries
    .json('frames', framesSchema)
    .map(({ name, slots }) => ({ name, slots: slots.map(unpackSlot) }));
}

function joined<Owner>(
  Type: new (length: number) => Numbers,
  owners: Owner[],
  partOf: (owner: Owner) => Numbers,
): Numbers {
  const parts = owners.map(partOf);
  const whole = new Type(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Hands out one stretch after another. They are copies, so that each can be sent to a thread on its own. */
function cutter<Part>(whole: { slice(start: number, end: number): Part }): (length: number) => Part {
  let at = 0;
  // A negative length would hand out the same stretch again and again.
  return (length) => whole.slice(at, (at += Math.max(length, 0)));
}
