import type { ClusterSummary, Filler, MapGroup } from '../../../core/engine/api/clusters.ts';
import { clipped, spaced } from '../../ui/index.ts';

/** In pixels on the screen. */
const SIZES = { least: 9, most: 24, leastBelow: 9, mostBelow: 15, roomyRadius: 52 };

/** Of a word that is cut short, with its dots. */
const FEWEST_LETTERS = 5;

/** A stretch of a label, and how it is set. */
export interface Span {
  text: string;
  kind: Filler['kind'] | 'verb' | 'plain';
}

export interface LabelLine {
  spans: Span[];
  size: number;
  /** Of its middle, from the disc's. */
  y: number;
}

/** In ems, and on the wide side. Nothing is measured, so that a map is the same on every machine. */
export function widthOf(spans: Span[]): number {
  let ems = 0;
  for (const { text, kind } of spans) {
    for (const letter of text) {
      if (letter >= '\u2e80') ems += 1;
      else if (/[ijlft ,./'r]/.test(letter)) ems += kind === 'concept' && /\w/.test(letter) ? 0.46 : 0.31;
      else if (/[mw…\p{Lu}]/u.test(letter)) ems += 0.78;
      else ems += kind === 'concept' ? 0.58 : 0.53;
    }
  }
  return ems;
}

const spanOf = ({ kind, name }: Filler): Span => ({ kind, text: spaced(name) });
const joined = (spans: Span[], text: string) =>
  spans.flatMap((span, at): Span[] => (at > 0 ? [{ kind: 'plain', text }, span] : [span]));

/** Nouns are plainly examples. A type would pass for the whole slot, unless it is marked. */
function examplesOf(fillers: Filler[]): Span[] {
  const isPart =
    fillers.every(({ kind }) => kind === 'concept') &&
    fillers.reduce((sum, { share = 1 }) => sum + share, 0) <= 0.5;
  return joined([...fillers.map(spanOf), ...(isPart ? [{ kind: 'plain', text: '…' } as const] : [])], '/');
}

/** What follows a line's verb, in ever shorter forms. */
function complementsOf({ pattern }: ClusterSummary): Span[][] {
  const after = pattern.slice(pattern.findIndex(({ kind }) => kind === 'verb') + 1);
  const last = after.at(-1);
  if (!last) return [];
  const before = after.at(-2);
  const marker: Span[] = before?.kind === 'marker' ? [{ kind: 'word', text: `${spaced(before.text)} ` }] : [];
  const heads: Span[][] =
    last.kind === 'fillers'
      ? [2, 1].map((count) => examplesOf(last.fillers.slice(0, count)))
      : last.text === 'clause'
        ? [[{ kind: 'plain', text: last.text }]]
        : [];
  const alone = marker.map((span) => [{ ...span, text: span.text.trim() }]);
  return [...heads.map((head) => [...marker, ...head]), ...alone];
}

const verbOf = ({ pattern }: ClusterSummary) =>
  spaced(pattern.flatMap((part) => (part.kind === 'verb' ? part.text : []))[0]);

/** The largest size at which one line lies inside a disc. */
const sizeInside = (spans: Span[], radius: number) => (2 * radius * 0.95) / Math.hypot(widthOf(spans), 0.8);

export const verbFits = (summary: ClusterSummary, radius: number) =>
  sizeInside([{ kind: 'word', text: verbOf(summary) }], radius) >= SIZES.least;

/** As much as fits inside a disc of this many pixels: its name or verb, what that takes, and further verbs. So no two labels overlap. */
export function labelOf(summary: ClusterSummary, name: string, radius: number): LabelLine[] {
  const verb = verbOf(summary);
  const whole = name || verb;
  const cut = (letters: number): Span[] => [{ kind: name ? 'plain' : 'word', text: clipped(whole, letters) }];
  let letters = whole.length;
  while (letters > FEWEST_LETTERS && sizeInside(cut(letters), radius) < SIZES.least) letters--;
  const head = cut(letters);
  const size = Math.min(sizeInside(head, radius), Math.max(radius * 0.4, 12), SIZES.most);
  if (size < SIZES.least) return [];

  const below = Math.min(Math.max(size * 0.72, SIZES.leastBelow), SIZES.mostBelow);
  const others = summary.verbs
    .filter((other) => spaced(other) !== verb || name !== '')
    .map((other): Span => ({ kind: 'verb', text: spaced(other) }));
  const verbs = [3, 2, 1].flatMap((count) =>
    count <= others.length ? [joined(others.slice(0, count), ', ')] : [],
  );
  const complements = name ? [] : complementsOf(summary);

  function stacked(rows: Span[][]): LabelLine[] {
    let top = -(size * 1.05 + rows.length * below * 1.2) / 2;
    return [head, ...rows].map((spans, at) => {
      const height = at === 0 ? size * 1.05 : below * 1.2;
      return { spans, size: at === 0 ? size : below, y: (top += height) - height / 2 };
    });
  }
  const fits = (lines: LabelLine[]) =>
    lines.every(
      (line) =>
        Math.hypot((widthOf(line.spans) * line.size) / 2, Math.abs(line.y) + line.size * 0.3) <=
        radius * 0.97,
    );
  const rows = complements.length > 0 ? complements : verbs;
  const roomy =
    radius >= SIZES.roomyRadius && complements.length > 0 ? verbs.map((row) => [complements[0], row]) : [];
  return [...roomy, ...rows.map((row) => [row])].map(stacked).find(fits) ?? stacked([]);
}

/** A group's name in words: "say, believe, tell (with a clause)". */
export function groupName({ verbs, construction, types }: MapGroup): string {
  const common = [construction, types.map(({ name }) => name.toUpperCase()).join(', ')]
    .filter(Boolean)
    .join(': ');
  return verbs.map(spaced).join(', ') + (common && ` (${common})`);
}

/** A group's verbs and what its clusters have in common, as far as they fit into a room of so many pixels. */
export function titleOf(
  { verbs, construction, types }: MapGroup,
  width: number,
  height: number,
): LabelLine[] {
  const size = Math.min(Math.max(height * 0.47, 11.5), height * 0.8, 22);
  const below = Math.min(height * 0.35, 14);
  const fitting = (choices: Span[][], its: number) => choices.find((spans) => widthOf(spans) * its <= width);
  const names = verbs.map((_, at) =>
    joined(
      verbs.slice(0, verbs.length - at).map((verb) => ({ kind: 'word', text: spaced(verb) })),
      ', ',
    ),
  );
  const name = fitting(names, size * 1.05) ?? [
    { kind: 'word', text: clipped(spaced(verbs[0]), Math.floor(width / size / 0.6)) },
  ];
  const commons = [2, 1, 0].map((count): Span[] => {
    const shown = joined(types.slice(0, count).map(spanOf), ', ');
    return construction
      ? [{ kind: 'plain', text: construction + (shown.length > 0 ? ': ' : '') }, ...shown]
      : shown;
  });
  const common = below >= 8.5 && fitting(commons, below);
  if (!common || common.length === 0) return [{ spans: name, size, y: 0 }];
  return [
    { spans: name, size, y: -below * 0.55 },
    { spans: common, size: below, y: size * 0.58 },
  ];
}
