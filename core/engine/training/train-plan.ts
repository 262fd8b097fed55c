import { targetScores } from '../../evaluation/cards.ts';
import { pinSense } from '../../evaluation/senses/pin-sense.ts';
import { correctRun } from '../../run/correct.ts';
import { type Course, furtherCourse, newCourse, repeatedCourse } from '../../run/course.ts';
import { prepareData } from '../../run/prepare.ts';
import type { Run } from '../../run/run.ts';
import type { Scores } from '../api/evaluate.ts';
import type { QueuedRequest } from '../api/training.ts';
import { loadPlan } from '../corpus/data-tasks.ts';
import { taggedReader } from '../evaluate/tasks.ts';
import type { Inheritance } from '../library/packed-run.ts';
import type { Stores } from '../library/stores.ts';

/** What the kinds of training request differ in. */
interface TrainingPlan extends Inheritance {
  course: Course;
  judge?: (run: Run) => Scores;
}

export async function planOf(stores: Stores, request: QueuedRequest): Promise<TrainingPlan> {
  if (request.kind === 'new') {
    const { source, hierarchy } = loadPlan(stores, request);
    const data = prepareData(source, hierarchy, request.settings);
    return {
      course: newCourse(data, hierarchy, request.settings),
      evidence: stores.uploads.evidenceOf(request.data),
    };
  }
  const earlier = stores.library.includingBin().open(request.run);
  switch (request.kind) {
    case 'seed':
      return { course: repeatedCourse(earlier, { seed: request.seed }), evidenceFrom: request.run };
    case 'further': {
      const { run, corrections, iterations } = request;
      const course = furtherCourse(
        corrections ? correctRun(earlier, corrections) : earlier,
        null,
        iterations,
      );
      // Clusters keep their numbers, and so their names.
      return { course, evidenceFrom: run, notesFrom: run };
    }
    case 'pin': {
      const read = taggedReader(stores, request.options.key);
      const [training, test] = [await read(request.training, earlier), await read(request.set, earlier)];
      const { course, judge } = pinSense(earlier, { training, test }, { ...request, ...request.options });
      return { course, judge: (run) => targetScores(judge(run)) };
    }
  }
}
