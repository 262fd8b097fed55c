import { expect, test } from 'vitest';
import { attestedHeadsOf } from '../../core/analysis/clusters/attested-heads.ts';
import { findClusters } from '../../core/analysis/clusters/map/find.ts';
import { formIsland, placeIslands } from '../../core/analysis/clusters/map/islands.ts';
import { clusterMap } from '../../core/analysis/clusters/map/map.ts';
import { summariseClusters } from '../../core/analysis/clusters/summaries.ts';
import { headCounts } from '../../core/analysis/uses.ts';
import { collectTuples } from '../../core/corpus/collect.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { trainRun } from '../../core/run/train.ts';
import { settingsSchema } from '../../core/training/settings.ts';
import { run as kitchen } from './kitchen.ts';

/** Three families of three clusters each. Each cluster has a verb of its own. */
const PLANTED = {
  eat: ['obj', 'bread cake pizza soup cheese'],
  peel: ['obj', 'apple banana pear plum peach'],
  roast: ['obj', 'beef pork ham bacon veal'],
  drive: ['obj', 'car truck jeep van sedan'],
  sail: ['obj', 'ship boat yacht ferry schooner'],
  fly: ['obj', 'airplane helicopter glider airliner biplane'],
  talk: ['pp-to', 'aunt uncle cousin niece nephew'],
  listen: ['pp-to', 'senator mayor governor judge sheriff'],
  wave: ['pp-to', 'soldier sergeant colonel corporal lieutenant'],
};
const tuples = collectTuples(
  Object.entries(PLANTED).flatMap(([verb, [slot, nouns]], pin) =>
    nouns
      .split(' ')
      .map((noun) => ({ count: 20 + 5 * pin, verb, frame: `subj:${slot}`, heads: ['<PERSON>', noun], pin })),
  ),
);
const train = () =>
  trainRun(
    { name: 'planted', tuples },
    bundledWordNet(),
    settingsSchema.parse({ clusters: 9, iterations: 8 }),
    { threads: 1 },
  );
const run = train();
const VERBS = Object.keys(PLANTED);

const leastGap = (circles) =>
  Math.min(
    ...circles.map((a, at) =>
      Math.min(...circles.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y) - a.r - b.r)),
    ),
  );

test('each line names what its own verb takes, in plain words', () => {
  const labels = summariseClusters(run).map(({ label }) => label);
  expect(labels).toEqual(
    expect.arrayContaining([
      'HUMAN eat FOOD',
      'HUMAN peel FRUIT',
      'HUMAN sail SHIP',
      'HUMAN fly AIRCRAFT',
      'HUMAN talk to RELATIVE',
    ]),
  );
});

test('a line’s heads are those of its verb’s tuples in the cluster, where all are weighed', () => {
  const { heads } = attestedHeadsOf(kitchen)(1, 'eat', 0).slots[1];
  const exact = headCounts(kitchen, { verb: 'eat', clusters: [1], frame: 'subj:obj', slot: 1 });
  expect(Object.fromEntries(heads)).toEqual(
    Object.fromEntries([...exact].map(([head, count]) => [head, expect.closeTo(count)])),
  );
});

test('planted families become the groups, which say what they have in common', () => {
  const { groups } = clusterMap(run);
  expect(groups.map(({ verbs, construction, types }) => [verbs.join(), construction, types[0].name])).toEqual(
    [
      ['wave,listen,talk', 'with a preposition', 'human'],
      ['fly,sail,drive', 'transitive', 'vehicle'],
      ['roast,peel,eat', 'transitive', 'food'],
    ],
  );
});

test('a disc’s area is its cluster’s mass, and the same run has the same map', () => {
  const { discs } = clusterMap(run);
  const perMass = discs.map(({ cluster, r }) => r ** 2 / run.model.clusterProb[cluster]);
  expect(Math.max(...perMass) / Math.min(...perMass)).toBeCloseTo(1);
  expect(clusterMap(train())).toEqual(clusterMap(run));
  expect(clusterMap(kitchen).discs.map(({ cluster }) => cluster)).toEqual([1, 2]);
});

test.each([1, 20, 1000])('%i discs lie over neither each other nor a title', (count) => {
  const groups = Math.ceil(Math.sqrt(count) / 2);
  const radii = Array.from({ length: count }, (_, at) => 130 / Math.sqrt(at + 1));
  const islands = Array.from({ length: groups }, (_, group) =>
    formIsland(
      radii.filter((_r, at) => at % groups === group),
      [],
      150,
    ),
  );
  placeIslands(islands, []);
  const discs = islands.flatMap((island) => island.discs);
  expect(
    leastGap([...discs, ...islands.flatMap(({ title }) => title.filter((_, at) => at % 3 === 0))]),
  ).toBeGreaterThan(-1e-6);
});

test('a search finds the clusters of a verb, a type and a concept, and none for nonsense', () => {
  const found = (text) =>
    findClusters(run.model, text)
      .map(({ cluster }) => VERBS[cluster])
      .join();
  expect(['sail', ' Vehicle ', 'meat', 'xyzzy'].map(found)).toEqual(['sail', 'drive,sail,fly', 'roast', '']);
});
