import { MoveRight } from 'lucide-react';
import { Toolbar } from 'radix-ui';
import { Fragment, type MouseEvent } from 'react';
import { prepositionOf } from '../../../core/engine/api/scope.ts';
import type { RuleNouns as Group } from '../../../core/engine/api/words.ts';
import { PLACEHOLDERS } from '../../evidence/Head.tsx';
import { host } from '../../host/index.ts';
import { editEntry } from '../../notes/index.ts';
import { EXACT, useEngine } from '../../queries/use-engine.ts';
import { select, useHistory } from '../../state/selection.ts';
import { useKept } from '../../state/use-kept.ts';
import {
  Answered,
  Faint,
  formatCount,
  SearchField,
  spaced,
  Term,
  useStateFor,
  Word,
} from '../../ui/index.ts';
import type { ReadingProps } from './ReadingHeader.tsx';
import { ReadingMenu } from './ReadingMenu.tsx';
import styles from './entry.module.css';

/** Of each slot, and in all. The filter finds the rest. */
const MOST_SHOWN = { nouns: 60, slots: 12 };

type Noun = Group['nouns'][number];

/** The nouns that make a reading. Choosing one narrows the lines to it; several can be moved together. */
export function RuleNouns({ run, verb, reading, others }: ReadingProps) {
  const { id } = reading;
  const query = useEngine('listRuleNouns', { run, verb, reading: id }, EXACT);
  const focus = useHistory(({ present }) => present.inWord);
  const [filter, setFilter] = useKept('reading nouns', '', `${verb} ${id}`);
  const [picked, setPicked] = useStateFor<string[]>(focus, []);
  const groups = query.data ?? [];
  const isChosen = ({ slot }: Group, { noun, cells }: Noun) =>
    picked.length > 0 ? picked.includes(cells[0]) : focus.slot === slot && focus.noun === noun;
  const chosen = groups.flatMap((group) => group.nouns.filter((noun) => isChosen(group, noun)));
  const hasFamilies = new Set(groups.map(({ family }) => family)).size > 1;

  function choose(group: Group, noun: Noun, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    const rest = chosen.filter((other) => other !== noun);
    if ((shiftKey || ctrlKey || metaKey) && rest.length > 0)
      setPicked((rest.length < chosen.length ? rest : [...rest, noun]).map(({ cells }) => cells[0]));
    else if (chosen.length === 1 && rest.length === 0) select({ inWord: { reading: id } });
    else {
      setPicked([]);
      select({ inWord: { reading: id, slot: group.slot, noun: noun.noun } });
    }
  }

  async function move(to: string | null): Promise<void> {
    const cells = chosen.flatMap((noun) => noun.cells);
    const isEmptied = chosen.length === groups.flatMap(({ nouns }) => nouns).length;
    const change = await editEntry(run, verb, { kind: 'move-nouns', cells, from: id, to });
    const home = change?.to.readings.find((each) => each.cells.includes(cells[0]));
    // A new reading waits for its name.
    if (home) select({ inWord: { reading: to === null || isEmptied ? home.id : id } });
  }

  const wanted = filter.trim().toLowerCase();
  const found = groups
    .map((group) => ({
      group,
      nouns: group.nouns.filter(({ noun }) => spaced(noun).toLowerCase().includes(wanted)),
    }))
    .filter(({ nouns }) => nouns.length > 0);
  return (
    <section className={styles.part} aria-label="Nouns of the reading">
      <header>
        <h3>
          <Term explanation="The heads that put a token into this reading. Choose one to see its lines. With Shift, choose several to move together.">
            Nouns
          </Term>
        </h3>
        <SearchField label="Find a noun" value={filter} onChange={setFilter} />
        {!host.readOnly && (
          <ReadingMenu
            icon={MoveRight}
            readings={others}
            disabled={chosen.length === 0}
            onChoose={(to) => void move(to)}
            onNew={() => void move(null)}
          >
            Move chosen to
          </ReadingMenu>
        )}
      </header>
      <Toolbar.Root className={styles.chips} aria-label="Nouns" loop={false}>
        <Answered query={query} what="the nouns">
          {() =>
            found.length === 0 ? (
              <Faint>
                {wanted
                  ? 'No noun of this reading has those letters.'
                  : 'It has only lines that were moved here.'}
              </Faint>
            ) : (
              found.slice(0, MOST_SHOWN.slots).map(({ group, nouns }) => (
                <Fragment key={`${group.family} ${group.slot}`}>
                  <small>
                    {prepositionOf(group.slot) ?? group.slot}
                    {hasFamilies && ` of ${group.family}`}
                  </small>
                  {nouns.slice(0, MOST_SHOWN.nouns).map((noun) => (
                    <Toolbar.Button
                      key={noun.noun}
                      aria-pressed={isChosen(group, noun)}
                      title={PLACEHOLDERS.get(noun.noun)}
                      onClick={(event) => choose(group, noun, event)}
                    >
                      {PLACEHOLDERS.has(noun.noun) ? <Faint>{noun.noun}</Faint> : <Word>{noun.noun}</Word>}{' '}
                      <small>{formatCount(noun.count)}</small>
                    </Toolbar.Button>
                  ))}
                  {nouns.length > MOST_SHOWN.nouns && (
                    <small>and {formatCount(nouns.length - MOST_SHOWN.nouns)} more</small>
                  )}
                </Fragment>
              ))
            )
          }
        </Answered>
        {found.length > MOST_SHOWN.slots && (
          <small>and those of {found.length - MOST_SHOWN.slots} rarer frames</small>
        )}
      </Toolbar.Root>
    </section>
  );
}
