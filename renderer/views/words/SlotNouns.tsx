import type { VerbSketch } from '../../../core/engine/api/words.ts';
import { PLACEHOLDERS } from '../../evidence/Head.tsx';
import { openWord, useHistory } from '../../state/selection.ts';
import { type Column, Faint, formatCount, formatCounted, spaced } from '../../ui/index.ts';
import { cellColumns, FoldedSheet } from './FoldedSheet.tsx';
import { showTuples, WordLink } from './links.tsx';

type Slot = NonNullable<VerbSketch['slots']>[number];
type Noun = Slot['nouns'][number];

const COLUMNS: Column<Noun>[] = [
  {
    name: 'word',
    value: ({ noun }) => spaced(noun),
    cell: ({ noun }) => (
      <span title={PLACEHOLDERS.get(noun) ?? spaced(noun)}>
        {PLACEHOLDERS.has(noun) ? <Faint>{noun}</Faint> : <WordLink inRow kind="noun" word={noun} />}
      </span>
    ),
  },
  {
    name: 'seen',
    numeric: true,
    width: '40px',
    value: ({ cells }) => cells[0],
    cell: ({ cells }) => formatCount(cells[0]),
  },
  {
    name: 'logDice',
    numeric: true,
    width: '40px',
    help: '14 + log₂( 2 · seen ÷ (the verb’s heads in this slot + the word’s count in this slot with any verb) ). It is 14 for two words that only come together, 1 less for each halving, and does not grow with the corpus.',
    value: ({ logDice }) => logDice,
    cell: ({ logDice }) => logDice.toFixed(1).replace('-', '−'),
  },
  ...cellColumns<Noun>('word'),
];

/** The words that were seen in one slot of a verb, the most typical first. */
export function SlotNouns({ verb, slot, heads, nouns }: Slot & { verb: string }) {
  const focus = useHistory(({ present }) => present.inWord);
  return (
    <FoldedSheet
      label={`Words in ${slot}`}
      title={
        <>
          {slot} <Faint>{formatCount(heads)}</Faint>
        </>
      }
      name={`the words in ${slot} of ${spaced(verb)}`}
      note={`The slot has ${formatCounted(heads, 'head')}`}
      columns={COLUMNS}
      rows={nouns}
      seen={({ cells }) => cells[0]}
      isSelected={({ noun }) => slot === focus.slot && noun === focus.noun}
      onSelect={({ noun }) => showTuples({ slot, noun })}
      onOpen={({ noun }) => openWord({ kind: 'noun', key: noun })}
    />
  );
}
