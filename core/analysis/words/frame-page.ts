import { addTo } from '../../base/tally.ts';
import { forEachVerbFrame } from '../../corpus/obliques.ts';
import { sum } from '../../corpus/totals.ts';
import { indexOfEach } from '../../model/head-probs.ts';
import { verbFrameJoint, verbMarginals } from '../../model/joint.ts';
import { frameNames } from '../../model/model.ts';
import { shorteningOf } from '../../model/modelled.ts';
import type { Run } from '../../run/run.ts';
import { highest } from '../highest.ts';
import { holdsTuples, verbNumber } from '../scope.ts';
import { cellsOf, signedG2 } from './association.ts';
import { association, mainClusters, MOST_VERBS, type Selectors } from './selectors.ts';

export interface FramePage extends Selectors {
  /** p(f) */
  probability: number;
  observed: number | null;
}

/**
 * The verbs and clusters that have a frame, be it the model's or only the corpus's. Null where the run lacks it.
 * All verbs that were seen in it rank by G². Where there are none, the model ranks its own.
 */
export function framePage(run: Run, name: string): FramePage | null {
  const { model, tuples } = run;
  const frames = indexOfEach(frameNames(model));
  const inTable = tuples?.frames.indexOf(name) ?? -1;
  if (!frames.has(name) && inTable < 0) return null;
  const [counts, verbTokens] = [new Map<string, number>(), new Map<string, number>()];
  if (tuples) {
    forEachVerbFrame(tuples, (verb, frame, tokens) => {
      addTo(verbTokens, tuples.verbs[verb], tokens);
      if (frame === inTable) counts.set(tuples.verbs[verb], tokens);
    });
  }
  const allTokens = sum([...verbTokens.values()]);

  const shortening = holdsTuples(run) ? shorteningOf(run) : null;
  const places = Array.from(model.clusterProb, (_, cluster) => ({
    cluster,
    frame: 0,
    heaviest: 0,
    weight: 0,
  }));
  const joint = Float64Array.from(model.verbs, (verb, number) => {
    const frame = frames.get(shortening?.frame(verb, name) ?? name);
    if (frame === undefined) return 0;
    const share = shortening?.share(verb, name) ?? 1;
    const weights = verbFrameJoint(model, number, frame);
    for (const place of places) {
      const weight = weights[place.cluster] * share;
      place.weight += weight;
      if (weight > place.heaviest) Object.assign(place, { frame, heaviest: weight });
    }
    return sum(weights) * share;
  });

  const [probability, total, marginals] = [sum(joint), sum([...counts.values()]), verbMarginals(model)];
  const modelled = (verb: number) => ({
    verb: model.verbs[verb],
    slot: null,
    observed: tuples && 0,
    probability: joint[verb] / marginals[verb],
    lift: joint[verb] / marginals[verb] / probability,
  });
  const attested = Array.from(counts, ([verb, observed]) => {
    const cells = cellsOf(observed, verbTokens.get(verb)!, total, allTokens);
    return { ...modelled(verbNumber(model, verb)), observed, cells, g2: signedG2(cells) };
  });
  const expected = () => joint.map((p, verb) => association(p / probability, NaN, marginals[verb]));
  return {
    probability,
    observed: tuples && total,
    verbs:
      total > 0
        ? attested.sort((a, b) => b.g2 - a.g2 || b.observed - a.observed)
        : highest(expected(), MOST_VERBS).map(modelled),
    slots: [],
    clusters: mainClusters(
      places.map(({ cluster, frame, weight }) => ({
        cluster,
        frame,
        slot: null,
        share: weight / probability,
      })),
    ),
  };
}
