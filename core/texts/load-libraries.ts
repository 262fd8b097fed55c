import { createRequire } from 'node:module';
import { builtFile } from '../built-file.ts';
import type * as Libraries from './libraries.ts';

let loaded: typeof Libraries | undefined;

export function textLibraries(): typeof Libraries {
  const path = builtFile('text-libraries.cjs');
  return (loaded ??= createRequire(path)(path) as typeof Libraries);
}
