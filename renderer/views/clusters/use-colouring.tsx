import { useMemo } from 'react';
import type { Alignment } from '../../../core/engine/api/compare.ts';
import type { ClusterRates } from '../../../core/engine/api/contrast.ts';
import { useRuns } from '../../queries/runs.ts';
import { AFTER_FIRST_DRAW, EXACT, useEngine } from '../../queries/use-engine.ts';
import { useKept } from '../../state/use-kept.ts';
import { Select } from '../../ui/index.ts';
import { byAlignment, byRates, TREND } from './map-colouring.ts';

/** A key that names documents one by one says nothing about a cluster. */
const MOST_VALUES = 100;

function useByRates(rates?: ClusterRates, key = '', value?: string) {
  return useMemo(
    () => (rates && value !== undefined ? byRates(rates, key, value) : null),
    [rates, key, value],
  );
}

function useByAlignment(alignment?: Alignment, name = '') {
  return useMemo(() => (alignment ? byAlignment(alignment, name) : null), [alignment, name]);
}

/** What colours the map, and the controls that choose it. Without a choice, each group has a hue. */
export function useColouring(run: string) {
  const [wanted, setWanted] = useKept('map colour', '');
  const [wantedValue, setValue] = useKept('map colour value', '', wanted);
  const others = useRuns().filter(({ id, checkpointOf }) => id !== run && !checkpointOf);
  const keys = (useEngine('listKeys', { run }, { ...AFTER_FIRST_DRAW, ...EXACT }).data?.keys ?? []).filter(
    ({ valueCount, isOrdered }) => valueCount > 1 && (isOrdered || valueCount <= MOST_VALUES),
  );
  const other = others.find(({ id }) => wanted === `run ${id}`);
  const chosen = keys.find(({ key }) => wanted === `key ${key}`);
  const aligned = useEngine('alignRuns', other ? { run, others: [other.id] } : null, EXACT);
  const rates = useEngine('getClusterRates', chosen ? { run, key: chosen.key } : null, EXACT);

  const labels = rates.data?.groups.map(({ label }) => label) ?? [];
  const values = chosen?.isOrdered && labels.length > 2 ? [TREND, ...labels] : labels;
  const value = values.includes(wantedValue) ? wantedValue : values.at(0);
  const ofKey = useByRates(rates.data, chosen?.key, value);
  const ofRun = useByAlignment(aligned.data?.[0], other?.name);

  const options = [
    { value: '', label: 'Group' },
    ...keys.map((each) => ({ value: `key ${each.key}`, label: each.key })),
    ...others.map(({ id, name }) => ({ value: `run ${id}`, label: `Match in ${name}` })),
  ];
  const controls = (
    <>
      {options.length > 1 && (
        <Select
          inline
          label="Colour"
          options={options}
          value={other || chosen ? wanted : ''}
          onChange={setWanted}
        />
      )}
      {value !== undefined && (
        <Select
          inline
          label="Value"
          options={values.map((each) => ({ value: each, label: each }))}
          value={value}
          onChange={setValue}
        />
      )}
    </>
  );
  return { colouring: ofRun ?? ofKey, controls, query: chosen ? rates : aligned };
}
