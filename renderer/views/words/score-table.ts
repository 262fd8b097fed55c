import type { Table } from '../../../core/engine/api/exports.ts';
import type { RankBy, ScoredLine } from '../../../core/engine/api/words.ts';
import { columnsOf } from '../../export/columns.ts';
import { spaced } from '../../ui/format.ts';

export function formatPmi(pmi: number): string {
  return Number.isFinite(pmi) ? `${pmi < 0 ? '−' : '+'}${Math.abs(pmi).toFixed(1)}` : '−∞';
}

/** One row for each line, in the order typed, with five columns for each slot that any line fills. */
export function scoreTable(lines: ScoredLine[], rankBy: RankBy, nameOf: (cluster: number) => string): Table {
  const slots = [
    ...new Set(lines.flatMap((line) => ('score' in line ? line.score.filled.map(({ slot }) => slot) : []))),
  ];
  const columns = columnsOf(
    'typed',
    'verb',
    'ranked as',
    `rank by ${rankBy === 'pmi' ? 'PMI' : 'joint p'}#`,
    'joint p#',
    'seen#',
    ...slots.flatMap((slot) => [slot, `${slot} fit#`, `${slot} PMI#`, `${slot} seen#`, `${slot} sense`]),
    'cluster#',
    'cluster name',
    'p(c|tuple)#',
  );
  const rows = lines.map((line) => {
    if ('fault' in line)
      return [line.text, null, `not scorable: ${line.fault}`, ...columns.slice(3).map(() => null)];
    const { verb, group, rank, probability, observed, filled, clusters } = line.score;
    const heads = slots.flatMap((slot) => {
      const head = filled.find((each) => each.slot === slot);
      if (!head) return [null, null, null, null, null];
      const { noun, fit, pmi, sense } = head;
      return [
        spaced(noun),
        fit,
        pmi,
        head.observed,
        sense && `${[...sense.path.slice(-1), sense].map(({ name }) => name).join(' > ')} (${sense.id})`,
      ];
    });
    const [{ cluster, share }] = clusters;
    return [
      line.text,
      spaced(verb),
      group,
      rank,
      probability,
      observed,
      ...heads,
      cluster,
      nameOf(cluster),
      share,
    ];
  });
  return { caption: 'Scored tuples. Fit is p(noun | verb, slot). Slots in brackets are open', columns, rows };
}
