import type { Selectors } from '../../../core/engine/api/words.ts';
import { ExportedSheet } from '../../export/ExportedSheet.tsx';
import { NamedPattern } from '../../patterns/Pattern.tsx';
import { useClusters } from '../../patterns/use-clusters.ts';
import { openWord, useHistory } from '../../state/selection.ts';
import {
  Bar,
  type Column,
  Faint,
  formatCount,
  formatExpected,
  formatPercent,
  formatRatio,
  formatTiny,
  Link,
  SHEET,
  spaced,
} from '../../ui/index.ts';
import { cellColumns, FoldedSheet } from './FoldedSheet.tsx';
import { openCluster, showTuples, WordLink } from './links.tsx';

const CLUSTERS_IN_SIGHT = 6;

/** What a page is about. */
export interface Subject {
  kind: 'noun' | 'concept' | 'frame';
  name: string;
}

interface SelectorProps {
  run: string;
  page: Selectors;
  subject: Subject;
}

type Verb = Selectors['verbs'][number];
type Cluster = Selectors['clusters'][number];

const shareOfVerb = ({ cells: [seen, without] = [0, 1, 0, 0] }: Verb) => seen / (seen + without);

export function SelectingVerbs({ page: { verbs }, subject: { kind, name } }: SelectorProps) {
  const focus = useHistory(({ present }) => present.inWord);
  const number = { numeric: true, width: '64px' };
  const hasCounts = verbs.some(({ observed }) => observed !== null);
  const hasCells = verbs.some(({ cells }) => cells);
  const size = (row: Verb) => Math.max(row.g2 ?? row.observed ?? row.probability, 0);
  const largest = Math.max(...verbs.map(size));
  const columns: (Column<Verb> | false)[] = [
    {
      name: 'verb',
      value: (row) => spaced(row.verb),
      cell: (row) => <WordLink inRow kind="verb" word={row.verb} />,
    },
    kind !== 'frame' && {
      name: 'slot',
      width: '72px',
      value: (row) => row.slot,
      cell: (row) => <Faint>{row.slot}</Faint>,
    },
    { name: '', cell: (row) => <Bar share={size(row) / largest || 0} /> },
    hasCounts && {
      ...number,
      name: 'seen',
      help:
        kind === 'concept'
          ? 'Each noun counts with the a-priori share of its senses that lie under this concept.'
          : undefined,
      value: (row) => row.observed,
      cell: ({ observed }) =>
        observed && kind === 'concept' ? formatExpected(observed) : formatCount(observed ?? 0),
    },
    hasCells && {
      ...number,
      name: 'of the verb',
      help: 'The share of the verb’s tokens that have this frame.',
      value: shareOfVerb,
      cell: (row) => formatPercent(shareOfVerb(row)),
    },
    hasCells && {
      ...number,
      name: 'G²',
      help: 'The log-likelihood ratio of the 2×2 table of verb and frame, which orders the list. It is below 0 where the verb avoids the frame. The export has all four counts.',
      value: (row) => row.g2,
      cell: ({ g2 = 0 }) => formatCount(Math.round(g2) || 0).replace('-', '−'),
    },
    ...(hasCells ? cellColumns<Verb>('frame') : []),
    {
      ...number,
      name: 'p',
      help:
        kind === 'frame'
          ? 'p(frame | verb), by the model.'
          : `p(${kind} | verb, slot), by the model, over all frames with that slot.`,
      value: (row) => row.probability,
      cell: (row) => formatTiny(row.probability),
    },
    {
      ...number,
      name: 'lift',
      help: `p against the same probability over all verbs.${hasCells ? '' : ' The list is ordered by local mutual information, on the mean of what was seen and what the model expects.'}`,
      value: (row) => row.lift,
      cell: (row) => formatRatio(row.lift),
    },
  ];
  return (
    <FoldedSheet
      label={kind === 'frame' ? 'Verbs that have it' : 'Verbs that select it'}
      name={`the verbs that take ${name}`}
      columns={columns}
      bars={hasCells ? 'G²' : hasCounts ? 'seen' : 'p'}
      rows={verbs}
      seen={({ observed }) => observed}
      empty="No verb takes it."
      isSelected={({ verb, slot }) => verb === focus.verb && (slot ?? undefined) === focus.slot}
      onSelect={({ verb, slot }) => showTuples({ verb, slot: slot ?? undefined })}
      onOpen={({ verb, slot }) => openWord({ kind: 'verb', key: verb }, { slot: slot ?? undefined })}
    />
  );
}

export function SelectingClusters({ run, page: { clusters }, subject: { kind, name } }: SelectorProps) {
  const { lineOf } = useClusters(run);
  const open = ({ cluster, frame, slot }: Cluster) => openCluster(cluster, frame, slot?.index);
  const columns: (Column<Cluster> | false)[] = [
    {
      name: 'cluster',
      numeric: true,
      width: '36px',
      value: (row) => row.cluster,
      cell: (row) => row.cluster,
    },
    { name: 'name', value: (row) => lineOf(row.cluster).name },
    {
      name: 'pattern',
      value: (row) => spaced(lineOf(row.cluster).label),
      cell: (row) => (
        <Link inRow onOpen={() => open(row)}>
          <NamedPattern {...lineOf(row.cluster)} />
        </Link>
      ),
    },
    kind !== 'frame' && {
      name: 'slot',
      width: '64px',
      value: (row) => row.slot?.name ?? null,
      cell: (row) => <Faint>{row.slot?.name}</Faint>,
    },
    {
      name: 'share',
      numeric: true,
      width: '64px',
      help: `Of all the occurrences of the ${kind} that the model expects.`,
      value: (row) => row.share,
      cell: (row) => formatPercent(row.share),
    },
  ];
  return (
    <ExportedSheet
      label={kind === 'frame' ? 'Clusters that have it' : 'Clusters that select it'}
      name={`the clusters that take ${name}`}
      columns={columns}
      rows={clusters}
      empty="No cluster has 1% of it."
      style={{
        height: SHEET.head + Math.min(clusters.length || 1, CLUSTERS_IN_SIGHT) * SHEET.row,
        maxHeight: '28vh',
      }}
      onOpen={open}
    />
  );
}
