import { withAncestors } from '../../analysis/items.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { displayWord, itemTitle } from '../../hierarchy/words.ts';
import { indexOfEach } from '../../model/head-probs.ts';
import type { ClusterDigest, Digest, ScoredItem } from './digest.ts';

/** Up to 40 letters, ending with a word where it can. */
const LINE = /\S.{0,39}(?=\s|$)|\S{40}/gu;

type FindParent = (item: ScoredItem, listed: ScoredItem[]) => number;

/** A tree for each cluster: its slots, and under each the listed concepts, nested as in the hierarchy. */
export function digestDot({ clusters, score }: Digest, hierarchy: Hierarchy | undefined): string {
  const findParent = hierarchy ? parentFinder(hierarchy) : () => -1;
  const legend = `Under each filler: its ${score}, and its probability p in the slot. Top concepts are boxed.`;
  return [
    'digraph clusters {',
    `  graph [rankdir=LR, nodesep=0.08, fontname=Helvetica, fontsize=10, labelloc=t, label="${legend}"];`,
    '  node [shape=plaintext, height=0.3, fontname=Helvetica, fontsize=10];',
    '  edge [arrowhead=none, color=gray50];',
    // Graphviz stacks them from the bottom.
    ...[...clusters]
      .reverse()
      .flatMap((cluster) => clusterLines(cluster, findParent))
      .map((line) => `  ${line};`),
    '}',
    '',
  ].join('\n');
}

function clusterLines(digest: ClusterDigest, findParent: FindParent): string[] {
  const { cluster, label, name, note, readings, verbs, frames } = digest;
  const heading = [
    `Cluster ${cluster}${name && `: ${name}`}`,
    displayWord(label),
    verbs.map(({ verb }) => displayWord(verb)).join(', '),
    note,
    ...readings.map((reading) => `${reading.verb}: ${reading.name} ${reading.note}`),
  ];
  const lines = [
    `c${cluster} [shape=box, style="filled,rounded", fillcolor=gray92, label=${quoted(heading)}]`,
  ];
  frames.forEach(({ frame, probability, slots }, frameAt) => {
    slots.forEach(({ slot, preferences }, slotAt) => {
      if (preferences.length === 0) return;
      const id = `c${cluster}_${frameAt}_${slotAt}`;
      const title = quoted([slot, `in ${frame}, p(f|c) ${probability.toFixed(2)}`]);
      lines.push(`${id} [fontname="Helvetica-Oblique", label=${title}]`, `c${cluster} -> ${id}`);
      preferences.forEach((item, at) => {
        const parent = findParent(item, preferences);
        const text = quoted([itemTitle(item), `${item.score?.toFixed(2) ?? 'n/a'}, p ${item.p.toFixed(2)}`]);
        lines.push(`${id}_${at} [${item.top ? 'shape=box, ' : ''}label=${text}]`);
        lines.push(`${parent < 0 ? id : `${id}_${parent}`} -> ${id}_${at}`);
      });
    });
  });
  return lines;
}

/** Where the nearest listed concept above an item stands in the list, or -1. */
function parentFinder(hierarchy: Hierarchy): FindParent {
  const concepts = indexOfEach(hierarchy.conceptIds);
  return ({ id, kind }, listed) => {
    const concept = concepts.get(id);
    const above =
      concept === undefined ? [] : [...withAncestors(hierarchy, [concept])].slice(kind === 'word' ? 0 : 1);
    const places = above.map((node) =>
      listed.findIndex((other) => other.kind === 'concept' && other.id === hierarchy.conceptIds[node]),
    );
    return places.find((place) => place >= 0) ?? -1;
  };
}

/** A label of short lines, each a string of its own, since Graphviz limits their length. It also reads entities. */
function quoted(paragraphs: string[]): string {
  return paragraphs
    .flatMap((paragraph) => paragraph.replace(/\p{Cc}/gu, ' ').match(LINE) ?? [])
    .map((line) => `"${line.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')}\\n"`)
    .join(' + ');
}
