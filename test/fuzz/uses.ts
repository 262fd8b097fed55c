import assert from 'node:assert';
import { preferenceTree } from '../../core/analysis/preference-tree.ts';
import { slotPreference } from '../../core/analysis/preference.ts';
import { verbEntry } from '../../core/analysis/words/entry.ts';
import { previewTuples } from '../../core/corpus/preview.ts';
import { tuplesFault } from '../../core/corpus/tuples-fault.ts';
import { tupleAt } from '../../core/corpus/tuples.ts';
import { exportRun } from '../../core/formats/export.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { lookUp } from '../../core/hierarchy/look-up.ts';
import { packHierarchy, unpackHierarchy } from '../../core/hierarchy/pack.ts';
import { checkModel } from '../../core/model/check.ts';
import { evenPrior } from '../../core/model/even-prior.ts';
import { TupleScorer } from '../../core/model/scorer.ts';
import { priorReach } from '../../core/model/walk.ts';
// What was accepted must also be fit for use.
import { occurrences } from '../support/occurrences.ts';

export function tryRun(run) {
  const { model } = run;
  checkModel(model);
  const scorer = new TupleScorer(model);
  for (const { name, slots } of model.frames) {
    const heads = slots.map((slot) => slot.words?.[0] ?? 'tea');
    assert(scorer.probability({ verb: model.verbs[0], frame: name, heads }).probability >= 0);
    for (const slot of slots.filter(({ kind }) => kind === 'nominal'))
      preferenceTree(slotPreference(model.prior, slot, 0), { score: 'skew', minSupport: 0 });
  }
  verbEntry(run, model.verbs[0]);
  exportRun(run, { format: 'tsv', score: 'skew' });
  exportRun(run, { format: 'methods', score: 'skew' });
  writeModelFile(run);
}

export function tryHierarchy(hierarchy) {
  const { conceptCount, words } = unpackHierarchy(packHierarchy(hierarchy));
  for (const word of words) assert(lookUp(hierarchy, word) < conceptCount + words.length);
  const reach = priorReach({ hierarchy, edgeProb: evenPrior(hierarchy) });
  const total = reach.subarray(conceptCount).reduce((sum, p) => sum + p);
  assert(Math.abs(total - 1) < 1e-9, 'every walk ends at a word');
}

export function tryTuples(tuples) {
  assert.equal(tuplesFault(tuples, Infinity), undefined);
  previewTuples(tuples, null);
}

export function tryEvidence(evidence) {
  const keys = Array.from(evidence.tuples.count, (_, row) => tupleAt(evidence.tuples, row));
  assert(Number.isInteger(evidence.tokenCount));
  for (const key of keys) occurrences(evidence, key, { offset: 0, limit: 10 });
  const tokens = Array.from({ length: evidence.tokenCount }, (_, token) => token);
  assert(evidence.findTokens(evidence.keysOf(tokens), tokens).size > 0);
  for (const token of tokens) {
    evidence.neighboursOf(token, 2);
    evidence.ownMetadataOf(token);
    for (const values of evidence.sections.values.values())
      assert.equal(typeof values[evidence.records.section[token]], 'string');
  }
}
