import { Redo2, Undo2 } from 'lucide-react';
import { IconButton } from '../ui/index.ts';
import { useUndo } from './edits.ts';

/** Both stay in their places, whether or not they have anything to do. */
export function UndoButtons({ history, what }: { history: string; what: string }) {
  const { undo, redo } = useUndo(history);
  return (
    <>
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
    </>
  );
}
