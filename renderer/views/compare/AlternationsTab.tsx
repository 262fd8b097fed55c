import { useState } from 'react';
import { alternationsTable, CAUSATIVE, describeKind } from '../../../core/engine/api/compare.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { EXACT, useEngine } from '../../queries/use-engine.ts';
import {
  Answered,
  Bar,
  EmptyState,
  Faint,
  formatCount,
  formatSimilarity,
  SearchField,
  spaced,
  Term,
  VirtualList,
  Word,
  WordList,
} from '../../ui/index.ts';
import { DifferencePane } from './DifferencePane.tsx';
import { goCompare, usePlace } from './go.ts';
import { KindSelect } from './KindSelect.tsx';
import styles from './compare.module.css';

const SCORE =
  'How much the verb’s heads in the two slots overlap, concept by concept. What the second slot also takes in the first one’s frames is left out: people call people and people call, which is no alternation. The rest is multiplied by n / (n + 5), for the n heads of the rarer slot.';

/** Verbs by how alike two of their slots are. It starts on the causative alternation. */
export function AlternationsTab({ run }: { run: RunSummary }) {
  const [kinds, setKinds] = useState(CAUSATIVE);
  const [filter, setFilter] = useState('');
  const available = useEngine('listSlotKinds', { run: run.id }).data ?? [];
  const query = useEngine('listAlternations', { run: run.id, kinds }, EXACT);
  const { row } = usePlace();
  const ranked = (query.data ?? []).map((each, at) => ({ ...each, rank: at + 1 }));
  const shown = ranked.filter(({ verb }) => spaced(verb).toLowerCase().includes(filter.trim().toLowerCase()));
  const current = shown.find(({ verb }) => verb === row) ?? shown.at(0);
  const owner = { run: run.id, clusters: null, verb: current?.verb ?? null };

  return (
    <div className={styles.split}>
      <section className={styles.list} aria-label="Alternations">
        <header>
          <KindSelect
            inline
            label="Verbs whose"
            kinds={available}
            value={kinds[0]}
            onChange={(kind) => setKinds([kind, kinds[1]])}
          />
          <KindSelect
            inline
            label="is like their"
            kinds={available}
            value={kinds[1]}
            onChange={(kind) => setKinds([kinds[0], kind])}
          />
        </header>
        <header>
          <SearchField label="Find a verb" value={filter} onChange={setFilter} />
          <p className={styles.end}>
            <Term explanation={SCORE}>Score</Term>
          </p>
          <ExportMenu
            name="alternations"
            table={() => alternationsTable(ranked, run.name, kinds.map(describeKind))}
          />
        </header>
        <Answered query={query} what="the alternations">
          {() =>
            current ? (
              <VirtualList
                label="Verbs"
                listKey={filter}
                count={shown.length}
                rowHeight={28}
                rowClassName={styles.alternation}
                selected={shown.indexOf(current)}
                onSelect={(at) => goCompare({ row: shown[at].verb })}
              >
                {(at) => (
                  <>
                    <small>{shown[at].rank}</small>
                    <strong>
                      <Word>{shown[at].verb}</Word>
                    </strong>
                    <small title="Seen in both slots">
                      <WordList words={shown[at].nouns} />
                    </small>
                    <small title="Known heads in each slot">
                      {shown[at].tokens.map((count) => formatCount(Math.round(count))).join(' / ')}
                    </small>
                    <Bar share={shown[at].score / (ranked[0].score || 1)} />
                    <span>{formatSimilarity(shown[at].score)}</span>
                  </>
                )}
              </VirtualList>
            ) : (
              <EmptyState title="No such verb">
                A verb is ranked if it has five known heads in each of the two slots.
              </EmptyState>
            )
          }
        </Answered>
        {current && (
          <footer>
            <Faint>Each line: the nouns seen in both slots, the known heads of each, and the score.</Faint>
          </footer>
        )}
      </section>
      {current && <DifferencePane sides={{ a: { ...owner, ...kinds[0] }, b: { ...owner, ...kinds[1] } }} />}
    </div>
  );
}
