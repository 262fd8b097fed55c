import { Tags } from 'lucide-react';
import { findNote } from '../../core/engine/api/notes.ts';
import { engine } from '../queries/engine.ts';
import { useNotes } from '../queries/notes.ts';
import { useRuns } from '../queries/runs.ts';
import { useAction } from '../queries/use-action.ts';
import { EXACT, useEngine } from '../queries/use-engine.ts';
import { Button, formatCounted, toast, toastError, toastUndoable, Tooltip } from '../ui/index.ts';
import { reversed } from './edit-entry.ts';

/** A button that copies one run's names and notes to the matched clusters of another. Nothing where it has none. */
export function CarryNames({ from, to }: { from: string; to: string }) {
  const { start, busy } = useAction(carry, toastError);
  const runs = useRuns();
  const [source, target] = [from, to].map((run) => runs.find(({ id }) => id === run)?.name);
  const edited = useEngine('listEditedEntries', { run: from }, EXACT).data ?? [];
  if (useNotes(from).all.length + edited.length === 0 || from === to) return null;

  async function carry() {
    const texts = await engine.matchNotes({ from, to });
    const changes = await engine.matchEntries({ from, to });
    if (texts.length + changes.length === 0)
      return toast('There is nothing to carry: those clusters have no match, or their own names.');
    await engine.replayChanges({ run: to, changes });
    await engine.writeNotes({ run: to, texts });
    const [names, notes] = ['name', 'note'].map((kind) =>
      formatCounted(texts.filter(({ field }) => field === kind).length, kind),
    );
    // What the user has rewritten since is their own, and stays.
    async function undo() {
      const now = await engine.listNotes({ run: to });
      const untouched = texts.filter(
        ({ cluster, verb, field, text }) => findNote(now, cluster, verb)[field] === text,
      );
      await engine.writeNotes({ run: to, texts: untouched.map((text) => ({ ...text, text: '' })) });
      await engine.replayChanges({ run: to, changes: changes.map(reversed) });
    }
    const entries = formatCounted(changes.length, 'edited entry', 'edited entries');
    const carried = changes.length > 0 ? `${names}, ${notes} and ${entries}` : `${names} and ${notes}`;
    toastUndoable(`Carried ${carried} to ${target}.`, undo);
  }

  return (
    <Tooltip
      content={`Copies the names and notes of ${source} to the matched clusters of ${target}, and its edited entries to the same verbs. What that run has of its own stays.`}
    >
      <Button icon={Tags} aria-busy={busy} onClick={() => !busy && start()}>
        {busy ? 'Carrying names…' : 'Carry names over'}
      </Button>
    </Tooltip>
  );
}
