import { type CSSProperties, type KeyboardEvent, type ReactNode, useRef } from 'react';
import type { Condition } from '../../core/engine/api/conditions.ts';
import type { LinePage, LinesInput, ListedLine } from '../../core/engine/api/sentences.ts';
import { usePages } from '../queries/use-pages.ts';
import { Answered, EmptyState, useStateFor, VirtualList } from '../ui/index.ts';
import { ExportLines } from './ExportLines.tsx';
import { type LineSettings, useLineSettings } from './line-settings.ts';
import { LineCells } from './LineCells.tsx';
import { LineCounts } from './LineCounts.tsx';
import { LineTools } from './LineTools.tsx';
import { NoSentences } from './NoSentences.tsx';
import { OpenedLine } from './OpenedLine.tsx';
import styles from './concordance.module.css';

/** A run, and what `listTuples` takes; or one `tuple` of that. */
export type LineScope = Omit<LinesInput, keyof LineSettings | 'where'>;

interface ConcordanceProps {
  scope: LineScope;
  where?: Condition[];
  /** Buttons for the line that is opened. */
  actions?: (line: ListedLine) => ReactNode;
}

/** Long enough for keys that are held down, or typed quickly, to pass by without a query each. */
const ASKING = { delay: 30 };
const ROW_HEIGHT = 24;

/** The lines of any selection, or the offer to attach the corpus. It fills a flex column. */
export function Concordance({ scope, where = [], actions }: ConcordanceProps) {
  const { run, verb, clusters, noun, concept } = scope;
  const [settings, change] = useLineSettings(JSON.stringify(verb ?? clusters ?? noun ?? concept ?? ''));
  const asked = { ...scope, where, ...settings };
  const pages = usePages('listSentences', asked, ASKING);
  const closed: { index: number; isOpen: boolean; line?: ListedLine } = { index: -1, isOpen: false };
  const [chosen, setChosen] = useStateFor(pages.listKey, closed);
  const page = pages.data;
  // An edit may have taken lines away, and the chosen one may have scrolled out of the pages that are held.
  const index = Math.min(chosen.index, (page?.total ?? 0) - 1);
  const line = index < 0 ? undefined : (pages.itemAt(index) ?? chosen.line);
  const open = (at: number) => setChosen({ index: at, isOpen: true, line: pages.itemAt(at) });
  const region = useRef<HTMLElement>(null);

  function close(): void {
    setChosen({ ...chosen, isOpen: false });
    region.current?.querySelector<HTMLElement>('[role=listbox]')?.focus();
  }

  function closeOnEscape({ key, target, currentTarget }: KeyboardEvent): void {
    // React also hands on the keys of menus that lie elsewhere.
    if (key === 'Escape' && chosen.isOpen && currentTarget.contains(target as Node)) close();
  }

  const list = ({ total, isSoft }: LinePage) => (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- it hears the keys of its list and buttons
    <div className={styles.lines} style={nodeWidth(scope)} onKeyDown={closeOnEscape}>
      <VirtualList
        label="Lines"
        listKey={pages.listKey}
        count={total}
        rowHeight={ROW_HEIGHT}
        rowClassName={styles.row}
        selected={index}
        onSelect={open}
        onOpen={open}
        onRange={pages.onRange}
      >
        {(at) => {
          const each = pages.itemAt(at);
          return each && <LineCells line={each} withShare={isSoft} />;
        }}
      </VirtualList>
      {chosen.isOpen && line && (
        <OpenedLine run={run} line={line} actions={actions?.(line)} onClose={close} />
      )}
    </div>
  );

  return (
    <section ref={region} className={styles.concordance} aria-label="Concordance" aria-busy={pages.loading}>
      {page && !page.lacksSentences && (
        <header>
          <LineCounts page={page} asked={asked} onLesser={(withLesser) => change({ withLesser })} />
          <div className={styles.tools}>
            <LineTools page={page} settings={settings} onChange={change} />
            <ExportLines page={page} asked={asked} />
          </div>
        </header>
      )}
      <Answered query={pages} what="the lines">
        {(answer) => {
          if (!answer || answer.lacksSentences) return <NoSentences run={run} isPartial={answer !== null} />;
          if (answer.total > 0) return list(answer);
          return (
            <EmptyState title="No lines">
              {answer.selected > 0
                ? 'No sentence passes the filter.'
                : 'Nothing in the corpus is of this kind.'}
            </EmptyState>
          );
        }}
      </Answered>
    </section>
  );
}

/** In letters: most forms of the verb fit, so that the words to its right stand in a column. */
function nodeWidth({ verb, tuple }: LineScope): CSSProperties {
  const lemma = (tuple?.verb ?? verb)?.split('_')[0];
  return { '--node-letters': lemma ? lemma.length + 2 : 9 } as CSSProperties;
}
