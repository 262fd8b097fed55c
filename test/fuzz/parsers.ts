import assert from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readTyped } from '../../core/analysis/words/typed-tuple.ts';
import { readArchive, writeArchive } from '../../core/base/archive.ts';
import { decodeText } from '../../core/base/text.ts';
import { UserError } from '../../core/base/user-error.ts';
import { loadSlotList } from '../../core/cli/inputs.ts';
import { parseParameterFile } from '../../core/cli/stuttgart/parameter-file.ts';
import { Evidence } from '../../core/corpus/evidence/evidence.ts';
import { extractCorpus } from '../../core/corpus/extract/extract.ts';
import { readTuples } from '../../core/corpus/read-tuples.ts';
import { parseCondition } from '../../core/corpus/subcorpus.ts';
import { Surveyor } from '../../core/corpus/survey.ts';
import { kindOfFile } from '../../core/engine/files/file-kind.ts';
import { readClasses, readRatings } from '../../core/evaluation/gold-tables.ts';
import { extractProperties } from '../../core/evaluation/noun-properties.ts';
import { readPseudoPairs } from '../../core/evaluation/pseudo-pairs.ts';
import { senseOptionsSchema } from '../../core/evaluation/senses/options.ts';
import { labelFile } from '../../core/evaluation/senses/write-back.ts';
import { exportRun } from '../../core/formats/export.ts';
import { holdsNotes, looksLikeModel, readRun } from '../../core/formats/read-run.ts';
import { readOmw } from '../../core/hierarchy/formats/omw.ts';
import { packHierarchy, unpackHierarchy } from '../../core/hierarchy/pack.ts';
import { readHierarchyFiles } from '../../core/hierarchy/read.ts';
import { namedRun } from '../formats/named-run.ts';
import { format1Evidence } from '../support/library-fixture.ts';
import { awkwardRun, toyHierarchy, toyRun, tuple } from '../support/toy-run.ts';
import { workbook } from '../support/workbook.ts';
import * as make from './makers.ts';
import * as seeds from './seeds.ts';
import { tryEvidence, tryHierarchy, tryRun, tryTuples } from './uses.ts';

const name = 'input';
const TUPLE_TABLE = ',verb,frame,obj,subj,n,pin\n0,eat,subj:obj,bread,NA,3,\n1,sleep,subj,,cat,2,1\n';
const exported = (run, format) => exportRun(run, { format, score: 'skew' });
const readEvidence = (_, path) => tryEvidence(new Evidence(path));
const corpusFile = (path) => ({ name, path });
const { model } = toyRun();
const TAGGED = [{ lemma: 'sip', verb: 'sip', sense: 'a', tuples: [tuple(1, 'sip', 'obj', 'tea')], text: '' }];

const models = (maker) => ({ make: maker, read: (bytes) => readRun(bytes, name), use: tryRun });
const tuples = (texts) => ({
  make: make.textFrom(...texts),
  read: (bytes) => readTuples(bytes, { name }).tuples,
  use: tryTuples,
});
const wordnets = (seed, fileName = name, others = {}) => ({
  make: make.textFrom(seed),
  read: (bytes) => hierarchyOf({ ...others, [fileName]: bytes }),
  use: tryHierarchy,
});

function hierarchyOf(files) {
  const loaded = Object.keys(files).map((file) => ({ name: file, bytes: Buffer.from(files[file]) }));
  return readHierarchyFiles(loaded).hierarchy;
}

export async function seedEvidence(folder) {
  const [corpus, evidence] = [join(folder, 'seed.conllu'), join(folder, 'seed.evidence')];
  writeFileSync(corpus, seeds.CONLLU.join(''));
  await extractCorpus([corpusFile(corpus)], { evidencePath: () => evidence });
  return readFileSync(evidence);
}

