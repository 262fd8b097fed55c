import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { main as compile } from 'assemblyscript/asc';
import { BLOCK_BYTES, LANES, LEAST_THETA, RECORDS, TABLE_FLOOR } from '../../core/training/layout/records.ts';

const FOLDER = 'core/training/kernels';
const OUTPUT = 'dist/kernels.wasm';
// Warning 112 is about vectors that cross into JavaScript. Ours only pass between the kernels' own files.
const FLAGS =
  '-O3 --noAssert --runtime stub --enable simd,threads --use abort= --disableWarning 112 ' +
  '--importMemory --sharedMemory --initialMemory 1 --maximumMemory 65536';

export async function buildKernels(): Promise<void> {
  writeFileSync(`${FOLDER}/records.generated.ts`, recordClasses());
  const { error } = await compile([`${FOLDER}/index.ts`, '--outFile', OUTPUT, ...FLAGS.split(' ')], {
    stderr: process.stderr,
    readFile: withDecorators,
  });
  if (error) throw error;
}

/** TypeScript's tools allow no decorator on a function, so the kernels end a comment with it. */
function withDecorators(file: string, folder: string): string | null {
  const path = resolve(folder, file);
  return existsSync(path) ? readFileSync(path, 'utf8').replaceAll(/@inline(\s+\*\/)/g, '$1 @inline') : null;
}

function recordClasses(): string {
  const classes = Object.entries(RECORDS).map(([name, fields]) => {
    const members = Object.entries(fields).map(([field, type]) => `  ${field}: ${type};\n`);
    return `@unmanaged\nexport class ${name} {\n${members.join('')}}\n`;
  });
  return [
    '// Written by the build from ../layout/records.ts.',
    // A field that is marked as assigned would be checked for null at each use.
    '// @ts-nocheck',
    `export const LANES: i32 = ${LANES};\nexport const BLOCK: usize = ${BLOCK_BYTES};`,
    `export const TABLE_FLOOR: f32 = ${TABLE_FLOOR};\nexport const LEAST_THETA: f32 = ${LEAST_THETA};\n`,
    ...classes,
  ].join('\n');
}
