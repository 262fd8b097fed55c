import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Occurrence, TupleKey } from '../../core/engine/api/sentences.ts';
import { useEngine } from '../queries/use-engine.ts';
import { Answered, formatCount, formatCounted, IconButton, useStateFor } from '../ui/index.ts';
import { Documents } from './Documents.tsx';
import { NoSentences } from './NoSentences.tsx';
import styles from './sentences.module.css';

const PAGE = 25;

interface TupleSentencesProps {
  run: string;
  tuple: TupleKey;
  /** Buttons about the tuple. */
  actions?: ReactNode;
}

/** A tuple's sentences, or the offer to attach the corpus. In a flex column it scrolls by itself. */
export function TupleSentences({ run, tuple: { verb, frame, heads }, actions }: TupleSentencesProps) {
  const tuple = { verb, frame, heads };
  const key = JSON.stringify([run, tuple]);
  const [offset, setOffset] = useStateFor(key, 0);
  const query = useEngine('listSentences', { run, tuple, offset, limit: PAGE });
  const total = query.data?.total ?? 0;
  const turn = (pages: number) => setOffset(offset + pages * PAGE);

  return (
    <section className={styles.sentences} aria-label="Sentences" aria-busy={query.loading}>
      {(total > 0 || actions) && (
        <header>
          <p>
            {total > PAGE && `${formatCount(offset + 1)}–${formatCount(Math.min(offset + PAGE, total))} of `}
            {total > 0 && formatCounted(total, 'sentence')}
            <Documents spread={query.data?.spread} />
          </p>
          {total > PAGE && (
            <>
              <IconButton
                data-repeats
                icon={ChevronLeft}
                label="Earlier sentences"
                disabled={offset === 0}
                onClick={() => turn(-1)}
              />
              <IconButton
                data-repeats
                icon={ChevronRight}
                label="Later sentences"
                disabled={offset + PAGE >= total}
                onClick={() => turn(1)}
              />
            </>
          )}
          {actions}
        </header>
      )}
      <Answered query={query} what="the sentences">
        {(page) =>
          page?.total ? (
            // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard
            <ol key={`${key}${offset}`} tabIndex={0} aria-label="Sentences">
              {page.items.map((occurrence, at) => (
                <Sentence key={at} occurrence={occurrence} />
              ))}
            </ol>
          ) : (
            <NoSentences run={run} isPartial={page !== null} />
          )
        }
      </Answered>
    </section>
  );
}

function Sentence({ occurrence: { text, marks, file, line, id, document } }: { occurrence: Occurrence }) {
  // Many corpora repeat the document's name in each sentence's id.
  const source = [file, `line ${formatCount(line)}`, id.includes(document) ? '' : document, id].filter(
    Boolean,
  );
  return (
    <li>
      <p dir="auto">
        {marks.map(({ role, start, end }, at) => (
          <Fragment key={start}>
            {text.slice(at === 0 ? 0 : marks[at - 1].end, start)}
            <mark data-role={role}>{text.slice(start, end)}</mark>
          </Fragment>
        ))}
        {text.slice(marks.at(-1)?.end ?? 0)}
      </p>
      <cite title={source.join(' · ')}>{source.join(' · ')}</cite>
    </li>
  );
}
