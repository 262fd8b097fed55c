import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import { breakdownOf, clusterRates, findCounted } from '../../analysis/contrast/breakdown.ts';
import type { Census } from '../../analysis/contrast/census.ts';
import { type Contrast, contrasting, filterDifferences } from '../../analysis/contrast/contrast.ts';
import { keysOf } from '../../analysis/contrast/keys.ts';
import { nameFeature, nounsOfType } from '../../analysis/contrast/naming.ts';
import { namingRows } from '../../analysis/contrast/rows.ts';
import { type Question, sidesOf } from '../../analysis/contrast/sides.ts';
import { totalOf } from '../../analysis/contrast/tallies.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import { cached } from '../../base/cached.ts';
import { finishInSlices } from '../../base/steps.ts';
import { addKeys, readAddedKeys, removeKey } from '../../corpus/metadata/added-file.ts';
import { type Addition, keyFromIds } from '../../corpus/metadata/addition.ts';
import { readSheet } from '../../corpus/metadata/sheet.ts';
import { contrastMethodsText } from '../../formats/methods.ts';
import type { contrastMethods } from '../api/contrast.ts';
import type { Handlers } from '../api/method.ts';
import type { EngineParts } from '../parts.ts';
import { isWorthCounting, restoreCounts } from './kept-counts.ts';
import { censusOfRun, countsPath, sentencesOf } from './tasks.ts';

const MOST_KEPT = 4;
const MOST_FEATURES_OF_A_KIND = 25;

const knownKeys = cached(1, keysOf);

export function contrastHandlers(parts: EngineParts): Handlers<typeof contrastMethods> {
  const { library, evidence, uploads, keeper, emit } = parts;
  const census = (run: string) => censusOfRun(parts, run);
  /** A contrast holds for as long as the census, the metadata and the edited readings are the same objects. */
  const contrasts = new LRUCache<string, { basis: unknown[]; contrast: Promise<Contrast> }>({
    max: MOST_KEPT,
  });
  const prepared = new WeakMap<Census, Promise<void>>();

  async function prepare(run: string, counts: Census): Promise<void> {
    if (!isWorthCounting(counts.run)) return;
    await keeper.busyWith(run);
    if (restoreCounts(countsPath(parts, run), counts)) return;
    await keeper.now(run);
    restoreCounts(countsPath(parts, run), counts);
  }

  function contrast(run: string, { a, b, unit }: Question): Promise<Contrast> {
    const counts = census(run);
    const name = JSON.stringify([run, a, b, unit]);
    const basis = [counts, counts.tokens.sections, counts.run.entries];
    const known = contrasts.get(name);
    if (known?.basis.every((each, at) => each === basis[at])) return known.contrast;
    // A mistyped condition is refused before the wait.
    sidesOf(counts.tokens.sections, { a, b, unit });
    if (!prepared.has(counts)) prepared.set(counts, prepare(run, counts));
    const made = prepared.get(counts)!.then(() => finishInSlices(contrasting(counts, { a, b, unit })));
    contrasts.set(name, { basis, contrast: made });
    made.catch(() => contrasts.delete(name));
    return made;
  }

  function add(run: string, { keys, report, notes }: Addition) {
    addKeys(library.evidencePath(run), keys);
    emit({ type: 'metadata-changed', run });
    return { report, notes };
  }

  return {
    listKeys({ run }) {
      const found = evidence.of(run);
      if (!found || !holdsTuples(library.open(run))) return null;
      const added = readAddedKeys(library.evidencePath(run)).map(({ key, source }) => ({ key, source }));
      return { keys: knownKeys(found.sections), added, isFormat1: found.isFormat1 };
    },

    async getContrast({ run, offset, limit, ...asked }) {
      const { differences, ...summary } = await contrast(run, asked);
      const shown = filterDifferences(differences, asked);
      const items = await finishInSlices(namingRows(census(run).run, shown.slice(offset, offset + limit)));
      return { summary, total: shown.length, items };
    },

    getContrastMethods: async ({ run, ...question }) => contrastMethodsText(await contrast(run, question)),

    async getBreakdown({ run, feature, ...options }) {
      const counts = census(run);
      const counted = await finishInSlices(findCounted(counts, feature));
      const named = nameFeature(counts.run, counted);
      if (feature.type !== undefined) named.words = nounsOfType(counts.run, feature);
      return { ...breakdownOf(counts, counted, options), named, hasWords: counts.hasWords };
    },

    listFeatures({ run, verb }) {
      const counts = census(run);
      const within = counts
        .withinVerb(verb)
        .map((counted) => ({ counted, size: totalOf(counted.counts) }))
        .sort((x, y) => y.size - x.size)
        .map(({ counted }) => counted);
      const commonest = (['frame', 'type', 'noun'] as const).flatMap((member) =>
        within.filter(({ feature }) => member in feature).slice(0, MOST_FEATURES_OF_A_KIND),
      );
      return [counts.verb(verb), ...counts.readings(verb), ...commonest].map((each) =>
        nameFeature(counts.run, each),
      );
    },

    getClusterRates: ({ run, key }) => finishInSlices(clusterRates(census(run), key)),

    async addSheet({ run, file: { id, name }, encoding }) {
      const bytes = await readFile(uploads.path(id));
      return add(run, readSheet(bytes, { name, encoding }, sentencesOf(parts, run).ownSections));
    },

    addKeyFromIds: ({ run, key, by, part }) =>
      add(run, keyFromIds(sentencesOf(parts, run).ownSections, key, by, part)),

    removeKey({ run, key }) {
      removeKey(library.evidencePath(run), key);
      emit({ type: 'metadata-changed', run });
    },
  };
}
