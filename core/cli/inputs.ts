import { rmSync } from 'node:fs';
import { temporaryFolder } from '../base/list-files.ts';
import { textKind, wrongKind } from '../base/text-kind.ts';
import { describeReport, hasNews, type ImportReport } from '../base/text-report.ts';
import { decodeText } from '../base/text.ts';
import { type CorpusFile, findCorpusFiles } from '../corpus/conllu/files.ts';
import { readTuples } from '../corpus/read-tuples.ts';
import { frameSpelling } from '../corpus/slot-names.ts';
import type { Tuples } from '../corpus/tuples.ts';
import { readRun } from '../formats/read-run.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { readHierarchy } from '../hierarchy/read.ts';
import { bundledWordNet } from '../hierarchy/wordnet.ts';
import { canonicalWord } from '../hierarchy/words.ts';
import type { Run } from '../run/run.ts';
import { readInput } from './files.ts';
import { beforeEnd } from './stop-signals.ts';
import { type Log, note } from './terminal.ts';

export function loadRun(path: string, encoding?: string): Run {
  const run = readRun(readInput(path), path, encoding);
  noteWarnings(run.warnings);
  return run;
}

export function noteWarnings(warnings: string[], log: Log = note): void {
  log(...warnings.map((warning) => `Warning: ${warning}`));
}

export function loadTuples(path: string, encoding?: string): Tuples {
  const { tuples, report } = readTuples(readInput(path), { name: path, encoding });
  note(...describeReport(report));
  return tuples;
}

/** Shows a report that has news: a dropped line, a header that was obeyed, or a guess. */
export function noteDropped(report: ImportReport): void {
  if (hasNews(report)) note(...describeReport(report));
}

/** Names the files of a folder that are not read. */
export function corpusAt(paths: string[]): CorpusFile[] {
  const corpus = findCorpusFiles(paths, {
    onPassedOver: (files) => note(...files.map(({ name, reason }) => `Passed over ${name}: ${reason}.`)),
  });
  // A zip file's sentences must not stay behind after Ctrl+C either.
  const unpacked = temporaryFolder();
  if (unpacked) beforeEnd(() => rmSync(unpacked, { recursive: true, force: true }));
  return corpus;
}

/** Without a path, the bundled one. */
export function loadHierarchy(path: string | undefined, encoding?: string, log: Log = note): Hierarchy {
  if (path === undefined) return bundledWordNet();
  const { hierarchy, notes } = readHierarchy(path, encoding);
  log(...notes);
  return hierarchy;
}

/** A file of slot names, one to a line or otherwise apart. `#` starts a comment. */
export function loadSlotList(path: string, encoding?: string): string[] {
  const text = decodeText(readInput(path), encoding, path);
  const kind = textKind(text);
  if (kind) throw wrongKind(path, kind, 'a list of slots');
  return text
    .replace(/#.*/g, '')
    .split(/[\s,;"]+/)
    .filter(Boolean)
    .map((slot) => frameSpelling(canonicalWord(slot)));
}
