import type { Example } from '../../../core/engine/api/words.ts';
import { MarkedText } from '../../evidence/MarkedText.tsx';
import { startOfExcerpt } from './reading-parts.ts';

/** An example on one line of about so many letters. It gives up its beginning rather than its verb. */
export function Excerpt({ example, letters }: { example: Example; letters: number }) {
  const start = startOfExcerpt(example, letters);
  return (
    <>
      {start > 0 && '… '}
      <MarkedText line={example} start={start} />
    </>
  );
}
