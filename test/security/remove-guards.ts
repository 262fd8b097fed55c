// Takes each guard out in turn, in a copy of the built checkout, and sees that its test fails.
// Usage: xvfb-run -a node test/security/remove-guards.ts [PATTERN]
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../e2e/support/programs.ts';
import { GUARDS } from './guards.ts';
import { READER_GUARDS } from './reader-guards.ts';

const copy = mkdtempSync(join(tmpdir(), 'verbscope-guards-'));
for (const name of ['build', 'core', 'dist', 'electron', 'test', 'package.json', 'vitest.config.ts'])
  cpSync(join(ROOT, name), join(copy, name), { recursive: true });
symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
const { VERBSCOPE_TEST_APP: _, ...env } = process.env;
const inCopy = (...args) => spawnSync(process.execPath, args, { cwd: copy, env });

/** The messages of the tests that fail. */
function failures(file, testName) {
  inCopy('-e', "import('./build/steps/bundles.ts').then((step) => step.buildBundles())");
  inCopy(
    'node_modules/vitest/vitest.mjs',
    'run',
    file,
    '-t',
    testName,
    '--reporter=json',
    '--outputFile=report.json',
  );
  const { testResults } = JSON.parse(readFileSync(join(copy, 'report.json'), 'utf8'));
  return testResults.flatMap(({ assertionResults }) =>
    assertionResults.flatMap((test) => test.failureMessages),
  );
}

function testFileOf(source, testName) {
  if (testName === 'no network code') return 'test/security/no-network.test.ts';
  return /^core\/(cli|engine\/connect)/.test(source)
    ? 'test/cli/server/server.test.ts'
    : 'test/security/desktop.test.ts';
}

for (const [name, file, code, without, testName, testFile] of [...GUARDS, ...READER_GUARDS]) {
  if (!new RegExp(process.argv[2] ?? '').test(name)) continue;
  const source = readFileSync(join(copy, file), 'utf8');
  const changed = source.replace(code, () => without);
  if (changed === source) throw new Error(`${file} no longer has ${code}.`);
  writeFileSync(join(copy, file), changed);
  // Only a failed assertion counts: a copy that does not start proves nothing.
  const caught = failures(testFile ?? testFileOf(file, testName), testName).find((message) =>
    /expected|promise resolved/.test(message),
  );
  writeFileSync(join(copy, file), source);
  console.log([caught ? 'fails' : 'PASSES', name, testName, caught?.split('\n')[0].slice(0, 110)].join('\t'));
  if (!caught) process.exitCode = 1;
}
rmSync(copy, { recursive: true });
