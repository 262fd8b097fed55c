import type { Alternation } from '../analysis/compare/alternations.ts';
import type { Change } from '../analysis/compare/changes.ts';
import { VERDICT_NAMES } from '../analysis/compare/contrast.ts';
import type { Link } from '../analysis/compare/links.ts';
import { plainName } from '../hierarchy/words.ts';
import { tableOf } from './table.ts';

/** A run's name, and what its clusters are called. */
export interface Labels {
  name: string;
  of: (cluster: number) => string;
}

export function alignmentTable(links: Link[], a: Labels, b: Labels) {
  const pairOf = ({ kind, pair }: Link) => (kind === 'unmatched' ? null : pair);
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
  ]);
}

export function changesTable(changes: Change[], a: string, b: string) {
  return tableOf(`What differs most between ${a} (A) and ${b} (B)`, changes, [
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
    ['verdict', ({ verdict }) => VERDICT_NAMES[verdict]],
  ]);
}

export function alternationsTable(alternations: Alternation[], run: string, slots: string[]) {
  return tableOf(`Verbs of ${run}, by how alike ${slots.join(' and ')} are`, alternations, [
    ['verb', ({ verb }) => verb],
    ['score', ({ score }) => score],
    ['likeness', ({ likeness }) => likeness],
    [`tokens of ${slots[0]}`, ({ tokens }) => tokens[0]],
    [`tokens of ${slots[1]}`, ({ tokens }) => tokens[1]],
    ['seen in both', ({ nouns }) => nouns.join(', ')],
  ]);
}
