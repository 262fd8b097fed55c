// Our npm scripts under the real npm, in a project with nothing to download and a build that counts its calls.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../e2e/support/programs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { commit, run } from './support.ts';

const buildScript = (log) => `
  import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
  appendFileSync(${JSON.stringify(log)}, '.');
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/cli.cjs', '#!/usr/bin/env node\\nconsole.log("it runs")');
  writeFileSync('dist/THIRD-PARTY-NOTICES.md', '');`;

function freshClone() {
  const clone = scratchFolder();
  const log = join(scratchFolder(), 'builds');
  const { name, version } = manifest;
  const scripts = { ...manifest.scripts, build: 'node count.js', test: 'node dist/cli.cjs' };
  const write = (file, content) => writeFileSync(join(clone, file), content);
  write('package.json', JSON.stringify({ ...manifest, scripts, devDependencies: {} }));
  write('package-lock.json', JSON.stringify({ name, version, lockfileVersion: 3, packages: { '': {} } }));
  write('count.js', buildScript(log));
  for (const file of ['install.js', 'npm.js', 'prepare.js'])
    cpSync(join(ROOT, 'build', file), join(clone, 'build', file));
  return { clone, builds: () => readFileSync(log).length };
}

/** Each gets a fresh clone and an empty folder, and ends by running the built command. */
const ROUTES = {
  'npm start': (clone) => run(clone, 'npm', 'start'),
  'npm test': (clone) => run(clone, 'npm', 'test'),
  async 'npm link'(clone, prefix) {
    await run(clone, 'env', `npm_config_prefix=${prefix}`, 'npm', 'link');
    return run(prefix, 'bin/verbscope');
  },
  async 'npm pack'(clone, folder) {
    await run(clone, 'npm', 'pack', '--pack-destination', folder);
    await run(folder, 'tar', '-xf', `verbscope-${manifest.version}.tgz`);
    return run(folder, 'node', 'package/dist/cli.cjs');
  },
  async 'a global install from git'(clone, prefix) {
    await run(prefix, 'npm', 'install', '--global', '--prefix', prefix, await commit(clone));
    return run(prefix, 'bin/verbscope');
  },
  async 'a dependency on git'(clone, project) {
    writeFileSync(join(project, 'package.json'), '{}');
    await run(project, 'npm', 'install', await commit(clone));
    return run(project, 'node_modules/.bin/verbscope');
  },
};

test.for(Object.keys(ROUTES))('%s needs nothing done before it, and builds once', async (route) => {
  const { clone, builds } = freshClone();
  expect((await ROUTES[route](clone, scratchFolder())).stdout).toContain('it runs');
  expect(builds()).toBe(1);
});

test('installing again spares the Node that runs it, which Windows could not delete', async () => {
  const { clone } = freshClone();
  const node = join(clone, 'node_modules', '.own', 'node');
  cpSync(process.execPath, node);
  expect((await run(clone, node, 'build/install.js')).stderr).toContain('Installing dependencies');
  expect(existsSync(node)).toBe(true);
});
