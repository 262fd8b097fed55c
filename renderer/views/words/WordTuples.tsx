import type { ReactNode } from 'react';
import { Chip, TupleDrawer } from '../../evidence/TupleDrawer.tsx';
import { AFTER_FIRST_DRAW } from '../../queries/use-engine.ts';
import { usePages } from '../../queries/use-pages.ts';
import { useDisplay } from '../../state/display.ts';
import { select, useHistory, type WordFocus } from '../../state/selection.ts';
import { Faint, Item, Word } from '../../ui/index.ts';

interface WordTuplesProps {
  run: string;
  /** What the page is about. */
  scope: { verb?: string; clusters?: number[]; frame?: string; noun?: string; concept?: string };
  /** The name or pattern of the chosen reading. */
  reading?: string | null;
}

/** The tuples behind a page, narrowed to what is chosen in it. */
export function WordTuples({ run, scope, reading }: WordTuplesProps) {
  const focus = useHistory(({ present }) => present.inWord);
  const basis = useDisplay((display) => display.basis);
  const { verb, frame, slot, noun, item } = focus;
  // A slot's tab alone narrows nothing.
  const head = { noun, item: item?.number, slot: noun || item || !scope.verb ? slot : null };
  const pages = usePages('listTuples', { run, verb, frame, basis, ...head, ...scope }, AFTER_FIRST_DRAW);
  const chip = (part: string, inWord: WordFocus, content: ReactNode) => (
    <Chip label={`Clear the ${part}`} onClear={() => select({ inWord })}>
      {content}
    </Chip>
  );
  const inSlot = (head: ReactNode) => (
    <>
      <Faint>{slot}</Faint> {head}
    </>
  );
  return (
    <TupleDrawer lists={[{ run, pages }]}>
      {reading && chip('reading', {}, reading)}
      {verb && chip('verb', {}, inSlot(<Word>{verb}</Word>))}
      {frame && chip('frame', { ...focus, frame: undefined }, frame)}
      {noun && chip('noun', { ...focus, noun: undefined }, inSlot(<Word>{noun}</Word>))}
      {item &&
        chip('concept', { ...focus, item: undefined }, inSlot(<Item kind={item.kind} name={item.name} />))}
    </TupleDrawer>
  );
}
