// Chromium's guards do not bind Node. Main, the engine and its workers have no means to reach a network instead.
import { readdirSync, readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { expect, test } from 'vitest';
import { builtFile } from '../../core/built-file.ts';

const MODULES =
  /\b(?:require\w*|import)\("(?:node:)?(?:net|tls|dgram|dns|https?|http2|child_process|cluster)\b/g;
const OF_ELECTRON = /\belectron\d*\.(?:net|autoUpdater|crashReporter)\b/g;
const GLOBALS = ['fetch', 'WebSocket', 'EventSource'].flatMap((name) => [name, `globalThis.${name}`]);

async function networkCodeIn(name) {
  // The bundler tells the globals from methods of the same name.
  const define = Object.fromEntries(GLOBALS.map((global) => [global, 'NETWORK_GLOBAL']));
  const { code } = await transform(readFileSync(builtFile(name)), { define });
  return [MODULES, OF_ELECTRON, /NETWORK_GLOBAL.*/g].flatMap((pattern) => code.match(pattern) ?? []);
}

test.each(
  readdirSync(builtFile('.')).filter(
    (name) => name.endsWith('.cjs') && !['cli.cjs', 'parser-worker.cjs'].includes(name),
  ),
)('%s has no network code', async (name) => {
  expect(await networkCodeIn(name)).toEqual([]);
});

test('the same search finds the server of browser mode', async () => {
  expect(await networkCodeIn('cli.cjs')).toContain('require("node:http');
});

test('the parser’s thread can start programs, and has no network code itself', async () => {
  expect(await networkCodeIn('parser-worker.cjs')).toEqual(['require("node:child_process']);
});
