import { gzipSync } from 'node:zlib';
import { InvalidArgumentError } from 'commander';
import { describeReport } from '../../base/text-report.ts';
import { UserError } from '../../base/user-error.ts';
import { parseRoles, type Role, ROLES } from '../../corpus/columns/roles.ts';
import { CONDITION_FORMS } from '../../corpus/condition.ts';
import type { CorpusFile } from '../../corpus/conllu/files.ts';
import { languageClash } from '../../corpus/coverage.ts';
import { evidencePathFor } from '../../corpus/evidence/layout.ts';
import { extractCorpus } from '../../corpus/extract/extract.ts';
import { type ClauseOptions, type Omission, OMISSIONS } from '../../corpus/extract/options.ts';
import type { Part } from '../../corpus/extract/part.ts';
import { inflectionWarning } from '../../corpus/inflection.ts';
import { previewTuples } from '../../corpus/preview.ts';
import { parseCondition } from '../../corpus/subcorpus.ts';
import { type Survey, surveyCorpus } from '../../corpus/survey.ts';
import { writeTuples } from '../../corpus/write-tuples.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { bundledWordNet } from '../../hierarchy/wordnet.ts';
import { NON_NOMINAL_SLOTS } from '../../training/settings.ts';
import { EvidenceDrafts, evidenceOutputs, removeEvidenceOf } from '../evidence-files.ts';
import { checkOutputs, isStream, type Output, sameAs, writeOutput } from '../files.ts';
import { corpusAt, loadHierarchy, noteWarnings } from '../inputs.ts';
import { type FileFlags, wholeNumber } from '../options.ts';
import { partPaths } from '../part-paths.ts';
import { hearSignals } from '../stop-signals.ts';
import { Subcommand } from '../subcommand.ts';
import { counted, note, printLines } from '../terminal.ts';
import { describeCoverage } from '../training-data.ts';

interface Flags extends ClauseOptions, FileFlags {
  output?: string;
  hierarchy?: string;
  where?: string[];
  splitBy?: string;
  language?: string;
  evidence: boolean;
  metadata?: boolean;
  columns?: Role[];
  threads?: number;
}

export const extractCommand = new Subcommand('extract')
  .description('count the tuples of a parsed corpus')
  .argument('<corpus...>', 'CoNLL or vertical files, plain or gzipped, or folders or zip files of them')
  .option('-o, --output <file>', 'the tuple file to write; its sentences go to <file>.evidence')
  .option('--hierarchy <path>', 'the wordnet for multiword nouns and coverage (default: WordNet 3.0)')
  .option(
    '--where <condition>',
    `use only sentences with ${CONDITION_FORMS}; may be repeated`,
    (condition, earlier: string[] | undefined) => [...(earlier ?? []), condition],
  )
  .option('--split-by <key>', 'write a file for each value: news.tuples gives news.VALUE.tuples')
  .option('--metadata', 'only list the keys and values that --where and --split-by can use')
  .option('--keep-passives', 'leave passives as they are, with the slot subj-pass')
  .option('--adverbs', 'give the adverb nearest to a verb the slot adv')
  .option('--leave-out <kinds>', `leave out the tuples with any of ${OMISSIONS.join(',')}`, omissions)
  .option('--language <code>', 'such as de (default: told from each file’s words)')
  .option(
    '--columns <list>',
    `what the columns of a vertical or older CoNLL file hold: ${ROLES.join(' ')}`,
    parseRoles,
  )
  .option('--no-evidence', 'write no sentences')
  .option(
    '--threads <n>',
    'the result does not depend on it (default: all cores, up to 6)',
    wholeNumber(1, 256),
  )
  .withFileFlags()
  .withExamples(
    'extract news/ -o news.tuples',
    'extract gum.conllu.gz --where genre=news,fiction --split-by genre -o gum.tuples',
    'extract zeitung.conllu --hierarchy wn-wikt-deu.tab -o zeitung.tuples',
  )
  .action(async (paths: string[], flags: Flags) => {
    const files = corpusAt(paths);
    if (flags.metadata) printLines(describeSurvey(await surveyCorpus(files, flags)));
    else if (flags.output) await extract(files, flags.output, flags);
    else throw new UserError('Name the tuple file to write with -o.');
  });

