import { plainName } from '../../hierarchy/words.ts';
import { describeCorrection } from '../../run/corrections.ts';
import type { ClusterDigest, Digest, ScoredItem, SlotDigest } from './digest.ts';

const COLUMN_WIDTH = 10;
const MOST_GLOSS_LETTERS = 60;

/** Numbers come first on each line, so that they align whatever the words are, and no word starts a formula. */
export function digestText({ score, data, settings, hierarchy, warnings, clusters }: Digest): string[] {
  const facts = [
    `Clusters: ${clusters.length}, the largest first`,
    data && `Data: ${data.name}`,
    settings && `Method: ${settings.method}, seed ${settings.seed}, ${settings.iterations} iterations`,
    hierarchy && `Hierarchy: ${hierarchy}`,
    `Score: ${score}, of the probability p in the slot against q a priori${hierarchy ? '; * marks a top concept' : ''}`,
    ...(data?.corrections ?? []).map((correction) => `Correction: ${describeCorrection(correction)}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ].filter((fact) => fact !== null);
  return [...facts, ...clusters.flatMap((cluster) => clusterText(cluster, score))].map(withoutControls);
}

function clusterText(
  { cluster, label, name, note, readings, probability, tokens, verbs, frames }: ClusterDigest,
  score: string,
): string[] {
  const size = `p(c) = ${short(probability)}${tokens === null ? '' : `, ${tokens.toFixed(0)} tokens`}`;
  const heading = [
    '',
    '='.repeat(72),
    `Cluster ${cluster}: ${label}`,
    `  ${size}`,
    ...(name ? [`  Name: ${name}`] : []),
    ...noteText(note, '  '),
    ...readings.flatMap((reading) => [
      `  Reading of ${reading.verb}${reading.name && `: ${reading.name}`}`,
      ...noteText(reading.note, '    '),
    ]),
  ];
  if (verbs.length === 0) return heading;
  return [
    ...heading,
    '',
    row(['p(v|c)', 'p(c|v)'], 'verb'),
    ...verbs.map((verb) => row([verb.probability, verb.membership].map(short), verb.verb)),
    ...frames.flatMap((frame) => [
      '',
      `  Frame ${frame.frame}, p(f|c) = ${short(frame.probability)}`,
      ...frame.slots.flatMap((slot) => slotText(slot, score)),
    ]),
  ];
}

function noteText(note: string, indent: string): string[] {
  return note.match(/.+/g)?.map((line) => `${indent}Note: ${line}`) ?? [];
}

function slotText({ slot, kind, heads, preferences }: SlotDigest, score: string): string[] {
  if (kind === 'ignored') return [`    Slot ${slot}: its heads are not used`];
  const heading = `    Slot ${slot}${heads === null ? '' : `, ${heads.toFixed(1)} heads`}`;
  if (preferences.length === 0) return [`${heading}: no preference`];
  return [
    heading,
    row([score, 'p', 'q'], ''),
    ...preferences.map((item) => row([item.score, item.p, item.q].map(short), itemText(item))),
  ];
}

function itemText({ kind, name, id, gloss, top }: ScoredItem): string {
  const shortGloss =
    gloss.length > MOST_GLOSS_LETTERS ? `${gloss.slice(0, MOST_GLOSS_LETTERS).trimEnd()}…` : gloss;
  return `${top ? '*' : ' '} ${plainName({ kind, name })}${id && ` [${id}]`}${shortGloss && ` ${shortGloss}`}`;
}

function row(cells: string[], text: string): string {
  return `  ${cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join('')}  ${text}`.trimEnd();
}

function short(value: number | null): string {
  if (value === null) return 'n/a';
  return value !== 0 && Math.abs(value) < 0.001
    ? value.toExponential(1)
    : value.toFixed(Math.abs(value) < 100 ? 4 : 0);
}

/** A word from a stranger's file must not steer the terminal, or start a line of its own. */
function withoutControls(line: string): string {
  return line.replace(/\p{Cc}/gu, ' ');
}
