import { useState } from 'react';
import type { Link, SlotKind } from '../../../core/engine/api/compare.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { engine } from '../../state/engine.ts';
import { useQuery } from '../../state/query.ts';
import { Answered, EmptyState, formatSimilarity, Term } from '../../ui/index.ts';
import { DifferencePane } from './DifferencePane.tsx';
import { KindSelect, sameKind } from './KindSelect.tsx';
import type { Both } from './sides.tsx';

const OVERLAPS =
  'How much the two clusters have in common, each from 0 to 1: in their verbs, in their frames, and in what fills their slots.';

/** One slot of two matched clusters as a difference tree. */
export function PairDifference({ a, b, link }: Both<RunSummary> & { link: Link }) {
  const [wanted, setWanted] = useState<SlotKind>();
  const query = useQuery(async (shown: Link) => {
    const owners = {
      a: { run: a.id, cluster: shown.pair.a, verb: null },
      b: { run: b.id, cluster: shown.pair.b, verb: null },
    };
    const [inA, inB] = await Promise.all([engine.listSlotKinds(owners.a), engine.listSlotKinds(owners.b)]);
    return { ...shown, owners, kinds: inA.filter((kind) => inB.some((other) => sameKind(kind, other))) };
  }, link);

  return (
    <Answered query={query} what="the slots">
      {({ kind: relation, pair, owners, kinds }) => {
        // Subjects are mostly people, and tell clusters apart least.
        const kind =
          kinds.find((each) => wanted && sameKind(each, wanted)) ??
          kinds.find(({ slot }) => slot === 'obj') ??
          kinds.find(({ slot }) => slot !== 'subj') ??
          kinds.at(0);
        if (!kind)
          return (
            <EmptyState title="These clusters share no slot">
              Two slots sets any slot against any other.
            </EmptyState>
          );
        return (
          <DifferencePane
            sides={{ a: { ...owners.a, ...kind }, b: { ...owners.b, ...kind } }}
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
