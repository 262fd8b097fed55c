import { Ban, Pin, Undo2, Wrench } from 'lucide-react';
import { useState } from 'react';
import { subjectOf } from '../../core/engine/api/notes.ts';
import { useClusterList } from '../queries/clusters.ts';
import { useCorrections, useNotes } from '../queries/notes.ts';
import { Answered, Dialog, IconButton, Menu, MenuItem, Select, useDialog } from '../ui/index.ts';
import { correct, takeBack, useCorrectable } from './actions.ts';
import styles from './corrections.module.css';

interface CorrectTupleProps {
  run: string;
  tuple: { verb: string; frame: string; heads: string[] };
}

const STATES = { exclude: { icon: Ban, word: 'excluded' }, pin: { icon: Pin, word: 'pinned' } };

/** A square button with a menu. Its icon shows a pending correction. Nothing where the run cannot be retrained. */
export function CorrectTuple({ run, tuple: { verb, frame, heads } }: CorrectTupleProps) {
  const tuple = { verb, frame, heads };
  const words = [verb, ...heads].join(' ');
  const pin = (cluster: number) => correct(run, { kind: 'pin', ...tuple, cluster });
  const [pinDialog, askForCluster] = useDialog(<PinDialog {...{ run, words }} onPin={pin} />);
  const pending = useCorrections(run).pending.find((each) => subjectOf(each) === subjectOf(tuple));
  if (!useCorrectable(run)) return null;

  const state = pending && pending.kind !== 'sense' ? STATES[pending.kind] : null;
  return (
    <>
      <Menu
        trigger={
          <IconButton
            icon={state?.icon ?? Wrench}
            label={`Correct ${words}${state ? ` (to be ${state.word})` : ''}`}
            className={state ? styles.corrected : undefined}
          />
        }
      >
        <MenuItem icon={Ban} onSelect={() => correct(run, { kind: 'exclude', ...tuple })}>
          Exclude as misparsed
        </MenuItem>
        <MenuItem icon={Pin} onSelect={askForCluster}>
          Pin to a cluster…
        </MenuItem>
        {pending && (
          <MenuItem icon={Undo2} onSelect={() => takeBack(run, pending)}>
            Take the correction back
          </MenuItem>
        )}
      </Menu>
      {pinDialog}
    </>
  );
}

interface PinDialogProps {
  run: string;
  words: string;
  onPin: (cluster: number) => void;
}

function PinDialog({ run, words, onPin }: PinDialogProps) {
  const query = useClusterList(run);
  const notes = useNotes(run);
  const [chosen, setChosen] = useState('');
  return (
    <Dialog
      title="Pin to a cluster"
      description={`In retraining, all of “${words}” counts for this cluster, and draws similar tuples there.`}
      action="Pin"
      disabled={chosen === ''}
      onSubmit={() => onPin(Number(chosen))}
    >
      <Answered query={query} what="the clusters">
        {(clusters) => (
          <Select
            label="Cluster"
            value={chosen}
            onChange={setChosen}
            options={[
              { value: '', label: 'Choose…' },
              ...[...clusters]
                .sort((a, b) => a.cluster - b.cluster)
                .map(({ cluster, label }) => ({
                  value: String(cluster),
                  label: `${cluster} · ${notes.of(cluster).name || label}`,
                })),
            ]}
          />
        )}
      </Answered>
    </Dialog>
  );
}
