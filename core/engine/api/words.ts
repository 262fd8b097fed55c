import { z } from 'zod';
import type { ClusterShare } from '../../analysis/readings/clusters.ts';
import type { Example } from '../../analysis/readings/examples.ts';
import type { VerbEntry } from '../../analysis/words/entry.ts';
import type { FramePage } from '../../analysis/words/frame-page.ts';
import type { ConceptPage, NounPage } from '../../analysis/words/noun-page.ts';
import type { Reading } from '../../analysis/words/reading.ts';
import type { RuleNouns } from '../../analysis/words/rule-nouns.ts';
import type { ScoredLine } from '../../analysis/words/score-tuples.ts';
import type { Hit } from '../../analysis/words/search.ts';
import type { VerbKin, VerbSketch } from '../../analysis/words/verb-sketch.ts';
import type { VerbSlotDetail } from '../../analysis/words/verb-slot.ts';
import type { NamedEntry } from '../../formats/entry/named.ts';
import { id } from './id.ts';
import { method } from './method.ts';
import { basis, index, named, openings, ownerSchema, scoring } from './scope.ts';

export type { Basis } from '../../analysis/scope.ts';
export type { ConceptRef, Sense } from '../../analysis/words/concepts.ts';
export { describeLeftOut } from '../../analysis/words/left-out.ts';
export type { RankBy, ScoredTuple } from '../../analysis/words/score-tuples.ts';
export type { Selectors } from '../../analysis/words/selectors.ts';
export { displayWord, itemTitle } from '../../hierarchy/words.ts';
export { isListed } from '../../analysis/words/reading.ts';
export type {
  Example,
  Hit,
  NamedEntry,
  Reading,
  RuleNouns,
  ScoredLine,
  VerbEntry,
  VerbKin,
  VerbSketch,
  VerbSlotDetail,
};

/** A page of the Words view. A concept's key is its wordnet's identifier, and that of `score` is the typed text. */
export interface WordRef {
  kind: Hit['kind'] | 'score';
  key: string;
}

const ofRun = z.object({ run: id });
const ofVerb = ofRun.extend({ verb: z.string() });
const ofReading = ofVerb.extend({ reading: z.string() });
const ofVerbSlot = ownerSchema.extend({
  verb: z.string(),
  frame: named,
  slot: named,
  basis: basis.default('attested'),
});

/** A page is null where the run lacks its word. */
export const wordMethods = {
  search: method(ofRun.extend({ text: z.string().max(200) })).returns<Hit[]>(),
  /** The likeliest first. */
  listCommonVerbs: method(ofRun).returns<string[]>(),
  getVerbEntry: method(ofVerb).returns<VerbEntry | null>(),
  /** By reading. Null where the run has no sentences. */
  listExamples: method(ofVerb).returns<[reading: string, examples: Example[]][] | null>(),
  listRuleNouns: method(ofReading).returns<RuleNouns[]>(),
  listReadingClusters: method(ofReading).returns<ClusterShare[]>(),
  /** The id of the reading that holds most of the verb's tokens in a cluster. */
  findReading: method(ofVerb.extend({ cluster: index })).returns<string | null>(),
  /** It quotes only the sentences that the user has chosen. */
  getEntryExport: method(ofVerb).returns<NamedEntry>(),
  /** The verbs whose entries have edits, with the names of their readings. */
  listEditedEntries: method(ofRun).returns<{ verb: string; names: { reading: string; name: string }[] }[]>(),
  getVerbSketch: method(ofVerb).returns<VerbSketch>(),
  getVerbKin: method(ofVerb).returns<VerbKin>(),
  /** Over all of the verb's uses, or those in a reading or in a frame. */
  getVerbSlot: method(ofVerbSlot.extend({ ...scoring, openings })).returns<VerbSlotDetail>(),
  getNounPage: method(ofRun.extend({ noun: z.string() })).returns<NounPage | null>(),
  getConceptPage: method(ofRun.extend({ concept: z.string() })).returns<ConceptPage | null>(),
  getFramePage: method(ofRun.extend({ frame: z.string() })).returns<FramePage | null>(),
  /** One tuple on each line, typed as a phrase or in full. */
  scoreTuples: method(
    ofRun.extend({ text: z.string(), rankBy: z.enum(['probability', 'pmi']).default('probability') }),
  ).returns<ScoredLine[]>(),
};
