// node test/fuzz/run.ts FOLDER COUNT [SEED] [PARSER…] prints a line of JSON for each parser.
// FOLDER keeps each input that failed and, after a hang or a crash, the one that was being read.
import { closeSync, ftruncateSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '../../core/base/user-error.ts';
import { seeded } from '../support/seeded.ts';
import { parsers } from './parsers.ts';

const [folder, count, seed = '1', ...chosen] = process.argv.slice(2);

/** It is short, is safe to print, and shows no value that the code failed to find. */
function isClear(message) {
  return /^[\P{Cc}\t\n]{15,2000}$/u.test(message) && !/undefined|\[object /.test(message);
}

async function attempt(parser, bytes, path) {
  let result;
  try {
    result = await parser.read(bytes, path);
  } catch (error) {
    if (error instanceof UserError && isClear(error.message)) return 'refused';
    throw error;
  }
  parser.use?.(result);
  return 'accepted';
}

async function fuzz(name, parser) {
  const random = seeded(Number(seed));
  const tally = { name, accepted: 0, refused: 0, slowestMs: 0 };
  const failures = new Map();
  const path = join(folder, name);
  const file = openSync(path, 'w');
  for (let number = 0; number < Number(count); number++) {
    // Node frees the buffers of a failed gunzip only between turns of the event loop.
    await setImmediate();
    const bytes = parser.make(random);
    ftruncateSync(file, writeSync(file, bytes, 0, bytes.length, 0));
    const started = performance.now();
    try {
      tally[await attempt(parser, bytes, path)]++;
    } catch (error: any) {
      const place = /^ +at .*/m.exec(error.stack)?.[0];
      if (failures.has(place)) continue;
      failures.set(place, `${path}.${number}: ${error.name}: ${error.message.slice(0, 200)}${place}`);
      writeFileSync(`${path}.${number}`, bytes);
    }
    tally.slowestMs = Math.max(tally.slowestMs, Math.round(performance.now() - started));
  }
  closeSync(file);
  rmSync(path);
  return { ...tally, failures: [...failures.values()] };
}

for (const [name, parser] of Object.entries(await parsers(folder))) {
  if (chosen.length === 0 || chosen.includes(name)) console.log(JSON.stringify(await fuzz(name, parser)));
}
