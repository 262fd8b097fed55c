import type { Alternation } from '../analysis/compare/alternations.ts';
import type { Change } from '../analysis/compare/changes.ts';
import { VERDICT_NAMES } from '../analysis/compare/contrast.ts';
import type { Link } from '../analysis/compare/links.ts';
import { tableOf } from './table-of.ts';

/** A run's name, and what its clusters are called. */
export interface Labels {
  name: string;
  of: (cluster: number) => string;
}

export function alignmentTable(links: Link[], a: Labels, b: Labels) {
  const pairOf = ({ kind, pair }: Link) => (kind === 'unmatched' ? null : pair);
  return tableOf(`Clusters of ${a.name} (A) and ${b.name} (B)`, links, [
    ['relation', 'text', ({ kind }) => kind],
    ['A', 'number', (link) => link.a],
    ['label in A', 'text', (link) => (link.a === null ? null : a.of(link.a))],
    ['B', 'number', (link) => link.b],
    ['label in B', 'text', (link) => (link.b === null ? null : b.of(link.b))],
    ['similarity', 'number', (link) => pairOf(link)?.similarity],
    ['verbs', 'number', (link) => pairOf(link)?.verbs],
    ['frames', 'number', (link) => pairOf(link)?.frames],
    ['fillers', 'number', (link) => pairOf(link)?.fillers],
  ]);
}

export function changesTable(changes: Change[], a: string, b: string) {
  return tableOf(`What differs most between ${a} (A) and ${b} (B)`, changes, [
    ['verb', 'text', ({ verb }) => verb],
    ['slot', 'text', ({ slot }) => slot],
    ['filler', 'text', ({ named }) => (named.kind === 'concept' ? named.name.toUpperCase() : named.name)],
    ['p in A', 'number', (change) => change.a.value],
    ['p in B', 'number', (change) => change.b.value],
    ['weight', 'number', ({ weight }) => weight],
    ['tokens A', 'number', ({ tokens }) => tokens[0]],
    ['tokens B', 'number', ({ tokens }) => tokens[1]],
    ['documents A', 'number', ({ documents }) => documents[0]],
    ['documents B', 'number', ({ documents }) => documents[1]],
    ['verdict', 'text', ({ verdict }) => VERDICT_NAMES[verdict]],
  ]);
}

export function alternationsTable(alternations: Alternation[], run: string, slots: string[]) {
  return tableOf(`Verbs of ${run}, by how alike ${slots.join(' and ')} are`, alternations, [
    ['verb', 'text', ({ verb }) => verb],
    ['score', 'number', ({ score }) => score],
    ['likeness', 'number', ({ likeness }) => likeness],
    [`tokens of ${slots[0]}`, 'number', ({ tokens }) => tokens[0]],
    [`tokens of ${slots[1]}`, 'number', ({ tokens }) => tokens[1]],
    ['seen in both', 'text', ({ nouns }) => nouns.join(', ')],
  ]);
}