function omissions(text: string): Omission[] {
  return text.split(',').map((written) => {
    const kind = OMISSIONS.find((each) => each === written.trim());
    if (!kind) throw new InvalidArgumentError(`Choose from ${OMISSIONS.join(', ')}, with commas between.`);
    return kind;
  });
}

async function extract(files: CorpusFile[], output: string, flags: Flags): Promise<void> {
  const inputs = [...files.map(({ path }) => path), flags.hierarchy];
  const pathOf = flags.splitBy ? partPaths(output) : () => output;
  if (!flags.splitBy) checkOutputs([{ path: output, kind: 'tuples' }], inputs, flags.force);
  const where = flags.where?.map(parseCondition);
  const hierarchy = flags.hierarchy ? loadHierarchy(flags.hierarchy, flags.encoding) : bundledWordNet();
  const drafts = flags.evidence && !isStream(output) ? new EvidenceDrafts() : null;

  function draftPath(part: string): string {
    const path = pathOf(part);
    checkOutputs([{ path, kind: 'tuples' }, ...evidenceOutputs(path, flags.force)], inputs, flags.force);
    return drafts!.pathFor(path);
  }

  const evidencePath = drafts ? draftPath : undefined;
  const extraction = await extractCorpus(files, { ...flags, where, hierarchy, evidencePath });
  const outputs = extraction.parts.map((part): Output & { bytes: Uint8Array } => {
    const [path, text] = [pathOf(part.name), Buffer.from(writeTuples(part.tuples))];
    const bytes = path.endsWith('.gz') ? gzipSync(text, { level: 9 }) : text;
    return { path, bytes, kind: 'tuples', isOwn: flags.splitBy ? sameAs(bytes) : undefined };
  });
  checkOutputs(outputs, inputs, flags.force);
  await hearSignals();
  note(...extraction.reports.flatMap(describeReport));
  if (where) note(`The conditions leave out ${counted(extraction.filteredOut, 'sentence')}.`);
  const warnings = extraction.parts.map((part, at) => {
    const { path, bytes } = outputs[at];
    writeOutput(path, bytes);
    if (drafts) drafts.putBeside(path);
    else removeEvidenceOf(path);
    note(`Wrote ${path}${drafts ? ` and ${evidencePathFor(path)}` : ''}.`);
    return notePart(part, hierarchy);
  });
  const warning = languageClash(extraction.languages, hierarchy) ?? warnings.find(Boolean);
  const inflected = extraction.parts.map(({ tuples }) => inflectionWarning(tuples)).find(Boolean);
  noteWarnings([warning, inflected].flatMap((each) => each ?? []));
}

/** Returns the warning about the part's nouns, if there is one. */
function notePart({ tuples, tokens, sentences, documents }: Part, hierarchy: Hierarchy): string | null {
  const { read, coverage, proposed, tooSmall } = previewTuples(tuples, hierarchy, {
    simpleSlots: NON_NOMINAL_SLOTS,
  });
  const lines = [
    `${counted(tokens, 'word')} in ${counted(sentences, 'sentence')} of ${counted(documents, 'document')} give ` +
      `${counted(read.types, 'tuple')} (${counted(read.tokens, 'token')}), ` +
      `${counted(read.verbs, 'verb')} and ${counted(read.frames, 'frame')}.`,
    ...(coverage ? describeCoverage(coverage, hierarchy) : []),
    `Settings that suit it: --clusters ${proposed.clusters}`,
    ...(tooSmall ? [tooSmall] : []),
  ];
  note(...lines.map((line) => `  ${line}`));
  return coverage?.warning ?? null;
}

function describeSurvey({ keys, crowdedKeys }: Survey): string[] {
  if (crowdedKeys.length > 0) note(`Too varied to list: ${crowdedKeys.join(', ')}.`);
  const rows = keys.flatMap(({ key, values }) =>
    values.map(({ value, sentences, tokens }) => [key, value, sentences, tokens]),
  );
  return [['key', 'value', 'sentences', 'words'], ...rows].map((cells) => cells.join('\t'));
}
