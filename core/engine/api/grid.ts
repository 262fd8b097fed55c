import { DEFAULT_MDL_WEIGHT, settingName, type Settings, settingsSchema } from '../../training/settings.ts';
import type { RunSummary } from './runs.ts';

export const MOST_RUNS_IN_SWEEP = 1000;

const KEYS = settingsSchema.keyof().options;

/** The values to try for some of the settings. */
export type Axes = { [Key in keyof Settings]?: Settings[Key][] };

export function gridSize(axes: Axes): number {
  return Object.values(axes).reduce((size, values) => size * new Set<unknown>(values).size, 1);
}

/** Every combination, in an order that depends on the values alone. The seed changes fastest. */
export function gridOf(base: Settings, axes: Axes): Settings[] {
  return [...KEYS.filter((key) => key !== 'seed'), 'seed' as const].reduce(
    (grid, key) =>
      grid.flatMap((settings) =>
        [...new Set<unknown>(axes[key] ?? [base[key]])].map((value) => ({ ...settings, [key]: value })),
      ),
    [base],
  );
}

/** The settings in which these do not all agree. */
export function varyingKeys(grid: Settings[]): (keyof Settings)[] {
  const keys = KEYS.filter((key) => new Set(grid.map((settings) => String(settings[key]))).size > 1);
  return [...keys.filter((key) => key !== 'seed'), ...keys.filter((key) => key === 'seed')];
}

type Described = Pick<
  RunSummary,
  'settings' | 'clusterCount' | 'dataName' | 'dataHash' | 'hierarchyName' | 'hierarchyId'
>;

/** All in which some runs differ, with each run's value. */
export function differingSettings(runs: Described[]): { name: string; values: string[] }[] {
  const differ = (values: unknown[]) => new Set(values).size > 1;
  /** Where two things have one name, the start of the hash tells them apart. */
  function identified(name: string, names: (string | null)[], hashes: (string | null)[]) {
    const values = names.map(
      (each, at) => `${each ?? 'none'}${differ(names) ? '' : ` #${hashes[at]?.slice(0, 6)}`}`,
    );
    return differ(hashes) ? [{ name, values }] : [];
  }
  function valueOf({ settings, clusterCount }: Described, key: keyof Settings): string {
    if (key === 'clusters') return String(clusterCount);
    if (!settings) return 'unknown';
    return (
      String(
        (key === 'mdlWeight' ? (settings[key] ?? DEFAULT_MDL_WEIGHT[settings.method]) : settings[key]) ??
          'no limit',
      ) || 'none'
    );
  }
  const keys = runs.every(({ settings }) => settings) ? KEYS : (['method', 'clusters'] as const);
  return [
    ...identified(
      'data',
      runs.map((run) => run.dataName),
      runs.map((run) => run.dataHash),
    ),
    ...identified(
      'wordnet',
      runs.map((run) => run.hierarchyName),
      runs.map((run) => run.hierarchyId),
    ),
    ...keys
      .map((key) => ({ name: settingName(key), values: runs.map((run) => valueOf(run, key)) }))
      .filter(({ values }) => differ(values)),
  ];
}
