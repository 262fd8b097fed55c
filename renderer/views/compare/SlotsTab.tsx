import { ALTERNATIONS, type SlotSide } from '../../../core/engine/api/compare.ts';
import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { useClusters } from '../../patterns/use-clusters.ts';
import { useRuns } from '../../queries/runs.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { useHistory } from '../../state/selection.ts';
import { Answered, Button, EmptyState, Select, TextField } from '../../ui/index.ts';
import { DifferencePane } from './DifferencePane.tsx';
import { goCompare, usePlace } from './go.ts';
import { KindSelect, sameKind } from './KindSelect.tsx';
import { RunSelect } from './RunSelect.tsx';
import { type Both, coloursOf, LETTERS, Marker, SIDES } from './sides.tsx';
import styles from './compare.module.css';

type Starts = [label: string, slots: Both<SlotSide> | undefined][];

/** Any slot against any other. It starts on the verb that was last looked at. */
export function SlotsTab({ run, other }: { run: RunSummary; other: RunSummary | undefined }) {
  const clusters = useClusters(run.id);
  const lastVerb = useHistory(({ present }) =>
    present.word?.kind === 'verb' ? present.word.key : present.verb,
  );
  const { slots } = usePlace();
  const runs = useRuns();
  const stillThere = SIDES.every((side) => runs.some(({ id }) => id === slots?.[side].run));
  const telling =
    clusters.all.find(({ pattern }) => pattern.at(-1)?.kind === 'fillers') ?? clusters.all.at(0);
  const verb = (stillThere ? slots?.a.verb : null) ?? lastVerb ?? telling?.verbs[0] ?? '';
  const neighbour =
    (clusters.all.find(({ verbs }) => verbs.includes(verb)) ?? telling)?.verbs.find(
      (each) => each !== verb,
    ) ?? verb;
  const side: SlotSide = { run: run.id, clusters: null, verb, frame: null, slot: 'obj' };
  const [object, subject] = ALTERNATIONS.causative.kinds;
  const starts: Starts = [
    ['Two verbs', { a: side, b: { ...side, verb: neighbour } }],
    ['Two slots of one verb', { a: { ...side, ...object }, b: { ...side, ...subject } }],
    ['One verb in two runs', other && { a: side, b: { ...side, run: other.id } }],
  ];
  return (
    <Answered query={clusters.query} what="the verbs">
      {() => <Chosen wanted={stillThere && slots ? slots : starts[0][1]!} starts={starts} />}
    </Answered>
  );
}

/** The slot that is asked for if its owner has it, and else the owner's commonest. */
function useResolved(wanted: SlotSide) {
  const verb = wanted.verb?.trim().normalize().replace(/\s+/g, '_') || null;
  const query = useEngine('listSlotKinds', { run: wanted.run, clusters: wanted.clusters, verb });
  const kinds = query.data ?? [];
  const kind = kinds.find((each) => sameKind(each, wanted)) ?? kinds.at(0);
  return {
    kinds,
    error: query.error,
    side: !query.error && query.asked && kind ? { ...query.asked, ...kind } : null,
  };
}

function Chosen({ wanted, starts }: { wanted: Both<SlotSide>; starts: Starts }) {
  const resolved = { a: useResolved(wanted.a), b: useResolved(wanted.b) };
  const colours = coloursOf(wanted.a.run, wanted.b.run);
  return (
    <div className={styles.split} data-narrow>
      <section className={styles.pickers} aria-label="Slots to compare">
        <div className={styles.starts}>
          {starts.map(([label, slots]) => (
            <Button key={label} disabled={!slots} onClick={() => goCompare({ slots })}>
              {label}
            </Button>
          ))}
        </div>
        {SIDES.map((side) => (
          <fieldset key={side}>
            <legend>
              <Marker side={side} colours={colours} /> {LETTERS[side]}
            </legend>
            <SideFields
              {...resolved[side]}
              wanted={wanted[side]}
              onChange={(change) =>
                goCompare(
                  { slots: { ...wanted, [side]: { ...wanted[side], ...change } } },
                  {},
                  { replace: true },
                )
              }
            />
          </fieldset>
        ))}
      </section>
      {resolved.a.side && resolved.b.side ? (
        <DifferencePane sides={{ a: resolved.a.side, b: resolved.b.side }} />
      ) : (
        <EmptyState title="Choose two slots">Each belongs to a verb or a cluster of any run.</EmptyState>
      )}
    </div>
  );
}

type SideFieldsProps = ReturnType<typeof useResolved> & {
  wanted: SlotSide;
  onChange: (change: Partial<SlotSide>) => void;
};

function SideFields({ wanted, kinds, side, error, onChange }: SideFieldsProps) {
  const clusters = useClusters(wanted.run);
  const owners = [...clusters.all]
    .sort((x, y) => x.cluster - y.cluster)
    .map(({ cluster }) => ({ value: String(cluster), label: `Cluster ${cluster}: ${clusters.of(cluster)}` }));
  return (
    <>
      <RunSelect
        label="Run"
        value={wanted.run}
        onChange={(run) => onChange({ run, clusters: null, verb: wanted.verb ?? '' })}
      />
      <Select
        label="Of"
        options={[{ value: '', label: 'A verb' }, ...owners]}
        value={String(wanted.clusters ?? '')}
        onChange={(value) =>
          onChange(value === '' ? { clusters: null, verb: '' } : { clusters: [Number(value)], verb: null })
        }
      />
      {wanted.clusters === null && (
        <TextField
          label="Verb"
          placeholder="all verbs"
          error={error}
          value={wanted.verb ?? ''}
          onChange={(verb) => onChange({ verb })}
        />
      )}
      <KindSelect label="Slot" kinds={kinds} value={side ?? wanted} onChange={onChange} />
    </>
  );
}
