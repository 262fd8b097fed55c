import { z } from 'zod';
import type { Run } from '../../run/run.ts';
import { DEFAULT_MDL_WEIGHT, settingsSchema } from '../../training/settings.ts';

/**
 * A run's summary.json. Each field falls back on its own, and fields of later versions are kept,
 * so no summary, however old, new or damaged, stands between a user and the model beside it.
 */
const recordSchema = z.looseObject({
  name: z.string().catch('Damaged entry'),
  /** The name that the model file came with. */
  fileName: z.string().catch('model'),
  created: z.number().catch(0),
  checkpointOf: z.string().nullable().catch(null),
  clusterCount: z.number().catch(0),
  settings: settingsSchema.nullable().catch(null),
  dataName: z.string().nullable().catch(null),
  dataHash: z.string().nullable().catch(null),
  hierarchyName: z.string().nullable().catch(null),
  hierarchyId: z.string().nullable().catch(null),
  colour: z.int().min(0).nullable().catch(null),
  tokenCount: z.number().catch(0),
  bits: z.number().nullable().catch(null),
  resumable: z.boolean().catch(false),
  warnings: z.array(z.string()).catch(['The library’s summary of this run is damaged.']),
});

type StoredRecord = z.infer<typeof recordSchema>;
export type RunRecord = StoredRecord & { family: string | null };

export function parseRecord(stored: unknown): RunRecord {
  const record = recordSchema.safeParse(stored).data ?? recordSchema.parse({});
  return { ...record, family: familyOf(record) };
}

/** Worked out at each reading, so that it still holds when a later release has more settings. */
function familyOf({ settings, dataHash, hierarchyId }: StoredRecord): string | null {
  if (!settings || dataHash === null) return null;
  const mdlWeight = settings.mdlWeight ?? DEFAULT_MDL_WEIGHT[settings.method];
  return JSON.stringify([dataHash, hierarchyId, ...Object.values({ ...settings, mdlWeight, seed: 0 })]);
}

export function recordOf(run: Run, name: string, more: Partial<StoredRecord> = {}): RunRecord {
  return parseRecord({
    name,
    fileName: name,
    ...more,
    created: Date.now(),
    clusterCount: run.model.clusterCount,
    settings: run.settings,
    dataName: run.data?.name ?? null,
    dataHash: run.data?.hash ?? null,
    hierarchyName: run.model.prior?.hierarchy.name ?? null,
    hierarchyId: run.model.prior?.hierarchy.id ?? null,
    tokenCount: run.model.tokenCount,
    bits: run.log.at(-1)?.bits ?? null,
    resumable: run.tuples !== null && run.settings !== null,
    warnings: run.warnings,
  });
}
