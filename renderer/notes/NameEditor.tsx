import { MessageSquarePlus, MessageSquareText, Tag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import type { TextOwner } from '../../core/engine/api/notes.ts';
import { host } from '../host/index.ts';
import { useNotes } from '../queries/notes.ts';
import { IconButton } from '../ui/index.ts';
import { historyOf } from './edits.ts';
import { UndoButtons } from './UndoButtons.tsx';
import { useSavedText } from './use-saved-text.ts';
import styles from './notes.module.css';

/** A cluster's name and note, with their history. */
export function NameEditor({ run, cluster }: { run: string; cluster: number }) {
  const { name, note } = useNotes(run).of(cluster);
  const [owner, what] = [{ cluster, verb: null }, `cluster ${cluster}`];
  return (
    <NameAndNote {...{ run, owner, what, name, note }}>
      <UndoButtons history={historyOf(run, owner)} what={what} />
    </NameAndNote>
  );
}

interface NameAndNoteProps {
  run: string;
  owner: TextOwner;
  /** "cluster 3" */
  what: string;
  name: string;
  note: string;
  /** Buttons after the name. */
  children?: ReactNode;
}

/** They are saved as they are typed. It is a block, one line high until there is a note. */
export function NameAndNote(props: NameAndNoteProps) {
  const { run, owner, name, note } = props;
  if (!host.readOnly) return <Fields key={JSON.stringify([run, owner])} {...props} />;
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

function Fields({ run, owner, what, children, ...saved }: NameAndNoteProps) {
  const [noting, setNoting] = useState(false);
  const name = useSavedText(run, { ...owner, field: 'name', text: saved.name });
  const note = useSavedText(run, { ...owner, field: 'note', text: saved.note });
  const hasNote = noting || note.value !== '';
  return (
    <div className={styles.editor}>
      <Tag aria-hidden />
      <input
        {...name}
        className={styles.name}
        aria-label={`Name of ${what}`}
        placeholder={owner.verb === null ? 'Name this cluster' : 'Name this reading'}
        autoComplete="off"
      />
      <IconButton
        icon={hasNote ? MessageSquareText : MessageSquarePlus}
        label={`${hasNote ? 'Edit the' : 'Add a'} note on ${what}`}
        onClick={({ currentTarget: { parentElement } }) => {
          flushSync(() => setNoting(true));
          parentElement?.querySelector('textarea')?.focus();
        }}
      />
      {children}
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
