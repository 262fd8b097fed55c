import { MessageSquarePlus, MessageSquareText, Redo2, Tag, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { host } from '../host/index.ts';
import { useNotes } from '../queries/notes.ts';
import { IconButton } from '../ui/index.ts';
import { useUndo } from './edits.ts';
import { useSavedText } from './use-saved-text.ts';
import styles from './notes.module.css';

interface NameEditorProps {
  run: string;
  cluster: number;
  /** With a verb, it names that verb's reading in the cluster. */
  verb?: string | null;
}

/** A name and a note, saved as they are typed. It is a block, one line high until there is a note. */
export function NameEditor({ run, cluster, verb = null }: NameEditorProps) {
  const { name, note } = useNotes(run).of(cluster, verb);
  if (!host.readOnly)
    return <Fields key={[run, cluster, verb].join()} {...{ run, cluster, verb, name, note }} />;
  return (
    (name || note) && (
      <div className={styles.editor}>
        <Tag aria-hidden />
        <strong className={styles.name}>{name}</strong>
        {note && <p className={styles.note}>{note}</p>}
      </div>
    )
  );
}

function Fields({
  run,
  cluster,
  verb,
  ...saved
}: Required<NameEditorProps> & { name: string; note: string }) {
  const [noting, setNoting] = useState(false);
  const what = verb === null ? `cluster ${cluster}` : `the reading of ${verb} in cluster ${cluster}`;
  const name = useSavedText(run, { cluster, verb, field: 'name', text: saved.name });
  const note = useSavedText(run, { cluster, verb, field: 'note', text: saved.note });
  const { undo, redo } = useUndo(run, cluster, verb);
  const hasNote = noting || note.value !== '';
  return (
    <div className={styles.editor}>
      <Tag aria-hidden />
      <input
        {...name}
        className={styles.name}
        aria-label={`Name of ${what}`}
        placeholder={verb === null ? 'Name this cluster' : 'Name this reading'}
        autoComplete="off"
      />
      {/* All three stay in their places, whether or not they have anything to do. */}
      <IconButton
        icon={hasNote ? MessageSquareText : MessageSquarePlus}
        label={`${hasNote ? 'Edit the' : 'Add a'} note on ${what}`}
        onClick={({ currentTarget: { parentElement } }) => {
          flushSync(() => setNoting(true));
          parentElement?.querySelector('textarea')?.focus();
        }}
      />
      <IconButton
        icon={Undo2}
        label={`Undo the last edit of ${what}`}
        data-repeats
        aria-disabled={!undo}
        onClick={undo}
      />
      <IconButton
        icon={Redo2}
        label={`Redo the edit of ${what}`}
        data-repeats
        aria-disabled={!redo}
        onClick={redo}
      />
      {hasNote && (
        <span className={styles.growing} data-text={note.value}>
          <textarea
            {...note}
            className={styles.note}
            aria-label={`Note on ${what}`}
            placeholder="Note"
            rows={1}
            onFocus={() => setNoting(true)}
          />
        </span>
      )}
    </div>
  );
}
