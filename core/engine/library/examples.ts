import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Example, EXAMPLES } from '../api/examples.ts';
import { makeFolder } from './folders.ts';

/** The examples that this library has never had. One that the user deleted is not among them. */
export function examplesToAdd(home: string): Example[] {
  if (process.env.VERBSCOPE_EXAMPLES === 'off') return [];
  return EXAMPLES.filter(({ id }) => !existsSync(join(home, 'examples', id)));
}

export function rememberExample(home: string, { id }: Pick<Example, 'id'>): void {
  makeFolder(join(home, 'examples'));
  writeFileSync(join(home, 'examples', id), '');
}
