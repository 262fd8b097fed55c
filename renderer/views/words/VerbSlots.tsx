import type { Opening } from '../../../core/engine/api/clusters.ts';
import type { Reading } from '../../../core/engine/api/words.ts';
import { PreferenceTree } from '../../preferences/PreferenceTree.tsx';
import { ScoreSwitch } from '../../preferences/ScoreSwitch.tsx';
import { RowLink, SlotTabs, TreeExport } from '../../preferences/SlotTabs.tsx';
import { useEngine } from '../../queries/use-engine.ts';
import { setDisplay, useDisplay } from '../../state/display.ts';
import { select, useHistory } from '../../state/selection.ts';
import { useKept } from '../../state/use-kept.ts';
import { Answered, EmptyState, formatCount, Segmented, spaced, Term } from '../../ui/index.ts';
import styles from '../../preferences/slot.module.css';

const BASES = [
  { value: 'attested', label: 'Own nouns' },
  { value: 'model', label: 'Model' },
] as const;

interface VerbSlotsProps {
  run: string;
  verb: string;
  /** Narrows them to a reading. */
  within?: Reading['scope'];
  /** That reading's name or pattern. */
  title: string | null;
}

/** The chosen slot, with the rows that the user has opened in its tree. */
function useVerbSlot(run: string, verb: string, within?: Reading['scope']) {
  const focus = useHistory(({ present }) => present.inWord);
  const { score, minSupport, basis } = useDisplay();
  const [opened, setOpened] = useKept('verb tree openings', { tree: '', openings: [] as Opening[] }, verb);
  const place = { ...within, frame: focus.frame, slot: focus.slot, basis };
  const openings = opened.tree === JSON.stringify(place) ? opened.openings : [];
  const request = { run, verb, ...place, score, minSupport, openings };
  return { query: useEngine('getVerbSlot', request), focus, place, openings, setOpened };
}

/** What each slot of a verb, or of one of its readings or frames, prefers. */
export function VerbSlots({ run, verb, within, title: part }: VerbSlotsProps) {
  const { query, focus, place, openings, setOpened } = useVerbSlot(run, verb, within);
  const { basis } = place;
  const { reading, frame } = focus;
  const chosen = focus.item?.number ?? null;
  const awaited = query.loading ? focus.slot : undefined;
  return (
    <section className={styles.panel} aria-label="Preferences" aria-busy={query.loading}>
      <Answered query={query} what="the preferences">
        {({ slots, slot, observed, rows, nouns }, asked) => {
          if (slots.length === 0) return <EmptyState title="No tuples" />;
          const owner = spaced(verb);
          const tree = { owner, rows, score: asked.score, observed, nouns: new Map(nouns) };
          const by = basis === 'model' || observed === null ? 'by the model' : 'by its own nouns';
          const title = [
            `${owner}${part ? ` (${part})` : ''}`,
            `${slot}${frame ? ` of ${frame}` : ''}`,
            by,
          ].join(', ');
          const heads = observed === null ? null : `${formatCount(observed)} heads`;
          const facts = { title, heads, isThin: slots.some(({ name, thin }) => name === slot && thin) };
          return (
            <SlotTabs
              label={`Slots of ${owner}`}
              slots={slots}
              current={slots.findIndex(({ name }) => name === (awaited ?? slot))}
              onChange={(next) => select({ inWord: { reading, frame, slot: slots[next].name } })}
              tools={
                <>
                  <p>
                    {observed !== null && (
                      <Term explanation="“Own nouns” draws the heads that this verb has here, smoothed by the model with a weight of three heads. “Model” mixes the verb’s clusters by p(c | v, f), and so adds what similar verbs take.">
                        {heads}
                      </Term>
                    )}
                    <RowLink rows={rows} chosen={chosen} />
                  </p>
                  {observed !== null && (
                    <Segmented
                      label="Basis"
                      options={BASES}
                      value={basis}
                      onChange={(next) => setDisplay({ basis: next })}
                    />
                  )}
                  <ScoreSwitch />
                  <TreeExport facts={facts} complete={() => Promise.resolve(tree)} />
                </>
              }
            >
              {rows.length === 0 ? (
                <EmptyState title="The model has no words for this slot" />
              ) : (
                <PreferenceTree
                  {...tree}
                  chosen={chosen}
                  onChoose={({ item, kind, name }) => {
                    setOpened({ tree: JSON.stringify({ ...place, slot }), openings });
                    select({ inWord: { reading, frame, slot, item: { number: item, kind, name } } });
                  }}
                  onOpen={(opening) =>
                    setOpened({
                      tree: JSON.stringify(place),
                      openings: [...openings.filter(([id]) => id !== opening[0]), opening],
                    })
                  }
                />
              )}
            </SlotTabs>
          );
        }}
      </Answered>
    </section>
  );
}
