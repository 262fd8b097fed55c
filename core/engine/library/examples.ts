import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Example, EXAMPLES } from '../api/examples.ts';
import { makeFolder } from './folders.ts';
import type { Library } from './library.ts';

/** The examples that this library has never had. One that the user deleted is not among them. */
export function examplesToAdd(home: string, library: Library): Example[] {
  if (process.env.VERBSCOPE_EXAMPLES === 'off') return [];
  const hasHad = (id: string) => existsSync(join(home, 'examples', id));
  const isDeleted = (id: string) => hasHad(id) && !library.list().some((run) => run.id === id);
  return EXAMPLES.filter(({ id, remakes }) => !hasHad(id) && !(remakes && isDeleted(remakes)));
}

export function rememberExample(home: string, { id }: Pick<Example, 'id'>): void {
  makeFolder(join(home, 'examples'));
  writeFileSync(join(home, 'examples', id), '');
}
