import { cached } from '../../base/cached.ts';
import { MAX_TEXT_BYTES } from '../../base/limits.ts';
import { addTo } from '../../base/tally.ts';
import { UserError } from '../../base/user-error.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { BUNDLED_WORDNET_ID } from '../../hierarchy/wordnet.ts';
import { slotNodes } from '../../model/kept-edges.ts';
import { frameNames, type Model, type NominalSlot, type Prior, type Slot } from '../../model/model.ts';
import { priorReach } from '../../model/walk.ts';
import type { Run } from '../../run/run.ts';
import { formatFor, provenanceOf } from '../provenance.ts';
import { closingLine, stateName } from './states.ts';

const PIECE_LENGTH = 1 << 16;
/** Leaves room for a cluster file's readable part. */
const MOST_BYTES = 0.9 * MAX_TEXT_BYTES;

type Transition = [start: string, end: string, probability: number, frequency: number];
type SlotPlace = [cluster: number, frame: string, position: number];

/** For frequencies that follow from other numbers in the file, and so are not read again. */
const rounded = (frequency: number) => Math.round(frequency * 1e6) / 1e6;

const statesOf = cached(1, (names: string[], kind: string) => names.map((name) => stateName(kind, name)));

/** A `.params` file. Each frequency is the count that the probabilities imply. */
export function writeParams(run: Run): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  let text = '';
  for (const [start, end, probability, frequency] of transitions(run)) {
    text += `${start}\t${end}\t${probability}\t${frequency}\n`;
    if (text.length < PIECE_LENGTH) continue;
    pieces.push(Buffer.from(text));
    text = '';
    size += pieces[pieces.length - 1].length;
    if (size > MOST_BYTES) {
      throw new UserError(
        `As text, this model’s parameters would take over ${MOST_BYTES / 1e6} MB, too much to open again. ` +
          'Export JSON or a table, or keep the model file.',
      );
    }
  }
  pieces.push(Buffer.from(text));
  return Buffer.concat([...pieces, Buffer.from(`${closingLine(pieces)}\n`)]);
}

function* transitions(run: Run): Generator<Transition> {
  const { model } = run;
  yield ['about/format', stateName('verbscope-params', formatFor(run)), 1, 0];
  yield ['about/run', stateName('json', JSON.stringify(provenanceOf(run))), 1, model.tokenCount];
  for (const [cluster, p] of model.clusterProb.entries()) {
    yield ['start', stateName('cluster', cluster), p, rounded(p * model.tokenCount)];
  }
  for (let cluster = 0; cluster < model.clusterCount; cluster++) yield* clusterTransitions(model, cluster);
  if (model.prior) yield* priorTransitions(model, model.prior);
}

function* clusterTransitions(model: Model, cluster: number): Generator<Transition> {
  const { clusterCount, frames, prior } = model;
  const tokens = model.tokenCount * model.clusterProb[cluster];
  function* choices(
    start: string,
    kind: string,
    names: string[],
    probs: Float32Array,
    count: number,
  ): Generator<Transition> {
    const states = statesOf(names, kind);
    for (let index = 0; index < names.length; index++) {
      const p = probs[index * clusterCount + cluster];
      // The first cluster lists every name, to keep their order. Nine digits fix a float32.
      if (p > 0 || cluster === 0) yield [start, states[index], Number(p.toPrecision(9)), rounded(p * count)];
    }
  }

  yield* choices(stateName('verbs', cluster), 'verb', model.verbs, model.verbProb, tokens);
  yield* choices(stateName('frames', cluster), 'frame', frameNames(model), model.frameProb, tokens);
  for (const frame of frames) {
    for (const [position, slot] of frame.slots.entries()) {
      const place: SlotPlace = [cluster, frame.name, position];
      const heads = slot.observed[cluster];
      const first = firstState(slot, place, prior);
      yield [stateName('slot', ...place), first, 1, heads];
      if (slot.kind === 'simple') yield* choices(first, 'word', slot.words, slot.wordProb, heads);
      if (slot.kind === 'nominal' && prior) yield* walkTransitions(prior, slot, place);
    }
  }
}

function firstState(slot: Slot, place: SlotPlace, prior: Prior | null): string {
  if (slot.kind === 'nominal' && prior) return nodeState(prior.hierarchy, 0, stateName('walk', ...place));
  return slot.kind === 'simple' ? stateName('words', ...place) : 'ignored';
}

function* walkTransitions(prior: Prior, slot: NominalSlot, place: SlotPlace): Generator<Transition> {
  const { hierarchy } = prior;
  const [cluster] = place;
  const walk = stateName('walk', ...place);
  const counts = new Map([[0, slot.observed[cluster]]]);
  for (const [node, { kept }] of [...slotNodes(prior, slot, cluster)].sort(([a], [b]) => a - b)) {
    if (node >= hierarchy.conceptCount) break;
    const start = nodeState(hierarchy, node, walk);
    const count = counts.get(node) ?? 0;
    let rest = 1;
    for (const [edge, theta] of kept) {
      const child = hierarchy.edgeChild[edge];
      addTo(counts, child, count * theta);
      rest -= theta;
      yield [start, nodeState(hierarchy, child, walk), theta, rounded(count * theta)];
    }
    if (rest > 0) yield [start, nodeState(hierarchy, node, 'backoff'), rest, rounded(count * rest)];
  }
}

function* priorTransitions({ frames }: Model, prior: Prior): Generator<Transition> {
  const { hierarchy, edgeProb } = prior;
  const { id, name, language, edgeParent, edgeChild } = hierarchy;
  const nouns = frames
    .flatMap(({ slots }) => slots.flatMap((slot) => (slot.kind === 'nominal' ? [...slot.observed] : [])))
    .reduce((total, count) => total + count, 0);
  const reach = priorReach(prior);
  yield ['about/hierarchy', stateName('hierarchy', id, name, language), 1, 0];
  const states = Array.from(reach, (_, node) => nodeState(hierarchy, node, 'concept'));
  for (const [edge, b] of edgeProb.entries()) {
    const parent = edgeParent[edge];
    yield [states[parent], states[edgeChild[edge]], b, rounded(nouns * reach[parent] * b)];
  }
  if (id !== BUNDLED_WORDNET_ID) yield* hierarchyNotes(hierarchy);
}

/** What the a-priori transitions leave unsaid about a hierarchy that the reader does not have. */
function* hierarchyNotes(hierarchy: Hierarchy): Generator<Transition> {
  const { conceptCount, conceptIds, glosses, words, edgeParent, edgeChild, senseRank } = hierarchy;
  for (const [concept, gloss] of glosses.entries()) {
    if (gloss) yield [stateName('about', 'gloss', conceptIds[concept]), stateName('text', gloss), 1, 0];
  }
  for (const [edge, rank] of senseRank.entries()) {
    if (rank === 1) continue;
    const sense = stateName(
      'about',
      'sense',
      conceptIds[edgeParent[edge]],
      words[edgeChild[edge] - conceptCount],
    );
    yield [sense, stateName('rank', rank), 1, 0];
  }
}

/** [node] The end of a concept's states, or a word's whole state. Millions of lines repeat them. */
const nodeNames = cached(1, ({ conceptIds, conceptNames, words }: Hierarchy) => [
  ...conceptIds.map((id, concept) => stateName('', id, conceptNames[concept])),
  ...words.map((word) => stateName('word', word)),
]);

/** `start` is the state's kind, with its place if it has one. */
function nodeState(hierarchy: Hierarchy, node: number, start: string): string {
  return (node < hierarchy.conceptCount ? start : '') + nodeNames(hierarchy)[node];
}