/** By name: `make` gives an input, `read` gets its bytes and its path, and `use` gets what was read. */
export async function parsers(folder) {
  const modelFile = exported(namedRun(), 'model');
  const lscBinary = exported(readRun(Buffer.from(seeds.LSC_PRINTOUT), name), 'lsc');
  const evidence = await seedEvidence(folder);
  const princeton = { 'data.noun': seeds.PRINCETON_DATA, 'index.noun': seeds.PRINCETON_INDEX };
  // To translate all of WordNet takes a second.
  const smallWordNet = hierarchyOf(princeton);
  const corpus = make.textFrom(...seeds.CONLLU);
  const iceCream = toyHierarchy(['ice_cream']);

  return {
    tuples: tuples(seeds.TUPLES),
    'tuple-table': tuples([TUPLE_TABLE]),
    workbook: {
      ...tuples([TUPLE_TABLE]),
      make: make.bytesFrom(workbook({ Data: TUPLE_TABLE.split('\n').map((line) => line.split(',')) })),
    },
    'lsc-data': tuples(seeds.LSC_DATA),
    'lsc-binary': models(make.bytesFrom(lscBinary)),
    'lsc-printout': models(make.textFrom(seeds.LSC_PRINTOUT)),
    'model-zip': models(
      make.bytesFrom(modelFile, make.sealedZip(make.filesIn(modelFile), 1), gzipSync(modelFile)),
    ),
    'model-npy': models(make.entryFrom(modelFile, '.npy')),
    'model-json': models(make.entryFrom(modelFile, '.json')),
    'model-values': models(make.valuesFrom(modelFile, exported(awkwardRun(), 'model'))),
    params: models(make.paramsFrom(exported(namedRun(), 'params'), exported(awkwardRun(), 'params'))),
    'cluster-file': models(make.textFrom(String(exported(toyRun(), 'cluster')))),
    evidence: { make: make.format2From(evidence), read: readEvidence },
    'evidence-1': { make: make.format1From(format1Evidence()), read: readEvidence },
    'packed-hierarchy': {
      make: make.valuesFrom(writeArchive(packHierarchy(awkwardRun().model.prior.hierarchy))),
      read: (bytes) => unpackHierarchy(readArchive(bytes)),
      use: tryHierarchy,
    },
    pac: wordnets(seeds.PAC),
    'princeton-data': wordnets(seeds.PRINCETON_DATA, 'data.noun', princeton),
    'princeton-index': wordnets(seeds.PRINCETON_INDEX, 'index.noun', princeton),
    'wn-lmf': wordnets(seeds.LMF),
    omw: {
      ...wordnets(seeds.OMW),
      read: (bytes) => readOmw(decodeText(bytes), name, smallWordNet).hierarchy,
    },
    conllu: {
      make: corpus,
      read: (_, path) =>
        extractCorpus([corpusFile(path)], { hierarchy: iceCream, surveyor: new Surveyor(), threads: 1 }),
      use: ({ parts }) => tryTuples(parts[0].tuples),
    },
    'sense-tags': {
      make: corpus,
      read: (_, path) => labelFile(model, TAGGED, { file: corpusFile(path) }, senseOptionsSchema.parse({})),
    },
    'noun-properties': { make: corpus, read: (_, path) => extractProperties({ files: [corpusFile(path)] }) },
    ratings: {
      make: make.textFrom(...seeds.RATINGS),
      read: (bytes) => readRatings(bytes, { name }).rows,
      use: (rows) => assert(rows.length > 0 && rows.every(({ rating }) => Number.isFinite(rating))),
    },
    classes: {
      make: make.textFrom(...seeds.CLASSES),
      read: (bytes) => readClasses(bytes, { name }).rows,
      use: (rows) => assert(rows.length > 0 && rows.every((row) => row.verb && row.class)),
    },
    'pseudo-words': {
      make: make.textFrom(...seeds.PSEUDO_WORDS),
      read: (bytes) => readPseudoPairs(bytes, { name }, ['obj']).pairs,
      use: (pairs) => assert(pairs.length > 0 && pairs.every(([real, other]) => real.frame === other.frame)),
    },
    'lscpref-parameters': {
      make: make.textFrom(seeds.LSCPREF_PARAMETERS),
      read: (bytes) => parseParameterFile(decodeText(bytes), name),
    },
    'slot-list': { make: make.textFrom(seeds.SLOT_LIST), read: (_, path) => loadSlotList(path) },
    'typed-tuple': {
      make: make.textFrom(...seeds.TYPED),
      read(bytes) {
        const typed = readTyped({ model, tuples: null }, String(bytes));
        if ('fault' in typed) throw new UserError(typed.fault);
      },
    },
    condition: { make: make.textFrom(...seeds.CONDITIONS), read: (bytes) => parseCondition(String(bytes)) },
    'file-kind': {
      make: make.oneOf(corpus, make.bytesFrom(evidence, modelFile, gzipSync(modelFile), lscBinary)),
      read: (bytes, path) => [kindOfFile(path), looksLikeModel(bytes), holdsNotes(bytes)],
    },
  };
}
