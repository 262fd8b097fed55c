import { describe, expect, test } from 'vitest';
import { collectTuples } from '../../core/corpus/collect.ts';
import { evenPrior } from '../../core/model/even-prior.ts';
import { LANES } from '../../core/training/layout/records.ts';
import { asFloats, readState, WORDS } from '../../core/training/layout/slot-state.ts';
import { METHODS, settingsSchema } from '../../core/training/settings.ts';
import { Trainer } from '../../core/training/trainer.ts';
import { EXACT, tuningOf } from '../../core/training/tuning.ts';
import { insideOutside, rule } from '../support/oracle.ts';
import { plantedData } from '../support/planted.ts';
import { randomWorld } from '../support/random-world.ts';
import { train } from '../support/training.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const sum = (values) => values.reduce((total, value) => total + value, 0);

function expectNear(actual, expected, what) {
  if (!(Math.abs(actual - expected) <= 2e-5 * Math.abs(expected) + 1e-9)) expect(actual, what).toBe(expected);
}

/** One iteration from an arbitrary model, beside the oracle's counts for it. Every fourth has two blocks and pins. */
function iterate(method, seed, changes = {}) {
  const clusters = seed % 4 === 0 ? LANES + 3 : 3;
  const world = randomWorld(seed, { clusterCount: clusters });
  const lines = world.lines.map((line, i) =>
    seed % 4 === 0 && i % 7 === 0 ? { ...line, pin: i % clusters } : line,
  );
  const { hierarchy } = world;
  const tuples = collectTuples(lines);
  const start =
    method === 'lsc'
      ? train({ tuples, hierarchy }, { method, clusters, seed, start: 'random', iterations: 0 }).model
      : world.model;
  const settings = settingsSchema.parse({ method, clusters, mdlWeight: 0.05 });
  const tuning = { ...tuningOf(settings), ...changes };
  const trainer = new Trainer(
    {
      tuples,
      hierarchy,
      settings,
      threads: 1,
      from: { model: start, resumeState: null },
    },
    tuning,
  );
  const oracle = insideOutside(start, lines, tuning);
  const flow = (...edge: [any, any, any, any]) =>
    oracle.count(rule.edge('own', ...edge)) +
    (tuning.wholeFlow ? oracle.count(rule.edge('prior', ...edge)) : 0);
  return { trainer, bits: trainer.expect(), oracle, flow, lines, hierarchy, clusters, tuning };
}

/** By cluster and edge of the slot, between the E-step and the M-step. */
function listedCounts(trainer, panels) {
  const counts = new Map();
  for (const { nodes, edges } of panels.map((panel) => readState(trainer.layout.arena, panel))) {
    for (let i = 0; i < edges.length; i += WORDS)
      counts.set(`${nodes[WORDS * (edges[i + 1] >> 1) + 1]} ${edges[i]}`, asFloats(edges)[i + 2]);
  }
  return counts;
}

/** A verb's count in a cluster, after each cluster has passed a part of it on to those that share its verbs. */
function sharedCount(oracle, { verbs, clusterProb }, sharing, cluster, verb) {
  const clusters = [...clusterProb.keys()];
  const count = (c, v) => oracle.count(rule.verb(c, v));
  const large = (c, v) => (count(c, v) >= 0.01 ? count(c, v) : 0);
  const tokens = (v) => sum(clusters.map((c) => count(c, v)));
  const kinship = (from) =>
    sum(verbs.map((v) => (large(from, v) * count(cluster, v)) / tokens(v))) /
    sum(verbs.map((v) => large(from, v)));
  const arriving = sum(clusters.map((from) => large(from, verb) && large(from, verb) * kinship(from)));
  return (
    count(cluster, verb) +
    (sharing / Math.sqrt(Math.max(tokens(verb), 1))) * (arriving - large(cluster, verb))
  );
}

