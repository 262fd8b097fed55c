import type { Alignment } from '../analysis/compare/align.ts';
import type { Change, Changes } from '../analysis/compare/changes.ts';
import { linksOf } from '../analysis/compare/links.ts';
import { describeGrounds, verdictName } from '../analysis/compare/verdicts.ts';
import type { Labels } from '../formats/comparison-tables.ts';
import { plainName } from '../hierarchy/words.ts';
import { counted, inColumns, percent } from './terminal.ts';

const MOST_CHANGES = 15;

interface Comparison extends Alignment {
  models: string[];
  settings: { name: string; values: string[] }[];
  agreement: number | null;
  /** The first model against the third and each further one. */
  more: Alignment[];
  changes: Changes;
}

export function reportLines(comparison: Comparison, a: Labels, b: Labels): string[] {
  const { models, settings, level, pairs, splits, merges, agreement, more, changes } = comparison;
  const named = (labels: Labels, cluster: number | null) =>
    cluster === null ? '–' : `${cluster} ${labels.of(cluster)}`;
  const recurrence = (cluster: number | null) => {
    const runs =
      1 + [comparison, ...more].filter((each) => each.pairs.some((pair) => pair.a === cluster)).length;
    return more.length > 0 && cluster !== null ? `in ${runs} of ${models.length}` : '';
  };
  const section = (title: string, rows: string[][]) =>
    rows.length > 0 ? ['', title, ...inColumns(rows)] : [];
  return [
    `A: ${a.name}`,
    `B: ${b.name}`,
    ...section(
      'Settings that differ',
      settings.map(({ name, values }) => [name, ...values]),
    ),
    ...(level === 'words'
      ? ['', 'The models share no hierarchy, so nouns are compared in place of concepts.']
      : []),
    ...section(
      `Clusters: ${[counted(pairs.length, 'pair'), counted(splits.length, 'split'), counted(merges.length, 'merge')].join(', ')}`,
      linksOf(comparison).map((link) => [
        link.kind,
        link.kind === 'unmatched' ? '' : link.pair.similarity.toFixed(2),
        named(a, link.a),
        named(b, link.b),
        recurrence(link.a),
      ]),
    ),
    ...(agreement === null ? [] : ['', `${percent(agreement)} of the tokens are in matched clusters.`]),
    ...section(
      'Verb slots that differ most (p in A, p in B)',
      changes.verbs.slice(0, MOST_CHANGES).map(changeCells),
    ),
    ...section(
      'Concepts that differ most (p in A, p in B)',
      changes.concepts.slice(0, MOST_CHANGES).map(changeCells),
    ),
    '',
    describeGrounds(changes.grounds),
  ];
}

function changeCells({ verb, slot, named, a, b, real, test }: Change): string[] {
  return [
    verb === null ? slot : `${verb} ${slot}`,
    plainName(named),
    a.value.toFixed(2),
    b.value.toFixed(2),
    test ? `${verdictName({ real, test })}, q = ${test.q.toPrecision(2)}` : '',
  ];
}
