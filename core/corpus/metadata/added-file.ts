// Added keys lie beside the evidence file and go where it goes. Like the sentences, they are never in a model file.
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { z } from 'zod';
import { attempt } from '../../base/attempt.ts';
import { UserError } from '../../base/user-error.ts';
import { writeWhole } from '../../base/write-whole.ts';
import { type AddedKey, addedKeySchema } from './added-key.ts';

const fileSchema = z.object({ version: z.literal(1), keys: z.array(addedKeySchema) });

export const addedPathFor = (evidencePath: string) => `${evidencePath}.metadata`;

/** It changes whenever the keys do. */
export function addedStamp(evidencePath: string): string {
  const stats = statSync(addedPathFor(evidencePath), { throwIfNoEntry: false });
  return stats ? [stats.ino, stats.size, stats.mtimeMs].join() : '';
}

export function readAddedKeys(evidencePath: string): AddedKey[] {
  const path = addedPathFor(evidencePath);
  if (!existsSync(path)) return [];
  const keys = attempt(() => fileSchema.parse(JSON.parse(readFileSync(path, 'utf8'))).keys);
  if (keys) return keys;
  throw new UserError(
    `${path} is damaged, or from a newer Verbscope. Delete it, and add the metadata again.`,
  );
}

/** Keys of the same names are replaced. */
export function addKeys(evidencePath: string, keys: AddedKey[]): void {
  const others = readAddedKeys(evidencePath).filter(({ key }) => !keys.some((added) => added.key === key));
  write(evidencePath, [...others, ...keys]);
}

export function removeKey(evidencePath: string, key: string): void {
  const keys = readAddedKeys(evidencePath);
  if (!keys.some((added) => added.key === key))
    throw new UserError(`No key "${key}" was added to this corpus.`);
  write(
    evidencePath,
    keys.filter((added) => added.key !== key),
  );
}

/** For a copy of an evidence file. What was added to the copy itself stays. */
export function passAddedKeys(from: string, to: string): void {
  const own = attempt(() => readAddedKeys(to));
  const more = attempt(() => readAddedKeys(from))?.filter(
    ({ key }) => !own?.some((each) => each.key === key),
  );
  if (own && more?.length) write(to, [...own, ...more]);
}

function write(evidencePath: string, keys: AddedKey[]): void {
  const path = addedPathFor(evidencePath);
  if (keys.length === 0) rmSync(path, { force: true });
  else writeWhole(path, JSON.stringify({ version: 1, keys }));
}
