import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** The largest training set of the report. */
export const REPORT_SIZE = 815_553;

const folder = mkdtempSync(join(tmpdir(), 'verbscope-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

export const workFile = (name) => join(folder, name);

export function benchFile(name) {
  const path = join(process.env.VERBSCOPE_TEST_DATA ?? '', 'bench', `${name}.tuples.gz`);
  if (existsSync(path)) return path;
  throw new Error(`Set VERBSCOPE_TEST_DATA to a folder that holds bench/${name}.tuples.gz.`);
}

function made(name, make) {
  if (!existsSync(workFile(name))) writeFileSync(workFile(name), make());
  return workFile(name);
}

/** Unpacked, so that neither side of a race pays for gzip. */
export function unpacked(name) {
  return made(`${name}.tuples`, () => gunzipSync(readFileSync(benchFile(name))));
}

export function scaledTuples(types) {
  const sources = [benchFile('mixed.train'), benchFile('wiki.train')];
  const generator =
    process.env.SCALE_TUPLES ?? join(process.env.VERBSCOPE_TEST_DATA!, '../tools/scale-tuples');
  if (!existsSync(generator)) throw new Error('Set SCALE_TUPLES to the program that scales tuple files.');
  return made(`${types}.tuples`, () =>
    execFileSync(generator, [String(types), ...sources], { maxBuffer: 2 ** 30 }),
  );
}

/** A tuple file as LSC data, with the given columns after the frequency. A missing head becomes <NONE>. */
export function asLscData(path, columns) {
  return made(`${path.split(/[\\/]/).at(-1)}.lsc`, () => {
    const rows = readFileSync(path, 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => line.split('\t'));
    const lines = rows.map((cells) => [0, ...columns].map((column) => cells[column] ?? '<NONE>').join('\t'));
    return `${columns.length}\n${lines.join('\n')}\n`;
  });
}
