import { useState } from 'react';
import type { Link, SlotKind } from '../../../core/engine/api/compare.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { isSubject } from '../../../core/engine/api/scope.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { useKept } from '../../state/use-kept.ts';
import { Answered, EmptyState, formatSimilarity, Term } from '../../ui/index.ts';
import { DifferencePane } from './DifferencePane.tsx';
import { KindSelect, sameKind } from './KindSelect.tsx';
import type { Both } from './sides.tsx';

const OVERLAPS =
  'How much the two clusters have in common, each from 0 to 1: in their verbs, in their frames, and in what fills their slots.';

/** One slot of two matched clusters as a difference tree. */
export function PairDifference({ a, b, link }: Both<RunSummary> & { link: Link }) {
  const [wanted, setWanted] = useKept<SlotKind | null>('pair slot', null);
  const inA = useEngine('listSlotKinds', { run: a.id, clusters: [link.pair.a], verb: null });
  const inB = useEngine('listSlotKinds', { run: b.id, clusters: [link.pair.b], verb: null });
  // The last pair stays until the slots of both clusters of the next have come.
  const [shown, setShown] = useState<{ link: Link; inA: SlotKind[]; inB: SlotKind[] }>();
  if (inA.data && inB.data && !inA.loading && !inB.loading && shown?.link.pair !== link.pair)
    setShown({ link, inA: inA.data, inB: inB.data });
  const query = { ...(inA.error ? inA : inB), data: shown };

  return (
    <Answered query={query} what="the slots">
      {({ link: { kind: relation, pair }, ...slots }) => {
        const kinds = slots.inA.filter((kind) => slots.inB.some((other) => sameKind(kind, other)));
        // Subjects are mostly people, and tell clusters apart least.
        const kind =
          kinds.find((each) => wanted && sameKind(each, wanted)) ??
          kinds.find(({ slot }) => slot === 'obj') ??
          kinds.find(({ slot }) => !isSubject(slot)) ??
          kinds.at(0);
        if (!kind)
          return (
            <EmptyState title="These clusters share no slot">
              Two slots sets any slot against any other.
            </EmptyState>
          );
        return (
          <DifferencePane
            sides={{
              a: { run: a.id, clusters: [pair.a], verb: null, ...kind },
              b: { run: b.id, clusters: [pair.b], verb: null, ...kind },
            }}
            tools={
              <>
                <KindSelect inline label="Slot" kinds={kinds} value={kind} onChange={setWanted} />
                <p>
                  {relation === 'unmatched' && <strong>No match. </strong>}
                  <Term explanation={OVERLAPS}>Overlap</Term> in verbs {formatSimilarity(pair.verbs)} · frames{' '}
                  {formatSimilarity(pair.frames)} · fillers {formatSimilarity(pair.fillers)}
                </p>
              </>
            }
          />
        );
      }}
    </Answered>
  );
}
