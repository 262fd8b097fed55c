import { type KeyboardEvent, useId, useRef, useState } from 'react';
import type { RunSummary } from '../../core/engine/api/runs.ts';
import { engine } from '../queries/engine.ts';
import { useNotes } from '../queries/notes.ts';
import { EXACT, useEngine } from '../queries/use-engine.ts';
import { Concept, Faint, SearchField, toastError, useWindowEvent, Word } from '../ui/index.ts';
import { type Choice, type NamedPlace, searchChoices } from './search-choices.ts';
import { isTyping } from './use-commands.ts';
import styles from './search.module.css';

const MOST_LETTERS = 200;
const SHORTCUT = navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl+K';

export function SearchBox({ run }: { run: RunSummary }) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [active, setActive] = useState(0);
  const [focused, setFocused] = useState(false);
  const request = { run: run.id, text };
  const query = useEngine('search', focused && text.trim() ? request : null);
  const edited = useEngine('listEditedEntries', { run: run.id }, EXACT).data ?? [];
  const notes: NamedPlace[] = [
    ...useNotes(run.id).all,
    ...edited.flatMap(({ verb, names }) => names.map((named) => ({ verb, ...named }))),
  ];
  const choices = query.data && !query.error ? searchChoices(text, query.data, notes, run.clusterCount) : [];

  useWindowEvent('keydown', (event) => {
    const asked = event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/' && !isTyping(event);
    if (!asked) return;
    event.preventDefault();
    field.current?.select();
  });

  function leave(choice?: Choice): void {
    choice?.open();
    setText('');
    document.querySelector('main')?.focus();
  }

  /** Enter may come before the answer to the last letter. */
  async function openActive(): Promise<void> {
    const latest = query.loading
      ? searchChoices(text, await engine.search(request), notes, run.clusterCount)
      : choices;
    if (latest[active]) leave(latest[active]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') openActive().catch(toastError);
    if (event.key === 'Escape') leave();
    if ((event.key !== 'ArrowDown' && event.key !== 'ArrowUp') || choices.length === 0) return;
    event.preventDefault();
    const next = (active + (event.key === 'ArrowDown' ? 1 : choices.length - 1)) % choices.length;
    setActive(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className={styles.box}>
      <SearchField
        ref={field}
        label="Search"
        placeholder="Verb, noun, concept…"
        autoComplete="off"
        maxLength={MOST_LETTERS}
        value={text}
        onChange={(next) => {
          setText(next);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        {...{ role: 'combobox', 'aria-expanded': choices.length > 0, 'aria-controls': id }}
        aria-autocomplete="list"
        aria-keyshortcuts="Control+K Meta+K /"
        aria-activedescendant={choices[active] && `${id}-${active}`}
      />
      {!text && <kbd aria-hidden>{SHORTCUT}</kbd>}
      {choices.length > 0 && (
        <ul id={id} className={styles.choices} aria-label="Matches" {...{ role: 'listbox' }}>
          {choices.map((choice, at) => (
            <li
              key={at}
              id={`${id}-${at}`}
              {...{ role: 'option', 'aria-selected': at === active, onClick: () => leave(choice) }}
              onPointerMove={() => setActive(at)}
              // The field keeps the focus, or the list would be gone before the click.
              onPointerDown={(event) => event.preventDefault()}
            >
              <Faint>{choice.kind}</Faint> <ChoiceName {...choice} /> <Faint>{choice.gloss}</Faint>
            </li>
          ))}
        </ul>
      )}
      {choices.length === 0 && (query.error ?? (query.data && !query.loading)) && (
        <output className={styles.nothing}>
          {query.error ?? 'Nothing in this run begins so. Words are listed by their lemmas.'}
        </output>
      )}
    </div>
  );
}

function ChoiceName({ kind, name }: Choice) {
  if (kind === 'concept') return <Concept>{name}</Concept>;
  return kind === 'verb' || kind === 'noun' || kind === 'score' ? <Word>{name}</Word> : <span>{name}</span>;
}