describe.each(METHODS)('%s', (method) => {
  test("the E-step's likelihood and edge counts match the literal inside-outside", () => {
    for (const seed of SEEDS) {
      // With every edge kept, the kernels list every count.
      const keepingAll = { mdlWeight: -1e6, minNodeCount: 0, minEdgeCount: 1e-30 };
      const { trainer, bits, oracle, flow, lines, clusters } = iterate(method, seed, keepingAll);
      const oracleBits = sum(lines.map(({ count }, i) => -count * Math.log2(oracle.probabilities[i])));
      expect(bits).toBeCloseTo(oracleBits / sum(lines.map(({ count }) => count)), 4);
      for (const { indexed, slots } of trainer.layout.frames) {
        slots.forEach(({ indexed: { graph }, panels }, position) => {
          const counts = listedCounts(trainer, panels);
          graph?.hierarchyEdges.forEach((edge, local) => {
            for (let c = 0; c < clusters; c++)
              expectNear(
                counts.get(`${c} ${local}`) ?? 0,
                flow(c, indexed.name, position, edge),
                `seed ${seed}`,
              );
          });
        });
      }
    }
  });

  test("the M-step makes the documented estimates from the oracle's counts", () => {
    for (const seed of SEEDS) {
      const { trainer, oracle, flow, lines, hierarchy, clusters, tuning } = iterate(method, seed);
      const keptEdges = trainer.maximise();
      const { model } = trainer.snapshot();
      const share = (matches, among = lines) =>
        sum(among.filter(matches).map((l) => l.count)) / sum(among.map((l) => l.count));
      const expectTable = (probs, c, items, countOf, shareOf, pseudo) => {
        const total = sum(items.map(countOf));
        items.forEach((item, i) =>
          expectNear(
            probs[i * clusters + c],
            (countOf(item) + pseudo * shareOf(item)) / (total + pseudo),
            item,
          ),
        );
      };
      const edgesOf = (concept) =>
        [...hierarchy.edgeParent.keys()].filter((e) => hierarchy.edgeParent[e] === concept);
      const pooled = new Float64Array(hierarchy.edgeParent.length);
      let keptSeen = 0;

      for (let c = 0; c < clusters; c++) {
        expectNear(model.clusterProb[c], oracle.count(rule.cluster(c)) / model.tokenCount, 'p(c)');
        const verbCount = (verb) => sharedCount(oracle, model, tuning.verbSharing, c, verb);
        const verbShare = (verb) => share((line) => line.verb === verb);
        expectTable(
          model.verbProb,
          c,
          model.verbs,
          verbCount,
          verbShare,
          tuning.verbSmoothing * model.verbs.length,
        );
        const frameCount = (frame) => oracle.count(rule.frame(c, frame));
        const frameShare = (frame) => share((line) => line.frame === frame);
        const frameNames = model.frames.map(({ name }) => name);
        expectTable(model.frameProb, c, frameNames, frameCount, frameShare, tuning.frameSmoothing);

        for (const { name, slots } of model.frames) {
          slots.forEach((slot, i) => {
            if (slot.kind === 'simple') {
              const observed = lines.filter((line) => line.frame === name && line.heads[i] !== '<NONE>');
              const wordCount = (word) => oracle.count(rule.word(c, name, i, word));
              const wordShare = (word) => share((line) => line.heads[i] === word, observed);
              // A cluster that only floors reach has no estimate to speak of.
              if (slot.observed[c] > 1e-12)
                expectTable(slot.wordProb, c, slot.words, wordCount, wordShare, tuning.slotSmoothing);
            }
            if (slot.kind !== 'nominal') return;
            pooled.forEach(
              (_, e) =>
                (pooled[e] += sum(['own', 'prior'].map((s) => oracle.count(rule.edge(s, c, name, i, e))))),
            );
            for (let k = slot.firstKept[c]; k < slot.firstKept[c + 1]; k++, keptSeen++) {
              const edge = slot.keptEdge[k];
              const nodeCount = sum(edgesOf(hierarchy.edgeParent[edge]).map((e) => flow(c, name, i, e)));
              const pseudo = tuning.slotSmoothing * model.prior!.edgeProb[edge];
              expectNear(
                slot.keptProb[k],
                (flow(c, name, i, edge) + pseudo) / (nodeCount + tuning.slotSmoothing),
                'θ',
              );
            }
          });
        }
      }

      const even = evenPrior(hierarchy);
      model.prior?.edgeProb.forEach((b, edge) => {
        const nodeCount = sum(edgesOf(hierarchy.edgeParent[edge]).map((e) => pooled[e]));
        const seen = sum(edgesOf(hierarchy.edgeParent[edge]).map((e) => Math.min(pooled[e], 1)));
        const lambda = method === 'deep' ? 0.3 + 0.5 * seen : 1;
        expectNear(b, (pooled[edge] + lambda * even[edge]) / (nodeCount + lambda), 'b');
      });
      expect(keptSeen).toBe(keptEdges);
      expect(keptEdges > 0).toBe(method !== 'lsc');
    }
  });
});

