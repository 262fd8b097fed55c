import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { ListedLine } from '../../core/engine/api/sentences.ts';
import { pickFiles } from '../files/uploads.ts';
import { EXACT, useEngine } from '../queries/use-engine.ts';
import { Faint, formatCount, IconButton, Link } from '../ui/index.ts';
import { attacher } from './attaching.ts';
import { MarkedText } from './MarkedText.tsx';
import styles from './concordance.module.css';

interface OpenedLineProps {
  run: string;
  line: ListedLine;
  actions?: ReactNode;
  onClose: () => void;
}

/** A line's whole sentence among its neighbours, and where it comes from. */
export function OpenedLine({ run, line, actions, onClose }: OpenedLineProps) {
  const { data: context, error } = useEngine('getLineContext', { run, token: line.token }, EXACT);
  const attach = attacher(run);
  const passage = useRef<HTMLParagraphElement>(null);
  // In a low pane, the sentences before it would push the verb out of sight.
  useEffect(() => {
    const verb = passage.current?.querySelector<HTMLElement>('mark[data-role=verb]');
    if (passage.current && verb)
      passage.current.scrollTop = verb.offsetTop - passage.current.clientHeight / 2;
  }, [context, line.token]);
  // In a low window, it opens below the edge.
  useEffect(() => {
    passage.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  const { file, document, id } = line;
  // Many corpora repeat the document's name in each sentence's id.
  const source = [file, `line ${formatCount(line.line)}`, id.includes(document) ? '' : document, id].filter(
    Boolean,
  );
  return (
    <aside className={styles.opened} aria-label="Opened line">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard */}
      <p ref={passage} className={styles.passage} dir="auto" tabIndex={0}>
        {context && <Faint>{context.before.join(' ')} </Faint>}
        <MarkedText line={{ ...line, sortedOn: [] }} />
        {context && <Faint> {context.after.join(' ')}</Faint>}
      </p>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard */}
      <div className={styles.about} tabIndex={0}>
        <cite>{source.join(' · ')}</cite>
        <dl>
          {context?.metadata.map(([key, value]) => (
            <div key={key}>
              <dt>{key}</dt> <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {error && <p role="alert">{error}</p>}
        {context?.isFormat1 && (
          <p>
            An earlier version stored these sentences, without their neighbours or metadata.{' '}
            <Link onOpen={() => attach(pickFiles)}>Attach the corpus again…</Link>
          </p>
        )}
      </div>
      <div className={styles.actions}>
        {actions}
        <IconButton icon={X} label="Close the line" shortcut="Esc" onClick={onClose} />
      </div>
    </aside>
  );
}
