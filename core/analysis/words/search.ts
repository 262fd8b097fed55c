import { addTo } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import { canonicalWord } from '../../hierarchy/words.ts';
import { frameWeight, verbMarginals } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import { priorWalk } from '../../model/walk.ts';
import { highest } from '../highest.ts';
import { likeliestPath } from '../preference.ts';

const MOST_OF_A_KIND = { verb: 5, noun: 4, concept: 4, frame: 4 };
/** Above any probability. */
const WHOLE_WORD = 2;

export interface Hit {
  kind: keyof typeof MOST_OF_A_KIND;
  /** What its page goes by. */
  key: string;
  name: string;
  /** A concept's, or that of a noun's likeliest sense. */
  gloss: string;
}

/**
 * Whole words first, and then what begins with the text; within each, verbs, nouns, concepts and frames,
 * the likeliest first. It scans the words: an index would be slower to build than many searches take.
 */
export function search(model: Model, text: string): Hit[] {
  const typed = canonicalWord(text.trim());
  if (typed === '') return [];
  const source = typed
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replaceAll('_', '[_ ]')
    .replace(/['’]/g, "['’]");
  const begins = new RegExp(`^${source}`, 'i');
  const isWhole = (name: string) => name.length === typed.length && begins.test(name);

  function best(kind: Hit['kind'], names: string[], weight: (at: number) => number, pattern = begins) {
    const found = matching(names, pattern);
    const order = found.map((at) => weight(at) + (isWhole(names[at]) ? WHOLE_WORD : 0));
    return highest(order, MOST_OF_A_KIND[kind]).map((rank) => {
      const at = found[rank];
      return { at, hit: { kind, key: names[at], name: names[at], gloss: '' } };
    });
  }

  function inHierarchy(prior: NonNullable<Model['prior']>): Hit[] {
    const { words, conceptCount, conceptNames, conceptIds, glosses } = prior.hierarchy;
    const q = priorWalk(prior);
    const firstSense = (word: number) => likeliestPath(prior.hierarchy, q, conceptCount + word).at(-2)!;
    return [
      ...best('noun', words, (word) => q.reach(conceptCount + word)).map(({ at, hit }) => ({
        ...hit,
        gloss: glosses[firstSense(at)],
      })),
      ...best('concept', conceptNames, (concept) => q.reach(concept)).map(({ at, hit }) => ({
        ...hit,
        key: conceptIds[at],
        gloss: glosses[at],
      })),
    ];
  }

  function inSimpleSlots(): Hit[] {
    const weights = simpleWordWeights(model, begins);
    const words = [...weights.keys()];
    return best('noun', words, (at) => weights.get(words[at])!).map(({ hit }) => hit);
  }

  const marginals = verbMarginals(model);
  const frames = model.frames.map(({ name }) => name);
  const frameProb = (frame: number) => sum(model.clusterProb.map((_, c) => frameWeight(model, c, frame)));
  return [
    ...best('verb', model.verbs, (verb) => marginals[verb]).map(({ hit }) => hit),
    ...(model.prior ? inHierarchy(model.prior) : inSimpleSlots()),
    ...best('frame', frames, frameProb, new RegExp(`(^|[:-])${source}`, 'i')).map(({ hit }) => hit),
  ].sort((a, b) => Number(isWhole(b.name)) - Number(isWhole(a.name)));
}

function matching(names: string[], pattern: RegExp): number[] {
  const found = [];
  for (let at = 0; at < names.length; at++) if (pattern.test(names[at])) found.push(at);
  return found;
}

/** The expected number of times that a tuple holds each matching word. */
function simpleWordWeights(model: Model, pattern: RegExp): Map<string, number> {
  const weights = new Map<string, number>();
  model.frames.forEach(({ slots }, frame) => {
    const shares = model.clusterProb.map((_, cluster) => frameWeight(model, cluster, frame));
    for (const slot of slots.filter((each) => each.kind === 'simple')) {
      for (const word of matching(slot.words, pattern)) {
        const weight = shares.reduce(
          (total, share, c) => total + share * slot.wordProb[word * shares.length + c],
          0,
        );
        addTo(weights, slot.words[word], weight);
      }
    }
  });
  return weights;
}
