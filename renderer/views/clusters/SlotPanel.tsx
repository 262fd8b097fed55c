import { memo, useCallback } from 'react';
import type { ItemRow, Opening, SlotDetail } from '../../../core/engine/api/clusters.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { PreferenceTree } from '../../preferences/PreferenceTree.tsx';
import { ScoreSwitch } from '../../preferences/ScoreSwitch.tsx';
import { RowLink, SlotTabs, TreeExport } from '../../preferences/SlotTabs.tsx';
import { THIN_SLOT } from '../../preferences/tree-table.ts';
import { engine } from '../../queries/engine.ts';
import { useNotes } from '../../queries/notes.ts';
import { select, useHistory } from '../../state/selection.ts';
import { Answered, EmptyState, formatExpected, Notice, Term } from '../../ui/index.ts';
import { SlotWords } from './SlotWords.tsx';
import { clusterTitle, wordTable } from './tables.ts';
import { useAttestedNouns } from './use-attested-nouns.ts';
import { type SlotRequest, useSlot } from './use-slot.ts';
import styles from '../../preferences/slot.module.css';

/** The slots of the selected frame, and the preferences of one of them. */
export function SlotPanel({ run, cluster }: { run: string; cluster: number }) {
  const { query, setOpening } = useSlot(run, cluster);
  return (
    <section className={styles.panel} aria-label="Preferences" aria-busy={query.loading}>
      <Answered query={query} what="the preferences">
        {(detail, request) => <ClusterSlot {...{ detail, request }} onOpen={setOpening} />}
      </Answered>
    </section>
  );
}

interface ClusterSlotProps {
  request: SlotRequest;
  detail: SlotDetail;
  onOpen: (opening: Opening) => void;
}

const ClusterSlot = memo(({ request, detail, onOpen }: ClusterSlotProps) => {
  const { cluster, frame, slot, frameName, slots, kind, rows, observed } = detail;
  const chosen = useHistory(({ present }) => present.concept);
  const wanted = useHistory(({ present }) => present.slot);
  const choose = useCallback(({ item }: ItemRow) => select({ frame, slot, concept: item }), [frame, slot]);
  const { nouns, error } = useAttestedNouns(request, detail);
  const tree = { owner: `cluster ${cluster}`, rows, score: request.score, observed, nouns };
  const title = `${clusterTitle(useNotes(request.run).of(cluster))}, ${slots[slot].name} of ${frameName}`;
  const heads = observed === null ? null : `${formatExpected(observed)} heads`;
  const facts = { title, heads, isThin: slots[slot].thin };
  const exact = { ...request, frame, slot };
  const complete = async () => ({ ...tree, nouns: new Map(await engine.listAttestedNouns(exact)) });
  return (
    <SlotTabs
      label={`Slots of ${frameName}`}
      slots={slots}
      current={wanted ?? slot}
      onChange={(next) => select({ frame, slot: next })}
      tools={
        <>
          <p>
            Frame {frameName}
            {observed !== null && (
              <>
                {' · '}
                <Term explanation="The expected count of this slot’s known heads in this cluster. Most pronouns, names and missing arguments leave a slot unobserved, and do not count.">
                  {heads}
                </Term>
              </>
            )}
            <RowLink rows={rows} chosen={chosen} />
          </p>
          <ScoreSwitch />
          {kind === 'nominal' && <TreeExport facts={facts} complete={complete} />}
          {kind === 'simple' && <ExportMenu name={title} table={() => wordTable(facts, exact)} bars="p" />}
        </>
      }
    >
      {slots[slot].thin && kind !== 'ignored' && <Notice tone="warning">{THIN_SLOT}</Notice>}
      {error && <Notice tone="error">Could not load the attested nouns. {error}</Notice>}
      {kind === 'nominal' && <PreferenceTree {...tree} chosen={chosen} onChoose={choose} onOpen={onOpen} />}
      {kind === 'simple' && <SlotWords run={request.run} detail={detail} />}
      {kind === 'ignored' && (
        <EmptyState title="This slot was left out of training">
          It is not among the run’s relevant slots, so its heads were not used.
        </EmptyState>
      )}
    </SlotTabs>
  );
});
