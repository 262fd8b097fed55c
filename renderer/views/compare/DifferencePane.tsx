import type { ReactNode } from 'react';
import type { Opening } from '../../../core/engine/api/clusters.ts';
import {
  describeKind,
  type Quantity,
  QUANTITIES,
  type ComparedKey,
  type SlotSide,
} from '../../../core/engine/api/compare.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { SCORE_HELP } from '../../preferences/score-help.ts';
import { engine } from '../../queries/engine.ts';
import { useNotes } from '../../queries/notes.ts';
import { useRuns } from '../../queries/runs.ts';
import { AFTER_FIRST_DRAW, useEngine } from '../../queries/use-engine.ts';
import { useDisplay } from '../../state/display.ts';
import { useKept } from '../../state/use-kept.ts';
import { Answered, Faint, optionsOf, Segmented, spaced, Term, useStateFor } from '../../ui/index.ts';
import { DifferenceFigure, differenceTable } from './difference-export.tsx';
import { DifferenceSummary } from './DifferenceSummary.tsx';
import { DifferenceTree } from './DifferenceTree.tsx';
import { DumbbellKey, KEY_WIDTH } from './Dumbbell.tsx';
import { GroundsNote } from './GroundsNote.tsx';
import { type Both, coloursOf, LETTERS, Marker, type SideName, SIDES } from './sides.tsx';
import { SlotTuples } from './SlotTuples.tsx';
import styles from './difference.module.css';

const MEASURE_OPTIONS = optionsOf(QUANTITIES);

interface DifferencePaneProps {
  sides: Both<SlotSide>;
  /** The row that is chosen at first. */
  focus?: ComparedKey;
  /** Controls that choose the slots. */
  tools?: ReactNode;
}

/** Two slots as one tree, and below it their tuples. Its two parts take their places in the tab's grid. */
export function DifferencePane({ sides, focus, tools }: DifferencePaneProps) {
  // Probabilities at first, since each run has a prior of its own.
  const [measure, setMeasure] = useKept<Quantity>('difference measure', 'p');
  const minSupport = useDisplay((display) => display.minSupport);
  const runs = useRuns();
  const subject = JSON.stringify([sides, focus?.key]);
  const [state, setState] = useStateFor(subject, { openings: [] as Opening[], chosen: focus ?? null });
  const choose = (chosen: ComparedKey | null) => setState({ ...state, chosen });

  const request = { ...sides, measure, minSupport, openings: state.openings, focus: focus?.key ?? null };
  const withNoise = { ...request, withNoise: true };
  const quick = useEngine('getDifference', { ...request, withNoise: false });
  const full = useEngine('getDifference', withNoise, AFTER_FIRST_DRAW);
  const isFull = !full.loading && !full.error;
  const colours = coloursOf(sides.a.run, sides.b.run);
  const slots = { a: useSlotName(sides.a), b: useSlotName(sides.b) };
  // The window names the runs where they are chosen. An export has to say them.
  const withRun = (side: SideName) =>
    sides.a.run === sides.b.run
      ? slots[side]
      : `${slots[side]} · ${runs.find(({ id }) => id === sides[side].run)?.name}`;
  const names = { a: withRun('a'), b: withRun('b') };
  const drawn = async () => ({ ...(await engine.getDifference(withNoise)), measure, names });

  return (
    <>
      <section className={styles.pane} aria-label="Difference" aria-busy={full.loading}>
        <header>
          <h2>
            {SIDES.map((side) => (
              <span key={side} title={names[side]}>
                <Marker side={side} colours={colours} /> <Faint>{LETTERS[side]}</Faint> {slots[side]}
              </span>
            ))}
          </h2>
          <Term explanation={<MeasureHelp />}>Measure</Term>
          <Segmented label="Measure" options={MEASURE_OPTIONS} value={measure} onChange={setMeasure} />
          <ExportMenu
            name="difference"
            figure={async () => <DifferenceFigure {...await drawn()} colours={colours} />}
            table={async () => differenceTable(await drawn())}
          />
        </header>
        {tools && <div className={styles.tools}>{tools}</div>}
        <Answered query={isFull ? full : quick} what="the difference">
          {(difference, asked) => (
            <>
              <DifferenceSummary difference={difference} onChoose={choose} />
              <div className={styles.scroller}>
                <DifferenceTree
                  difference={difference}
                  measure={asked.measure}
                  colours={colours}
                  chosen={state.chosen}
                  onChoose={choose}
                  onOpen={(opening) => setState({ ...state, openings: [...state.openings, opening] })}
                />
              </div>
              <footer>
                <svg width={KEY_WIDTH} height={18} aria-hidden>
                  <DumbbellKey y={9} grounds={difference.grounds} hasPriors={asked.measure === 'p'} />
                </svg>
                {isFull ? (
                  <GroundsNote difference={difference} sides={sides} />
                ) : (
                  <p>{full.error ?? 'Testing the differences…'}</p>
                )}
              </footer>
            </>
          )}
        </Answered>
      </section>
      <SlotTuples sides={sides} colours={colours} chosen={state.chosen} onClear={() => choose(null)} />
    </>
  );
}

function useSlotName(side: SlotSide): string {
  const notes = useNotes(side.run);
  const cluster =
    side.clusters?.map((each) => `cluster ${each} ${notes.of(each).name}`.trim()).join(', ') ?? 'all verbs';
  return `${side.verb === null ? cluster : spaced(side.verb)} · ${describeKind(side)}`;
}

function MeasureHelp() {
  return (
    <>
      <p>
        p is a concept’s share of the slot’s heads, and the scores hold it against q, its share of all that
        run’s nouns. For clusters, seeds and settings, they are the model’s and its a-priori model’s.
      </p>
      {Object.values(SCORE_HELP).map(({ formula }) => (
        <p key={formula}>
          <strong>{formula}</strong>
        </p>
      ))}
      <p>div leaves out rows below the minimum support of the Clusters view.</p>
    </>
  );
}
