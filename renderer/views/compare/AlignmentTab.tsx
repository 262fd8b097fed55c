import {
  type Alignment,
  alignmentTable,
  LEAST_SIMILARITY,
  type Link,
  linksOf,
} from '../../../core/engine/api/compare.ts';
import { withNotes } from '../../../core/engine/api/exports.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { CarryNames } from '../../notes/index.ts';
import { useClusters } from '../../patterns/use-clusters.ts';
import { useRecurrence } from '../../queries/clusters.ts';
import { AFTER_FIRST_DRAW, useEngine } from '../../queries/use-engine.ts';
import { useHistory } from '../../state/selection.ts';
import {
  Answered,
  Button,
  Faint,
  formatCounted,
  formatPercent,
  Notice,
  spaced,
  Term,
  VirtualList,
} from '../../ui/index.ts';
import { AlignmentFigure, Connector, LINK_WIDTH, sharedSide } from './alignment-picture.tsx';
import { ClusterLine } from './ClusterLine.tsx';
import { goCompare, usePlace } from './go.ts';
import { PairDifference } from './PairDifference.tsx';
import { type Both, coloursOf } from './sides.tsx';
import styles from './compare.module.css';

const ROW_HEIGHT = 60;
const SIMILARITY = `The geometric mean of three overlaps, each from 0 to 1: in verbs, in frames, and in the concepts of each slot. Clusters are paired one to one for the largest sum, and pairs below ${LEAST_SIMILARITY} are left out.`;
const AGREEMENT =
  'Each training token goes to its likeliest cluster in both runs. This is the share that stays together under the best one-to-one matching.';

const idOf = ({ kind, a, b }: Link) => [kind, a, b].join();

export function AlignmentTab({ a, b }: Both<RunSummary>) {
  const query = useEngine('alignRuns', { run: a.id, others: [b.id] });
  return (
    <Answered query={query} what="the matched clusters">
      {([alignment]) => <Aligned a={a} b={b} alignment={alignment} />}
    </Answered>
  );
}

function Aligned({ a, b, alignment }: Both<RunSummary> & { alignment: Alignment }) {
  const clusters = { a: { ...useClusters(a.id), name: a.name }, b: { ...useClusters(b.id), name: b.name } };
  const recurrence = useRecurrence(a);
  const colours = coloursOf(a.id, b.id);
  const agreement = useEngine(
    'getAgreement',
    a.dataHash !== null && a.dataHash === b.dataHash ? { a: a.id, b: b.id } : null,
    AFTER_FIRST_DRAW,
  ).data;
  const cluster = useHistory(({ present }) => present.cluster);
  const { row } = usePlace();
  const links = linksOf(alignment);
  const current =
    links.find((link) => idOf(link) === row && (link.a ?? cluster) === cluster) ??
    links.find((link) => cluster !== null && link.a === cluster) ??
    links[0];
  const { pairs, splits, merges, level } = alignment;
  const alone = (side: 'a' | 'b') =>
    links.filter((link) => link.kind === 'unmatched' && link[side] !== null).length;
  const noteOf = (side: 'a' | 'b', number: number) =>
    side === 'a' && recurrence && recurrence.seeds > 2
      ? `${recurrence.of(number)}/${recurrence.seeds} seeds`
      : undefined;
  const labelsOf = (side: 'a' | 'b') => ({
    ...clusters[side],
    about: (number: number) =>
      [noteOf(side, number), spaced(clusters[side].lineOf(number).verbs.join(', '))]
        .filter(Boolean)
        .join(' · '),
  });
  const labels = { a: labelsOf('a'), b: labelsOf('b') };
  const counts = `${formatCounted(splits.length, 'split')} · ${formatCounted(merges.length, 'merge')} · ${alone('a')} only in A · ${alone('b')} only in B`;
  const summary = [
    formatCounted(pairs.length, 'pair'),
    counts,
    level === 'words' && 'compared on nouns',
    typeof agreement === 'number' && `${formatPercent(agreement)} of tokens agree`,
  ]
    .filter(Boolean)
    .join(' · ');

  return (
    <div className={styles.split}>
      <section className={styles.list} aria-label="Alignment">
        <header>
          <p>
            <strong>{formatCounted(pairs.length, 'pair')}</strong> · {counts}
            <br />
            <Faint>
              By <Term explanation={SIMILARITY}>similarity</Term>
              {level === 'words' && ', on nouns: the runs share no wordnet'}
              {typeof agreement === 'number' && (
                <>
                  {' · '}
                  <Term explanation={AGREEMENT}>{formatPercent(agreement)} of tokens agree</Term>
                </>
              )}
            </Faint>
          </p>
          <CarryNames from={a.id} to={b.id} />
          <ExportMenu
            name="matched clusters"
            figure={() => <AlignmentFigure {...{ links, labels, colours, summary }} />}
            table={() => withNotes(alignmentTable(links, labels.a, labels.b), summary)}
          />
        </header>
        {pairs.length === 0 && (
          <Notice>
            No clusters match, but verbs can be compared.{' '}
            <Button onClick={() => goCompare({ tab: 'changes', row: null })}>See what differs most</Button>
          </Notice>
        )}
        <VirtualList
          label="Matched clusters"
          count={links.length}
          rowHeight={ROW_HEIGHT}
          rowClassName={styles.link}
          selected={links.indexOf(current)}
          onSelect={(at) => goCompare({ row: idOf(links[at]) }, { cluster: links[at].a ?? cluster })}
        >
          {(at) => {
            const link = links[at];
            const line = (side: 'a' | 'b') => {
              const number = link[side];
              if (side === sharedSide(link)) return <span />;
              if (number === null)
                return (
                  <small className={styles.nearest}>
                    nearest: {link.pair[side]} {clusters[side].of(link.pair[side])}
                  </small>
                );
              return <ClusterLine clusters={clusters[side]} cluster={number} note={noteOf(side, number)} />;
            };
            return (
              <>
                {line('a')}
                <svg width={LINK_WIDTH} height={ROW_HEIGHT}>
                  <Connector link={link} colours={colours} height={ROW_HEIGHT} />
                </svg>
                {line('b')}
              </>
            );
          }}
        </VirtualList>
      </section>
      <PairDifference a={a} b={b} link={current} />
    </div>
  );
}
