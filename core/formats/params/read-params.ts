import { parseJson } from '../../base/json.ts';
import { UserError } from '../../base/user-error.ts';
import { slotNames } from '../../corpus/tuples.ts';
import type { Model, Slot } from '../../model/model.ts';
import { bareRun, type Run } from '../../run/run.ts';
import { parseStored, provenanceSchema } from '../provenance.ts';
import { damaged } from '../validate.ts';
import { WordTable } from '../word-table.ts';
import { assemblePrior, type PriorParts, senseKey, type Step } from './prior-reader.ts';
import { type Transition, transitionsIn } from './transitions.ts';

interface SlotParts {
  /** The kind of the state that the slot leads to. */
  leadsTo: string;
  observed: Map<number, number>;
  words: WordTable;
  kept: (Step & { cluster: number })[];
}

/** Reads a `.params` file, or the parameters that close a cluster file. */
export function readParams(text: string): Run {
  const reader = new ParamsReader();
  for (const transition of transitionsIn(text)) reader.add(transition);
  return reader.finish();
}

class ParamsReader {
  #about = { json: '', tokenCount: 0 };
  readonly #clusterProb: number[] = [];
  readonly #verbs = new WordTable();
  readonly #frames = new WordTable();
  readonly #slots = new Map<string, SlotParts>();
  readonly #prior: PriorParts = {
    identity: null,
    steps: [],
    conceptNames: new Map(),
    glosses: new Map(),
    ranks: new Map(),
  };

  add({ start: [kind, ...from], end: [endKind, ...to], probability, frequency }: Transition): void {
    const cluster = ['about', 'start', 'concept'].includes(kind) ? -1 : this.#cluster(from[0]);
    const toWord = endKind === 'word';
    if (kind === 'about') this.#addNote(from, to, frequency);
    else if (kind === 'start') this.#clusterProb.push(probability);
    else if (kind === 'verbs') this.#verbs.set(to[0], cluster, probability);
    else if (kind === 'frames') this.#frames.set(to[0], cluster, probability);
    else if (kind === 'words') this.#slot(from[1], from[2]).words.set(to[0], cluster, probability);
    else if (kind === 'slot') {
      const slot = this.#slot(from[1], from[2]);
      slot.leadsTo = endKind;
      slot.observed.set(cluster, frequency);
    } else if (kind === 'walk') {
      const step = { cluster, parent: from[3], toWord, child: to[toWord ? 0 : 3], probability };
      if (endKind !== 'backoff') this.#slot(from[1], from[2]).kept.push(step);
    } else {
      this.#prior.conceptNames.set(from[0], from[1]);
      this.#prior.steps.push({ parent: from[0], toWord, child: to[0], probability });
    }
  }

  finish(): Run {
    const clusterCount = this.#clusterProb.length;
    const slotTables = Array.from(this.#slots.values(), ({ words }) => words);
    WordTable.checkSize([this.#verbs, this.#frames, ...slotTables], clusterCount);
    const verbs = this.#verbs.finish(clusterCount);
    const frames = this.#frames.finish(clusterCount);
    const assembled = assemblePrior(this.#prior);
    const model: Model = {
      clusterCount,
      clusterProb: Float64Array.from(this.#clusterProb),
      tokenCount: this.#about.tokenCount,
      verbs: verbs.words,
      verbProb: verbs.wordProb,
      frames: frames.words.map((frame) => ({
        name: frame,
        slots: slotNames(frame).map((name, position) =>
          assembleSlot(name, this.#slot(frame, position), clusterCount, assembled?.edgeOf ?? (() => -1)),
        ),
      })),
      frameProb: frames.wordProb,
      prior: assembled?.prior ?? null,
    };
    return { ...bareRun(model), ...parseStored(provenanceSchema, parseAbout(this.#about.json), 'about/run') };
  }

  /** Notes of other kinds are passed over: a later release may add some. */
  #addNote(
    [topic, concept, word]: string[],
    [value = '', name = '', language = '']: string[],
    frequency: number,
  ): void {
    if (topic === 'run') this.#about = { json: value, tokenCount: frequency };
    if (topic === 'hierarchy') this.#prior.identity = { id: value, name, language };
    if (topic === 'gloss') this.#prior.glosses.set(concept, value);
    if (topic === 'sense') this.#prior.ranks.set(senseKey(concept, word), Number(value));
  }

  /** The clusters are listed before anything is said of them. */
  #cluster(part: string): number {
    if (/^\d+$/.test(part) && Number(part) < this.#clusterProb.length) return Number(part);
    throw damaged(`it speaks of a cluster "${part}" that it does not list`);
  }

  #slot(frame: string, position: string | number): SlotParts {
    const key = `${frame}\t${position}`;
    let slot = this.#slots.get(key);
    if (!slot)
      this.#slots.set(key, (slot = { leadsTo: '', observed: new Map(), words: new WordTable(), kept: [] }));
    return slot;
  }
}

function assembleSlot(
  name: string,
  parts: SlotParts,
  clusterCount: number,
  edgeOf: (step: Step) => number,
): Slot {
  if (parts.observed.size < clusterCount) throw damaged(`a cluster lacks the slot ${name}`);
  const observed = Float64Array.from({ length: clusterCount }, (_, cluster) => parts.observed.get(cluster)!);
  if (parts.leadsTo === 'words')
    return { kind: 'simple', name, observed, ...parts.words.finish(clusterCount) };
  if (parts.leadsTo !== 'walk') return { kind: 'ignored', name, observed };
  const kept = parts.kept
    .map((step) => ({ ...step, edge: edgeOf(step) }))
    .sort((a, b) => a.cluster - b.cluster || a.edge - b.edge);
  const firstKept = new Int32Array(clusterCount + 1);
  for (const { cluster } of kept) firstKept[cluster + 1]++;
  for (let cluster = 0; cluster < clusterCount; cluster++) firstKept[cluster + 1] += firstKept[cluster];
  const keptEdge = Int32Array.from(kept, ({ edge }) => edge);
  const keptProb = Float64Array.from(kept, ({ probability }) => probability);
  return { kind: 'nominal', name, observed, firstKept, keptEdge, keptProb };
}

function parseAbout(json: string): unknown {
  try {
    return parseJson(json, 'The line about/run');
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw damaged('the line about/run is missing or holds no JSON');
  }
}
