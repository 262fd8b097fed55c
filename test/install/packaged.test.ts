import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FuseState, FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium } from 'playwright-core';
import { beforeEach, expect, test } from 'vitest';
import { builtFile } from '../../core/built-file.ts';
import { needDesktop } from '../e2e/support/hosts.ts';
import { ROOT } from '../e2e/support/programs.ts';
import { chooseData, clusterRows, showView, train } from '../e2e/support/steps.ts';
import { KITCHEN_TUPLES } from '../support/command-line.ts';
import { need } from '../support/needs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { start } from './support.ts';

const SHIPPED = join(ROOT, 'release/linux-unpacked');
const FOR_TESTS = join(ROOT, 'release/test');
const PROGRAM = 'verbscope-desktop';

let packaged = Boolean(process.env.VERBSCOPE_TEST_APP);

beforeEach((context) => {
  need(context, process.platform === 'linux', 'The packaged app is tested on Linux.');
  needDesktop(context);
  if (!packaged) execFileSync(process.execPath, ['build/package.ts'], { cwd: ROOT });
  packaged = true;
});

async function fusesOf(folder) {
  const { version: _, ...wire } = await getCurrentFuseWire(join(folder, PROGRAM));
  return Object.fromEntries(
    Object.entries(wire).map(([index, state]) => [FuseV1Options[index], state === FuseState.ENABLE]),
  );
}

test('the shipped fuses', async () => {
  const fuses = await fusesOf(SHIPPED);
  expect(fuses).toMatchObject({
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
  });
  expect(fuses.GrantFileProtocolExtraPrivileges).not.toBe(true);
});

test('the copy for tests differs in one byte, the inspector’s fuse', async () => {
  const files = (cwd) =>
    globSync('**', { cwd })
      .filter((file) => statSync(join(cwd, file)).isFile())
      .sort();
  expect(files(FOR_TESTS)).toEqual(files(SHIPPED));
  const differences = files(SHIPPED).flatMap((file) => {
    const [shipped, copy] = [SHIPPED, FOR_TESTS].map((folder) => readFileSync(join(folder, file)));
    if (shipped.equals(copy)) return [];
    let bytes = Math.abs(shipped.length - copy.length);
    for (let i = 0; i < shipped.length; i++) if (shipped[i] !== copy[i]) bytes++;
    return [[file, bytes]];
  });
  expect(differences).toEqual([[PROGRAM, 1]]);
  expect(await fusesOf(FOR_TESTS)).toEqual({
    ...(await fusesOf(SHIPPED)),
    EnableNodeCliInspectArguments: true,
  });
});

test('the app carries its notices, and Electron’s and Chromium’s', () => {
  expect(readFileSync(join(SHIPPED, 'resources/THIRD-PARTY-NOTICES.md'), 'utf8')).toBe(
    readFileSync(builtFile('THIRD-PARTY-NOTICES.md'), 'utf8'),
  );
  expect(globSync('LICENSE*', { cwd: SHIPPED }).sort()).toEqual([
    'LICENSE.electron.txt',
    'LICENSES.chromium.html',
  ]);
});

test('the app carries a micromamba that runs', (context) => {
  need(context, process.env.RELEASE_MICROMAMBA, 'Set RELEASE_MICROMAMBA to the program micromamba.');
  expect(execFileSync(join(SHIPPED, 'resources/micromamba'), ['--version']).toString()).toMatch(/^\d+\./);
});

test('the shipped app trains a model, and cannot be made to act as Node', async () => {
  const work = scratchFolder();
  writeFileSync(join(work, 'tuples'), KITCHEN_TUPLES);
  writeFileSync(join(work, 'mark.cjs'), "require('fs').writeFileSync(`${__dirname}/marked`, '')");
  const flags = process.getuid() === 0 ? ['--no-sandbox'] : [];
  const app = start(work, join(SHIPPED, PROGRAM), [...flags, '--inspect=0', '--remote-debugging-port=0'], {
    ELECTRON_RUN_AS_NODE: '1',
    NODE_OPTIONS: `--require ${join(work, 'mark.cjs')}`,
  });
  // Chromium's own debugging port reaches the window, and no fuse closes it.
  const [, address] = await app.until((output) => /DevTools listening on (\S+)/.exec(output));
  const [windows] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
  const page = await app.until(() => windows.pages()[0]);
  await chooseData(page, join(work, 'tuples'));
  await train(page, { Clusters: 2, Iterations: 5 });
  await app.until(() => globSync('library/runs/*/summary.json', { cwd: work }).length > 0);
  await showView(page, 'Clusters');
  await clusterRows(page).filter({ hasText: 'drink' }).first().waitFor();

  expect(app.output()).not.toContain('Debugger listening');
  expect(existsSync(join(work, 'marked'))).toBe(false);
});
