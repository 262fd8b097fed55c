import { looksLikeArchive } from '../base/archive.ts';
import { attempt } from '../base/attempt.ts';
import { startOfFile } from '../base/file-kind.ts';
import { readWhole } from '../base/read-whole.ts';
import { textKind } from '../base/text-kind.ts';
import { MAGIC } from '../corpus/evidence/layout.ts';
import { slotNames } from '../corpus/tuples.ts';
import { CONCORDANCE_START } from '../formats/concordance.ts';
import type { ExportFormat } from '../formats/export-formats.ts';
import { isLscBinary } from '../formats/lsc/binary.ts';
import { CLUSTER_FILE_TITLE, PARAMS_START } from '../formats/params/states.ts';

interface Kind {
  label: string;
  fits: (text: string, bytes: Uint8Array, path: string) => boolean;
}

const begins = (sign: RegExp) => (text: string) => sign.test(text);

/** Each is told by how Verbscope begins it, so that the user's own table or paper is never taken for an export. */
const KINDS = {
  model: {
    label: 'a Verbscope model',
    fits: (text, bytes) => looksLikeArchive(bytes) && text.includes('run.json'),
  },
  lsc: { label: 'an LSC model', fits: (_, bytes) => isLscBinary(bytes) },
  cluster: { label: 'a cluster file', fits: (text) => text.startsWith(CLUSTER_FILE_TITLE) },
  params: { label: 'a parameter file', fits: (text) => text.search(PARAMS_START) === 0 },
  evidence: { label: 'an evidence file', fits: (text) => text.startsWith(MAGIC) },
  html: {
    label: 'an exported page',
    fits: begins(
      /^<!doctype html>\n<html lang="en"><head><meta charset="utf-8">(<title>|\n<meta http-equiv)/,
    ),
  },
  latex: {
    label: 'exported LaTeX',
    fits: begins(
      /^\\documentclass\{article\}\n\\usepackage\[paperwidth=\d+(pt|mm),paperheight=297mm,margin=52pt/,
    ),
  },
  tsv: { label: 'an exported table', fits: begins(/^(cluster\tkind\tframe|verb\treading\tcluster)\t/) },
  concordance: { label: 'a concordance', fits: (text) => text.startsWith(CONCORDANCE_START) },
  json: { label: 'exported JSON', fits: begins(/^\{\n {2}"format": "verbscope-/) },
  dot: { label: 'an exported graph', fits: begins(/^digraph clusters \{\n/) },
  methods: { label: 'a methods paragraph', fits: begins(/^We used Verbscope \S+ with /) },
  summary: { label: 'a sweep’s summary', fits: begins(/^model\t.*\bbits\tkept-edges\t/) },
  labelled: {
    label: 'a corpus with predicted senses',
    // The first verb that could be labelled may come late.
    fits: (text, _, path) => textKind(text) === 'conllu' && holdsText(path, 'PredictedSense='),
  },
  parsed: {
    label: 'a corpus that Verbscope parsed',
    fits: begins(/^# newdoc id = .*\n(# meta::.*\n)*# meta::parser = spaCy /),
  },
  corpus: { label: 'a CoNLL-U corpus', fits: (text) => textKind(text) === 'conllu' },
  tuples: { label: 'a tuple file', fits: (text) => text.split('\n', 3).filter(Boolean).every(isTupleLine) },
} satisfies Record<ExportFormat, Kind> & Record<string, Kind>;

export type OutputKind = keyof typeof KINDS;

export const labelOf = (kind: OutputKind): string => KINDS[kind].label;

/** Gzipped or not. Undefined for what no command writes. */
export function outputKindOf(path: string): OutputKind | undefined {
  const bytes = startOfFile(path);
  const text = Buffer.from(bytes).toString();
  if (text.trim() === '' || text.startsWith('\n')) return undefined;
  return (Object.keys(KINDS) as OutputKind[]).find((kind) => KINDS[kind].fits(text, bytes, path));
}

function holdsText(path: string, text: string): boolean {
  return attempt(() => readWhole(path).includes(text)) ?? false;
}

function isTupleLine(line: string): boolean {
  const [count, , frame = '', ...heads] = line.split('\t');
  return Number(count) > 0 && heads.length === slotNames(frame).length;
}
