import { detached } from './text-lines.ts';
import { counted } from './wording.ts';

const MAX_EXAMPLES = 5;
const MAX_EXAMPLE_LENGTH = 120;

/** The lines that were left out for one reason. */
export interface Dropped {
  reason: string;
  count: number;
  /** The first few. */
  examples: { line: number; text: string; file?: string }[];
}

/** What a reader made of a file. Blank lines and comments are not counted. */
export interface ImportReport {
  name: string;
  /** What the counts count. */
  unit: 'line' | 'sentence';
  read: number;
  kept: number;
  dropped: Dropped[];
  /** Of a table, from left to right. `heading` is '' where it has none, and `readAs` null if it is passed over. */
  columns?: { heading: string; readAs: string | null }[];
  /** What else the reader decided or counted, a sentence each. */
  notes?: string[];
  /** What was counted within the kept sentences. */
  remarks?: Remark[];
  /** Signs that the file is not what the user meant. */
  warnings?: string[];
  /** The files of a folder that were not read. */
  passedOver?: PassedOver[];
}

/** "3 verbs had no lemma". */
export interface Remark {
  count: number;
  unit: string;
  what: string;
}

export interface PassedOver {
  name: string;
  /** Such as "it is a PDF". */
  reason: string;
}

export function emptyReport(name: string, unit: ImportReport['unit'] = 'line'): ImportReport {
  return { name, unit, read: 0, kept: 0, dropped: [] };
}

export function keepLine(report: ImportReport): void {
  report.read++;
  report.kept++;
}

export function dropLine(report: ImportReport, reason: string, line: number, text: string): void {
  report.read++;
  const dropped = droppedFor(report, reason);
  if (dropped.count++ < MAX_EXAMPLES) dropped.examples.push({ line, text: excerpt(text) });
}

/** One report on the sentences of a corpus. Where it has several files, the examples name theirs. */
export function mergeReports(name: string, reports: ImportReport[]): ImportReport {
  const merged = emptyReport(name, 'sentence');
  for (const report of reports) addReport(merged, report, reports.length > 1 ? report.name : undefined);
  return merged;
}

export function addReport(total: ImportReport, report: ImportReport, file?: string): void {
  total.read += report.read;
  total.kept += report.kept;
  for (const remark of report.remarks ?? []) addRemark(total, remark);
  for (const { reason, count, examples } of report.dropped) {
    const dropped = droppedFor(total, reason);
    const named = examples.map((example) => (file ? { ...example, file } : example));
    dropped.count += count;
    dropped.examples = [...dropped.examples, ...named].slice(0, MAX_EXAMPLES);
  }
}

export function addRemark(report: ImportReport, remark: Remark): void {
  const known = report.remarks?.find(({ what }) => what === remark.what);
  if (known) known.count += remark.count;
  else (report.remarks ??= []).push({ ...remark });
}

export function describeRemarks({ remarks = [] }: ImportReport): string[] {
  return remarks.map(({ count, unit, what }) => `${counted(count, unit)} ${what}.`);
}

function droppedFor(report: ImportReport, reason: string): Dropped {
  let dropped = report.dropped.find((other) => other.reason === reason);
  if (!dropped) report.dropped.push((dropped = { reason, count: 0, examples: [] }));
  return dropped;
}

/** False for a file that was read whole and just as the manual describes it. */
export function hasNews({ dropped, columns, notes, remarks, warnings, passedOver }: ImportReport): boolean {
  const headed = columns?.filter(({ heading }) => heading);
  return [dropped, headed, notes, remarks, warnings, passedOver].some((list) => list?.length);
}

/** The report as lines of text. */
export function describeReport(report: ImportReport): string[] {
  const { name, unit, read, kept, dropped, columns, notes = [], warnings = [] } = report;
  const [good, bad] = [kept, read - kept].map((count) => count.toLocaleString('en'));
  return [
    `${name}: ${counted(read, unit)} read, ${good} kept, ${bad} dropped.`,
    ...dropped.flatMap(({ reason, count, examples }) => [
      `  ${count.toLocaleString('en')} dropped: ${reason}`,
      ...examples.map(({ line, text }) => `    line ${line}: ${text}`),
    ]),
    ...(columns ? [`  Columns: ${columns.map(describeColumn).join('; ')}.`] : []),
    ...[...notes, ...describeRemarks(report)].map((note) => `  ${note}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
}

function describeColumn(
  { heading, readAs }: NonNullable<ImportReport['columns']>[number],
  at: number,
): string {
  return `${heading ? `"${heading}"` : at + 1} ${readAs ? `= ${readAs}` : 'is passed over'}`;
}

/** A file's text as a report may show it: short, and with nothing that would steer a terminal. */
export function excerpt(text: string): string {
  const shown = text.slice(0, MAX_EXAMPLE_LENGTH).replace(/(?!\t)\p{Cc}/gu, '\ufffd');
  return detached(text.length > MAX_EXAMPLE_LENGTH ? `${shown}…` : shown);
}
