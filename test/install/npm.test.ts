import { cpSync, existsSync, globSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import lock from '../../package-lock.json' with { type: 'json' };
import { needDesktop } from '../e2e/support/hosts.ts';
import { CLI, ROOT } from '../e2e/support/programs.ts';
import { lscModel } from '../engine/support.ts';
import { KITCHEN_TUPLES } from '../support/command-line.ts';
import { need } from '../support/needs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { commit, run, start } from './support.ts';

async function tarball() {
  const folder = scratchFolder();
  // Its scripts would build again, under the other tests' feet.
  await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

/** The working tree as it is now, committed or not. */
async function copyOfCheckout(context) {
  need(context, existsSync(join(ROOT, '.git')), 'Run the tests in a git clone.');
  const folder = scratchFolder();
  const { stdout } = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const files = stdout.split('\0').filter((file) => file && existsSync(join(ROOT, file)));
  for (const file of files) cpSync(join(ROOT, file), join(folder, file));
  return folder;
}

/** Slow, since it installs the tools and builds. scripts.test.ts tries the other routes with a quick build. */
const gitUrl = async (context) => commit(await copyOfCheckout(context));

async function globally(source) {
  const prefix = scratchFolder();
  await run(prefix, 'npm', 'install', '--global', '--prefix', prefix, source);
  return { command: join(prefix, 'bin/verbscope'), folder: join(prefix, 'lib/node_modules/verbscope') };
}

async function inProject(source) {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, 'npm', 'install', source);
  const modules = join(project, 'node_modules');
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['verbscope']);
  return { command: join(modules, '.bin/verbscope'), folder: join(modules, 'verbscope') };
}

async function servedScript(server) {
  const [url] = await server.until((output) => /^http:\/\/127\.0\.0\.1:\S+/m.exec(output));
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  return (await fetch(new URL(script, url))).text();
}

test.for([
  ['the tarball', 'globally', tarball, globally],
  ['the tarball', 'in a project', tarball, inProject],
  ['a git URL', 'globally', gitUrl, globally],
])(
  'installed from %s %s, verbscope trains, prints and serves',
  { timeout: 600_000 },
  async ([, , source, install], context) => {
    const { command, folder } = await install(await source(context));
    const work = scratchFolder();
    writeFileSync(join(work, 'tuples'), KITCHEN_TUPLES);
    await run(work, command, ...'train tuples --clusters 2 --iterations 5 --threads 2 -o m'.split(' '));
    expect((await run(work, command, 'print', 'm')).stdout).toMatch(/drink/);
    expect(await servedScript(start(work, command, ['serve', 'm']))).toContain('Train a model');

    const opened = start(work, command, ['open'], { DISPLAY: '', WAYLAND_DISPLAY: '' });
    await servedScript(opened);
    expect(opened.output()).toMatch(/desktop app has its own installer.*browser mode/);
    expect(readFileSync(join(folder, 'dist/THIRD-PARTY-NOTICES.md'), 'utf8')).toMatch(/^### .*commander /m);
  },
);

test('in a checkout, "verbscope open" starts the desktop app, and hands a second file to it', async (context) => {
  needDesktop(context);
  const work = scratchFolder();
  for (const verb of ['eat', 'cook']) writeFileSync(join(work, `${verb}.lsc`), lscModel(verb));
  const runCount = () => globSync('library/runs/*/summary.json', { cwd: work }).length;
  const app = start(work, 'node', [CLI, 'open', 'eat.lsc']);
  await app.until(() => runCount() === 1);
  await run(work, 'node', CLI, 'open', 'cook.lsc');
  await app.until(() => runCount() === 2);
  expect(app.output()).not.toContain('browser mode');
});

test('the lock file names no registry, and has the native packages of every system that we release for', () => {
  const entries = Object.entries(lock.packages);
  expect(entries.filter(([, { resolved }]) => resolved)).toEqual([]);
  const paths = entries.map(([path]) => path);
  const needed = entries
    .flatMap(([, { optionalDependencies = {} }]) => Object.keys(optionalDependencies))
    .filter((name) => /(linux|darwin|win32)-(x64|arm64)/.test(name));
  expect(needed).toContain('@esbuild/win32-x64');
  expect(needed.filter((name) => !paths.some((path) => path.endsWith(name)))).toEqual([]);
});
