import {
  ALTERNATION_NAMES,
  ALTERNATIONS,
  alternationsTable,
  rankedAlternations,
  ruleOf,
  type SlotKind,
  type WhichAlternation,
} from '../../../core/engine/api/compare.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { EXACT, useEngine } from '../../queries/use-engine.ts';
import { useKept } from '../../state/use-kept.ts';
import {
  Answered,
  Bar,
  EmptyState,
  formatSimilarity,
  SearchField,
  Segmented,
  Term,
  VirtualList,
  Word,
  WordList,
} from '../../ui/index.ts';
import { AlternationsFigure, describeHeads, headsOf } from './alternations-figure.tsx';
import { DifferencePane } from './DifferencePane.tsx';
import { goCompare, usePlace } from './go.ts';
import { KindSelect } from './KindSelect.tsx';
import styles from './compare.module.css';

const SCORE =
  'How far the same nouns, and the same concepts, fill both slots. What a rival slot takes too is left out: people call people and people call, which is no alternation. The score falls where a variant is so rare that parsing errors could make it.';

const CHOICES = [...ALTERNATION_NAMES, 'other' as const].map((value) => ({
  value,
  label: value[0].toUpperCase() + value.slice(1),
}));

/** Verbs by how well they show a named alternation, or by how alike any two of their slots are. */
export function AlternationsTab({ run }: { run: RunSummary }) {
  const [which, setWhich] = useKept<WhichAlternation>('alternation', 'causative');
  const [typed, setTyped] = useKept('alternation filter', '');
  const query = useEngine('listAlternations', { run: run.id, which }, EXACT);
  const { row } = usePlace();
  const { kinds } = ruleOf(which);
  const [all, filter] = [query.data ?? [], typed.trim()];
  const shown = rankedAlternations(all, filter);
  const best = all.at(0)?.score || 1;
  const current = shown.find(({ verb }) => verb === row) ?? shown.at(0);
  const owner = { run: run.id, clusters: null, verb: current?.verb ?? null };

  return (
    <div className={styles.split}>
      <section className={styles.list} aria-label="Alternations">
        <header>
          <Segmented
            label="Alternation"
            options={CHOICES}
            value={typeof which === 'string' ? which : 'other'}
            onChange={(next) => setWhich(next === 'other' ? kinds : next)}
          />
        </header>
        <header>
          {typeof which === 'string' ? (
            <p className={styles.example}>{ALTERNATIONS[which].example}</p>
          ) : (
            <TwoKinds run={run.id} kinds={kinds} onChange={setWhich} />
          )}
        </header>
        <header>
          <SearchField label="Find a verb" value={typed} onChange={setTyped} />
          <p className={styles.end}>
            <Term explanation={SCORE}>Score</Term>
          </p>
          <ExportMenu
            name="alternations"
            figure={() => <AlternationsFigure run={run.name} {...{ shown, best, which, filter }} />}
            table={() => alternationsTable(all, run.name, which, filter)}
          />
        </header>
        <Answered query={query} what="the alternations">
          {() =>
            current ? (
              <VirtualList
                label="Verbs"
                listKey={JSON.stringify([which, filter])}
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
                    <small title="Known heads in each slot">{headsOf(shown[at])}</small>
                    <Bar share={shown[at].score / best} />
                    <span>{formatSimilarity(shown[at].score)}</span>
                  </>
                )}
              </VirtualList>
            ) : (
              <EmptyState title="No such verb">
                A verb is ranked if it has five known heads in each of the two slots.
                {typeof which === 'string' &&
                  which !== 'causative' &&
                  ' This alternation goes by English prepositions; for another language, choose Other.'}
              </EmptyState>
            )
          }
        </Answered>
        {current && (
          <footer>
            Each line: the nouns seen in both slots, the heads, and the score. {describeHeads(which)}
            {ruleOf(which).isActiveOnly && ' The tree has them too.'}
          </footer>
        )}
      </section>
      {current && <DifferencePane sides={{ a: { ...owner, ...kinds[0] }, b: { ...owner, ...kinds[1] } }} />}
    </div>
  );
}

type Kinds = [SlotKind, SlotKind];

function TwoKinds({ run, kinds, onChange }: { run: string; kinds: Kinds; onChange: (kinds: Kinds) => void }) {
  const available = useEngine('listSlotKinds', { run }).data ?? [];
  return ['Verbs whose', 'is like their'].map((label, at) => (
    <KindSelect
      key={label}
      inline
      label={label}
      kinds={available}
      value={kinds[at]}
      onChange={(kind) => onChange(at === 0 ? [kind, kinds[1]] : [kinds[0], kind])}
    />
  ));
}
