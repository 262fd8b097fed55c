import { expect, test } from 'vitest';
import { summariseClusters } from '../../core/analysis/clusters/summaries.ts';
import { parentsOf } from '../../core/analysis/items.ts';
import { slotPreference } from '../../core/analysis/preference.ts';
import { topConcepts } from '../../core/analysis/top-concepts.ts';
import { trainRun } from '../../core/run/train.ts';
import { settingsSchema } from '../../core/training/settings.ts';
import { plantedData } from '../support/planted.ts';

test.each([4, 8])(
  'in %i clusters, planted classes are labelled with their verbs, and with their concepts or a neighbour',
  (clusters) => {
    const { hierarchy, classes, tuples } = plantedData();
    const settings = settingsSchema.parse({ clusters, iterations: 40 });
    const run = trainRun({ name: 'planted', tuples }, hierarchy, settings, { threads: 1 });
    const { model } = run;
    const summaries = summariseClusters(run);

    for (const planted of classes) {
      const { cluster, verbs } = summaries.find((summary) => planted.verbs.includes(summary.verbs[0]));
      expect(new Set(verbs)).toEqual(new Set(planted.verbs));
      const wanted = hierarchy.conceptIds.indexOf(planted.obj);
      const [found] = topConcepts(slotPreference(model.prior, model.frames[0].slots[1], cluster));
      const close =
        [found, ...parentsOf(hierarchy, found)].includes(wanted) ||
        parentsOf(hierarchy, wanted).includes(found);
      expect(close, `${planted.name} is labelled ${hierarchy.conceptNames[found]}`).toBe(true);
    }
  },
);
