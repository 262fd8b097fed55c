import { Eye, EyeOff, Merge, Pencil } from 'lucide-react';
import { useRef, useState } from 'react';
import { OTHER } from '../../../core/engine/api/notes.ts';
import type { Reading } from '../../../core/engine/api/words.ts';
import { host } from '../../host/index.ts';
import { editEntry, NameAndNote, useSavedText } from '../../notes/index.ts';
import { Pattern } from '../../patterns/Pattern.tsx';
import { select } from '../../state/selection.ts';
import { Badge, formatCounted, formatPercent, IconButton, spaced, Term, toast } from '../../ui/index.ts';
import type { NumberedReading } from './reading-parts.ts';
import { isThin } from './ReadingList.tsx';
import { ReadingMenu } from './ReadingMenu.tsx';
import styles from './entry.module.css';

export interface ReadingProps {
  run: string;
  verb: string;
  reading: NumberedReading;
  /** The verb's other readings. */
  others: NumberedReading[];
}

const EXPLANATIONS = {
  rule: 'A reading is a rule: a frame, and the nouns in its key slot. Each token has one reading, or is among the other uses. Dots say that the slot has other fillers too.',
  model:
    'This run holds no tuples, so a reading is the verb’s part in one cluster, or in several in which it reads alike.',
};

export function ReadingHeader({ run, verb, reading, others }: ReadingProps) {
  const { id, number, share, tokens, pattern, hidden, name, note, owner } = reading;
  const [isRewording, setRewording] = useState(false);
  const pencil = useRef<HTMLButtonElement>(null);

  async function merge(into: string): Promise<void> {
    if (await editEntry(run, verb, { kind: 'merge', reading: id, into }))
      select({ inWord: { reading: into } }, { replace: true });
  }

  function toggleHidden(): void {
    if (name || note) toast('A reading with a name or a note stays in the entry.');
    else void editEntry(run, verb, { kind: 'hide', reading: id, hidden: !hidden });
  }

  return (
    <header className={styles.header}>
      {isRewording ? (
        <PatternField
          {...{ run, verb, reading }}
          onDone={() => pencil.current?.focus()}
          onLeft={() => setRewording(false)}
        />
      ) : (
        <h2 title={reading.label}>
          {number !== null && <span className={styles.number}>{number}</span>}{' '}
          <Pattern parts={pattern} glossed />
        </h2>
      )}
      <div className={styles.tools}>
        {!host.readOnly && tokens !== null && (
          <>
            <IconButton
              ref={pencil}
              icon={Pencil}
              label="Reword the pattern"
              onClick={() => setRewording(true)}
            />
            <IconButton
              icon={hidden ? Eye : EyeOff}
              label={hidden ? 'Show this reading in the entry' : 'Hide this reading from the entry'}
              disabled={id === OTHER}
              onClick={toggleHidden}
            />
            <ReadingMenu icon={Merge} readings={others} onChoose={(into) => void merge(into)}>
              Merge into
            </ReadingMenu>
          </>
        )}
      </div>
      <div className={styles.naming}>
        <p>
          <Term explanation={EXPLANATIONS[tokens === null ? 'model' : 'rule']}>
            {formatPercent(share)} of its uses{tokens !== null && ` · ${formatCounted(tokens, 'token')}`}
          </Term>{' '}
          {isThin(reading) && <Badge tone="warning">thin</Badge>}
        </p>
        <NameAndNote {...{ run, owner, name, note }} what={`the reading of ${spaced(verb)}`} />
      </div>
    </header>
  );
}

interface PatternFieldProps {
  run: string;
  verb: string;
  reading: Reading;
  /** On Enter and Escape. */
  onDone: () => void;
  onLeft: () => void;
}

/** It starts from the drafted pattern, which comes back when the field is emptied. */
function PatternField({ run, verb, reading: { id, label, isReworded }, onDone, onLeft }: PatternFieldProps) {
  const field = useSavedText(run, { verb, reading: id, field: 'pattern', text: isReworded ? label : '' });
  const [isTouched, setTouched] = useState(isReworded);
  return (
    <input
      {...field}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- it appears because the user asked for it
      autoFocus
      className={styles.wording}
      aria-label="Pattern"
      placeholder="Leave it empty for the drafted pattern"
      autoComplete="off"
      value={isTouched ? field.value : spaced(label)}
      onChange={(event) => {
        setTouched(true);
        field.onChange(event);
      }}
      onBlur={() => {
        field.onBlur();
        onLeft();
      }}
      onKeyDown={(event) => {
        field.onKeyDown(event);
        if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
        event.preventDefault();
        // Leaving the field finishes the edit, which Escape must first have taken back.
        setTimeout(onDone);
      }}
    />
  );
}
