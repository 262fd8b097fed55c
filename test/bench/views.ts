// What each view asks of the engine. Run with a library and a view, it prints the times of that view's questions.
import { ALTERNATIONS } from '../../core/engine/api/compare.ts';
import { createEngine } from '../../core/engine/engine.ts';

export const [run, other] = ['a', 'b'].map((letter) => letter.repeat(20));
const CLUSTERS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const VERBS = ['take', 'have', 'say', 'make', 'go', 'get', 'see', 'talk', 'eat'];

/** What each view asks, and of what. */
export const VIEWS = {
  'A cluster': [
    CLUSTERS,
    (api, cluster) =>
      Promise.all(['listVerbs', 'listFrames', 'getSlot'].map((ask) => api[ask]({ run, cluster }))),
  ],
  'Its attested nouns': [CLUSTERS, (api, cluster) => api.listAttestedNouns({ run, cluster })],
  'Its tuples': [CLUSTERS, (api, cluster) => api.listTuples({ run, clusters: [cluster] })],
  'Its spread over documents': [CLUSTERS, (api, cluster) => api.getSpread({ run, clusters: [cluster] })],
  'The map, and searches on it': [
    ['', 'eat', 'food'],
    (api, text) => (text ? api.findClusters({ run, text }) : api.getMap({ run })),
  ],
  Search: [
    ['e', 'ea', 'eat', 's', 'c', 'ice c', 'subj:o', 'xyzzy'],
    (api, text) => api.search({ run, text }),
  ],
  'A verb’s readings': [VERBS, (api, verb) => api.getVerbEntry({ run, verb })],
  'Its frames, tree and tuples': [
    VERBS,
    (api, verb) =>
      Promise.all(['getVerbSketch', 'getVerbSlot', 'listTuples'].map((ask) => api[ask]({ run, verb }))),
  ],
  'A noun’s page': [['man', 'water', 'time'], (api, noun) => api.getNounPage({ run, noun })],
  'A concept’s page': [['00007846-n', '00021265-n'], (api, concept) => api.getConceptPage({ run, concept })],
  'A frame’s page': [['subj:obj', 'subj:pp-about'], (api, frame) => api.getFramePage({ run, frame })],
  'Scoring two tuples': [
    ['take time\ntake car', 'eat bread\neat car'],
    (api, text) => api.scoreTuples({ run, text }),
  ],
  'Compare: two slots': [
    ['take', 'break', 'open'],
    (api, verb) =>
      api.getDifference({
        a: { run, verb, ...ALTERNATIONS.causative.kinds[0] },
        b: { run, verb, ...ALTERNATIONS.causative.kinds[1] },
      }),
  ],
  'Compare: alignment': [[other], (api, id) => api.alignRuns({ run, others: [id] })],
  'Compare: agreement': [[other], (api, b) => api.getAgreement({ a: run, b })],
  'Compare: changes': [[other], (api, b) => api.listChanges({ a: run, b })],
  'Compare: alternations': [['causative'], (api, which) => api.listAlternations({ run, which })],
};

export async function timed(action) {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

if (import.meta.main) {
  const [home, view] = process.argv.slice(2);
  const { api } = createEngine(home);
  const opening = await timed(() => api.listClusters({ run }));
  const [subjects, ask] = VIEWS[view];
  const times: number[] = [];
  for (const subject of subjects) times.push(await timed(() => ask(api, subject)));
  console.log(JSON.stringify({ opening, times }));
  process.exit();
}