test('the likelihood never falls with pruning, smoothing, sense weights and the pooled prior held off', () => {
  const tuning = {
    mdlWeight: -1e6,
    minNodeCount: 0,
    minEdgeCount: 1e-30,
    slotSmoothing: 1e-9,
    verbSmoothing: 0,
    frameSmoothing: 0,
    priorSmoothing: 1e30,
  };
  for (const method of ['eps-b', 'lsc']) {
    for (const seed of SEEDS) {
      const { log } = train(randomWorld(seed), { method, clusters: 3, iterations: 30, seed, tuning });
      log.slice(1).forEach(({ bits }, i) => expect(bits).toBeLessThan(log[i].bits + 1e-5));
      expect(log.at(-1)!.bits).toBeLessThan(log[0].bits - 1);
    }
  }
});

test('what deep leaves out changes an iteration by less than a thousandth', () => {
  const data = plantedData();
  const from = train(data, { clusters: 40, iterations: 5 });
  const [sparse, exact] = [{}, { sparsity: EXACT }].map((tuning) =>
    train(data, { clusters: 40, iterations: 1, from, tuning }),
  );
  expect(sparse.resumeState!.length).toBeLessThan(exact.resumeState!.length);
  expect(Math.abs(sparse.log[0].bits / exact.log[0].bits - 1)).toBeLessThan(0.001);
  sparse.model.clusterProb.forEach((p, c) =>
    expect(Math.abs(p - exact.model.clusterProb[c])).toBeLessThan(0.001),
  );
});

test('an iteration that does not prune keeps its edges, and gives them the estimates of one that does', () => {
  const data = plantedData();
  const from = train(data, { clusters: 40, iterations: 9, tuning: { sparsity: EXACT } });
  const [held, pruned] = [100, 0].map((iterationsHeld) =>
    train(data, {
      clusters: 40,
      iterations: 1,
      mdlWeight: 0.1,
      from,
      tuning: { sparsity: { ...EXACT, iterationsHeld } },
    }),
  );
  const thetasOf = ({ model }) => {
    const { firstKept, keptEdge, keptProb } = model.frames[0].slots[1];
    const clusterOf = (i) => firstKept.findLastIndex((first) => first <= i);
    return new Map<string, number>(
      Array.from(keptEdge, (edge: number, i) => [`${clusterOf(i)} ${edge}`, keptProb[i]]),
    );
  };
  const [before, after, expected] = [from, held, pruned].map(thetasOf);
  expect([...after.keys()]).toEqual([...before.keys()]);
  expect([...expected.keys()]).not.toEqual([...before.keys()]);
  const inBoth = [...after.keys()].filter((key) => expected.has(key));
  expect(inBoth.length).toBeGreaterThan(50);
  for (const key of inBoth) expectNear(after.get(key), expected.get(key), key);
  expect(inBoth.some((key) => Math.abs(after.get(key)! / before.get(key)! - 1) > 0.001)).toBe(true);
});
