import { newCourse, repeatedCourse } from '../../run/course.ts';
import type { Run } from '../../run/run.ts';
import type { TargetSense } from '../cards.ts';
import type { Tagged } from './instances.ts';
import type { PINNINGS, SenseOptions } from './options.ts';
import { findTarget, mergeSenses, pinTarget } from './target.ts';

interface Pinning extends SenseOptions {
  targets: string[];
  pinning: (typeof PINNINGS)[number];
}

/** No filter has judged the tagged tuples, so the settings must claim none. */
const UNFILTERED = { frames: null, minCount: 0, minVerbCount: 0, minNounCount: 0 };

/**
 * Semi-supervised sense labelling (the report's section 2.3.3): the course that trains a run anew with one sense
 * pinned, and how to judge its result.
 */
export function pinSense(earlier: Run, sentences: { training: Tagged[]; test: Tagged[] }, options: Pinning) {
  const { targets, pinning } = options;
  const { data, tuples: own, wholeFrames, hierarchy, settings } = repeatedCourse(earlier, UNFILTERED);
  const training = mergeSenses(sentences.training, targets, 'training');
  const test = mergeSenses(sentences.test, targets, 'test');
  const { tuples, clusters } = pinTarget(own, earlier.model.clusterCount, training, targets[0], pinning);
  const name = `${data.name} with ${targets.join(', ')} pinned`;

  function judge(run: Run): TargetSense {
    const [before, after] = [earlier, run].map(({ model }) =>
      findTarget(model, training, test, targets[0], options),
    );
    const { tokens, baseline } = before;
    return { tokens, clusters, pinned: after.found, unpinned: before.found, baseline };
  }
  return {
    course: newCourse({ name, tuples, wholeFrames, languages: data.languages }, hierarchy, settings),
    judge,
  };
}
