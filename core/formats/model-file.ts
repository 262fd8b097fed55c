// Our model file: an archive with `run.json` and a few large arrays. docs/formats.md lists its entries.
// A reader passes over entries and keys that it does not know, so only a change of meaning needs a new version.
import { z } from 'zod';
import { readArchive, writeArchive } from '../base/archive.ts';
import { UserError } from '../base/user-error.ts';
import type { Tuples } from '../corpus/tuples.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { packHierarchy, unpackHierarchy } from '../hierarchy/pack.ts';
import { BUNDLED_WORDNET_ID, bundledWordNet } from '../hierarchy/wordnet.ts';
import type { Run } from '../run/run.ts';
import { Entries } from './entries.ts';
import { packFrames, unpackFrames } from './packed-frames.ts';
import { formatFor, provenanceOf, provenanceSchema } from './provenance.ts';

export const MODEL_EXTENSION = 'verbscope';

const FORMAT = 'verbscope-model';
const VERSION = 2;

const versionSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const sizesSchema = z.object({
  clusterCount: z.int().min(1),
  tokenCount: z.number().min(0),
  hierarchy: z.object({ id: z.string(), name: z.string() }).nullable(),
});

export function writeModelFile(run: Run): Uint8Array {
  const { model, tuples } = run;
  const { clusterCount, tokenCount, prior } = model;
  const hierarchy = prior && { id: prior.hierarchy.id, name: prior.hierarchy.name };
  return writeArchive({
    run: {
      format: FORMAT,
      version: formatFor(run),
      clusterCount,
      tokenCount,
      hierarchy,
      ...provenanceOf(run),
    },
    verbs: model.verbs,
    clusterProb: model.clusterProb,
    verbProb: model.verbProb,
    frameProb: model.frameProb,
    ...packFrames(model.frames),
    edgeProb: prior?.edgeProb,
    ...(prior && prior.hierarchy.id !== BUNDLED_WORDNET_ID && packHierarchy(prior.hierarchy)),
    ...(tuples && packTuples(tuples)),
    [run.resumeState instanceof Float32Array ? 'resumeState' : 'trainingState']: run.resumeState ?? undefined,
  });
}

export function readModelFile(bytes: Uint8Array): Run {
  const entries = new Entries(readArchive(bytes));
  const { version } = entries.json('run', versionSchema);
  if (version > VERSION) {
    throw new UserError(`A newer Verbscope wrote this model (format ${version}). Update to open it.`);
  }
  const { clusterCount, tokenCount, hierarchy } = entries.json('run', sizesSchema);
  return {
    ...entries.json('run', provenanceSchema),
    model: {
      clusterCount,
      clusterProb: entries.array('clusterProb', Float64Array),
      tokenCount,
      verbs: entries.words('verbs'),
      verbProb: entries.array('verbProb', Float32Array),
      frames: unpackFrames(entries, clusterCount),
      frameProb: entries.array('frameProb', Float32Array),
      prior: hierarchy && {
        hierarchy: findHierarchy(entries, hierarchy),
        edgeProb: entries.array('edgeProb', Float64Array),
      },
    },
    tuples: entries.has('tuples/count') ? unpackTuples(entries) : null,
    resumeState: resumeStateOf(entries),
  };
}

function resumeStateOf(entries: Entries): Run['resumeState'] {
  if (entries.has('trainingState')) return entries.array('trainingState', Int32Array);
  return entries.has('resumeState') ? entries.array('resumeState', Float32Array) : null;
}

function findHierarchy(entries: Entries, { id, name }: { id: string; name: string }): Hierarchy {
  if (id === BUNDLED_WORDNET_ID) return bundledWordNet();
  if (entries.has('hierarchy/about')) return unpackHierarchy(entries.all);
  throw new UserError(
    `The model needs the noun hierarchy "${name}", which is neither in it nor in this Verbscope.`,
  );
}

function packTuples({ verbs, frames, words, count, verb, frame, pin, firstHead, heads }: Tuples) {
  const columns = { verbs, frames, words, count, verb, frame, pin, firstHead, heads };
  return Object.fromEntries(Object.entries(columns).map(([key, column]) => [`tuples/${key}`, column]));
}

function unpackTuples(entries: Entries): Tuples {
  const indices = (key: string) => entries.array(`tuples/${key}`, Int32Array);
  return {
    verbs: entries.words('tuples/verbs'),
    frames: entries.words('tuples/frames'),
    words: entries.words('tuples/words'),
    count: entries.array('tuples/count', Float64Array),
    verb: indices('verb'),
    frame: indices('frame'),
    pin: indices('pin'),
    firstHead: indices('firstHead'),
    heads: indices('heads'),
  };
}
