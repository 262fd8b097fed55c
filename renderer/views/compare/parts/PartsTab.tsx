import { TableProperties } from 'lucide-react';
import type { ContrastSummary, MetadataKey, RunKeys } from '../../../../core/engine/api/contrast.ts';
import { NoSentences } from '../../../evidence/NoSentences.tsx';
import { MetadataDialog } from '../../../metadata/MetadataDialog.tsx';
import { EXACT, useEngine } from '../../../queries/use-engine.ts';
import { useKept } from '../../../state/use-kept.ts';
import { Answered, Button, EmptyState, useDialog } from '../../../ui/index.ts';
import { goCompare } from '../go.ts';
import { Differences } from './Differences.tsx';
import { type Asked, proposalFor, SidesBar } from './SidesBar.tsx';

const OLD_SENTENCES = 'Its sentences were kept without their metadata: attach the corpus again to use it. ';

/** Whether Compare opens on the parts of this run. Undefined until that is known. */
export function useHasParts(run: string): boolean | undefined {
  const { data, loading } = useEngine('listKeys', { run }, EXACT);
  return loading ? undefined : (data?.keys[0].isTestable ?? false);
}

export function PartsTab({ run }: { run: string }) {
  const query = useEngine('listKeys', { run }, EXACT);
  return (
    <Answered query={query} what="the corpus’s metadata">
      {(found) => (found ? <Parts run={run} found={found} /> : <NoSentences run={run} />)}
    </Answered>
  );
}

function Parts({ run, found }: { run: string; found: RunKeys }) {
  const keys = found.keys.filter(({ proposed }) => proposed);
  const [kept, keep] = useKept<Asked | null>('parts', null);
  const [dialog, addMetadata] = useDialog(<MetadataDialog run={run} found={found} />);
  const isUseful = keys.some(({ key, isTestable }) => isTestable || key !== 'document');
  const asked = kept && isAnswerable(kept, found.keys) ? kept : isUseful ? proposalFor(keys[0]) : null;
  function ask(next: Asked): void {
    goCompare({ row: null });
    keep(next);
  }
  return (
    <>
      {dialog}
      {asked ? (
        <>
          <SidesBar {...{ run, keys, asked, addMetadata }} onChange={ask} />
          <Differences {...{ run, keys, asked }} />
        </>
      ) : (
        <EmptyState
          icon={TableProperties}
          title="This corpus has no metadata to compare by"
          actions={
            <Button variant="primary" onClick={addMetadata}>
              Add metadata…
            </Button>
          }
        >
          {found.isFormat1 && OLD_SENTENCES}
          Genres, years or levels can come from a spreadsheet, or from the documents’ names.
        </EmptyState>
      )}
    </>
  );
}

/** A key may have been removed since. */
function isAnswerable(
  { key, a, b, unit }: ContrastSummary['question'] & { key: string },
  keys: MetadataKey[],
): boolean {
  return [key, unit, ...[...a, ...b].map((condition) => condition.key)].every((name) =>
    keys.some((each) => each.key === name),
  );
}
