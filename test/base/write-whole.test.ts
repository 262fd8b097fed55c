import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { copyWhole, linkWhole } from '../../core/base/link-whole.ts';
import { writeWhole } from '../../core/base/write-whole.ts';
import { scratchFolder } from '../support/scratch.ts';

/** Windows' refusals: a scanner holds a new file for some tries, and not even its owner writes to a read-only one. */
const windows = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const { syncBuiltinESMExports } = await import('node:module');
  const { renameSync, openSync } = fs;
  const state = { heldFor: 0 };
  const refusal = () => Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  fs.renameSync = (from, to) => {
    if (state.heldFor-- > 0) throw refusal();
    renameSync(from, to);
  };
  fs.openSync = (path, flags, mode) => {
    if (flags === 'r+' && !(fs.statSync(path).mode & 0o200)) throw refusal();
    return openSync(path, flags, mode);
  };
  syncBuiltinESMExports();
  return state;
});

const { platform } = process;
const runOn = (value) => Object.defineProperty(process, 'platform', { value });
afterEach(() => {
  runOn(platform);
  windows.heldFor = 0;
});

function files() {
  const folder = scratchFolder();
  const [source, target] = [join(folder, 'source'), join(folder, 'target')];
  writeFileSync(source, 'new');
  return { folder, source, target };
}

test.each([
  ['writeWhole', (_, target) => writeWhole(target, 'new')],
  ['copyWhole', copyWhole],
  ['linkWhole', linkWhole],
])('on Windows, %s outwaits a scanner, and takes a read-only source', (_, put) => {
  const { folder, source, target } = files();
  runOn('win32');
  windows.heldFor = 3;
  put(source, target);
  chmodSync(source, 0o444);
  put(source, join(folder, 'third'));
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
    'new',
    'new',
    'new',
  ]);
});

test('a file that is written again keeps its permissions, and the link that leads to it', () => {
  const { source, target } = files();
  chmodSync(source, 0o660);
  symlinkSync(source, target);
  writeWhole(target, 'newer');
  expect([readFileSync(source, 'utf8'), statSync(source).mode & 0o777]).toEqual(['newer', 0o660]);
  expect(lstatSync(target).isSymbolicLink()).toBe(true);
});
