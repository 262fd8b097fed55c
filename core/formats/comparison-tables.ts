import type { Alternation } from '../analysis/compare/alternations.ts';
import type { Change } from '../analysis/compare/changes.ts';
import type { Link } from '../analysis/compare/links.ts';
import { ruleOf, type WhichAlternation } from '../analysis/compare/named-alternations.ts';
import type { Gap, Range } from '../analysis/compare/quantities.ts';
import { describeKind } from '../analysis/compare/slot-kinds.ts';
import { describeGrounds, type Grounds, type Judged, verdictName } from '../analysis/compare/verdicts.ts';
import { displayWord, plainName } from '../hierarchy/words.ts';
import { type TableColumn, tableOf } from './table.ts';

/** A run's name, and what its clusters are called. */
export interface Labels {
  name: string;
  of: (cluster: number) => string;
  /** What the window says under a cluster's label. */
  about?: (cluster: number) => string;
}

export function alignmentTable(links: Link[], a: Labels, b: Labels) {
  const pairOf = ({ kind, pair }: Link) => (kind === 'unmatched' ? null : pair);
  const nearestOf = (link: Link) =>
    link.a === null ? `A ${link.pair.a} ${a.of(link.pair.a)}` : `B ${link.pair.b} ${b.of(link.pair.b)}`;
  return tableOf(`Clusters of ${a.name} (A) and ${b.name} (B)`, links, [
    ['relation', ({ kind }) => kind],
    ['A', (link) => link.a],
    ['label in A', (link) => (link.a === null ? null : a.of(link.a))],
    ['B', (link) => link.b],
    ['label in B', (link) => (link.b === null ? null : b.of(link.b))],
    ['similarity', (link) => pairOf(link)?.similarity],
    ['verbs', (link) => pairOf(link)?.verbs],
    ['frames', (link) => pairOf(link)?.frames],
    ['fillers', (link) => pairOf(link)?.fillers],
    ['nearest', (link) => (pairOf(link) ? null : nearestOf(link))],
    ['similarity of nearest', (link) => (pairOf(link) ? null : link.pair.similarity)],
    a.about && ['verbs in A', (link) => (link.a === null ? null : a.about?.(link.a))],
    b.about && ['verbs in B', (link) => (link.b === null ? null : b.about?.(link.b))],
  ]);
}

interface ChangesNames {
  a: string;
  b: string;
  /** "in obj" */
  filter?: string;
}

export function changesTable(changes: Change[], grounds: Grounds, { a, b, filter }: ChangesNames) {
  const caption = `What differs most between ${a} (A) and ${b} (B)${filter ? `, ${filter}` : ''}. ${describeGrounds(grounds)}`;
  return tableOf(caption, changes, [
    ['verb', ({ verb }) => verb],
    ['slot', ({ slot }) => slot],
    ['filler', ({ named }) => plainName(named)],
    ['p in A', (change) => change.a.value],
    ['p in B', (change) => change.b.value],
    ['weight', ({ weight }) => weight],
    ['tokens A', ({ tokens }) => tokens[0]],
    ['tokens B', ({ tokens }) => tokens[1]],
    ['documents A', ({ documents }) => documents[0]],
    ['documents B', ({ documents }) => documents[1]],
    ['verdict', verdictName],
    changes.some(({ instead }) => instead) && [
      'other side has',
      ({ instead }) => instead && plainName(instead),
    ],
    ...judgedColumns(changes),
  ]);
}

/** The intervals, ranges and test results that some of the rows have. */
export function judgedColumns<Row extends Gap & Judged>(rows: Row[]): TableColumn<Row>[] {
  const ends = (name: string, rangeOf: (row: Row) => Range | null): TableColumn<Row>[] => [
    [`${name} from`, (row) => rangeOf(row)?.[0]],
    [`${name} to`, (row) => rangeOf(row)?.[1]],
  ];
  const columns: TableColumn<Row>[] = [
    ['q', ({ test }) => test?.q],
    ...ends('95% A', ({ a }) => a.sample),
    ...ends('95% B', ({ b }) => b.sample),
    ...ends('seeds A', ({ a }) => a.seeds),
    ...ends('seeds B', ({ b }) => b.seeds),
  ];
  return columns.filter(([, cellOf]) => rows.some((row) => cellOf(row) !== undefined));
}

/** "the causative alternation (transitive obj and intransitive subj, without passives)" */
export function alternationTitle(which: WhichAlternation): string {
  const { kinds, isActiveOnly } = ruleOf(which);
  const slots = kinds.map(describeKind).join(' and ');
  return typeof which === 'string'
    ? `the ${which} alternation (${slots}${isActiveOnly ? ', without passives' : ''})`
    : `how alike ${slots} are`;
}

/** `filter` is the text that the verbs were narrowed by. Ranks are those among all verbs. */
export function alternationsTable(all: Alternation[], run: string, which: WhichAlternation, filter = '') {
  const slots = ruleOf(which).kinds.map(describeKind);
  const caption = `Verbs of ${run}${filter ? ` with “${filter}”` : ''}, by ${alternationTitle(which)}`;
  return tableOf(caption, rankedAlternations(all, filter), [
    ['verb', ({ verb }) => verb],
    ['score', ({ score }) => score],
    ['likeness', ({ likeness }) => likeness],
    [`tokens of ${slots[0]}`, ({ tokens }) => tokens[0]],
    [`tokens of ${slots[1]}`, ({ tokens }) => tokens[1]],
    ['seen in both', ({ nouns }) => nouns.join(', ')],
    ['rank', ({ rank }) => rank],
  ]);
}

export function rankedAlternations(all: Alternation[], filter: string) {
  return all
    .map((each, at) => ({ ...each, rank: at + 1 }))
    .filter(({ verb }) => displayWord(verb).toLowerCase().includes(filter.toLowerCase()));
}
