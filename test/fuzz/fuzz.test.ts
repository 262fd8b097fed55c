import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCapped } from './capped.ts';

/** For each parser. A larger count begins with the same inputs. */
const COUNT = Number(process.env.VERBSCOPE_FUZZ_INPUTS ?? 1500);
const SEED = process.env.VERBSCOPE_FUZZ_SEED ?? '1';
const timeout = 60_000 + 200 * COUNT;

test('mutated inputs give a usable result or a clear message, under a memory cap', { timeout }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'verbscope-fuzz-'));
  const { status, stdout, stderr } = runCapped([join(import.meta.dirname, 'run.ts'), folder, COUNT, SEED], {
    timeout,
  });
  expect(status, `A parser hung or crashed on the newest file in ${folder}. ${stderr}`).toBe(0);
  const tallies = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  console.table(tallies, ['name', 'accepted', 'refused', 'slowestMs']);
  expect(tallies.flatMap(({ failures }) => failures)).toEqual([]);
  rmSync(folder, { recursive: true });

  // Mutations that all pass, or all fail, would show little. Only the telling of kinds refuses nothing.
  const oneSided = tallies.filter(({ accepted, refused }) => Math.min(accepted, refused) < COUNT / 50);
  expect(oneSided.map(({ name }) => name)).toEqual(['file-kind']);
});
