import { Shortening } from '../corpus/shorten.ts';
import type { Tuples } from '../corpus/tuples.ts';
import { frameNames, type Model } from './model.ts';

const shortenings = new WeakMap<Model, Shortening>();

/** The one way from a run's tuples, which are as they were extracted, to the tuples as its model sees them. */
export function shorteningOf({ model, tuples }: { model: Model; tuples: Tuples }): Shortening {
  let shortening = shortenings.get(model);
  if (shortening?.extracted !== tuples)
    shortenings.set(model, (shortening = new Shortening(tuples, frameNames(model))));
  return shortening;
}
