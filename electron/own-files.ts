import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { builtFile } from '../core/built-file.ts';
import { POLICY_HEADERS } from '../core/engine/api/content-policy.ts';

const SCHEME = 'verbscope';
export const APP_ORIGIN = `${SCHEME}://app`;
export const APP_URL = `${APP_ORIGIN}/`;

const MEDIA_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
  ['.woff2', 'font/woff2'],
]);

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

/** Addresses are looked up in a list, and never become paths. */
export function serveOwnFiles(): void {
  const folder = builtFile('renderer');
  const files = new Map([[APP_URL, join(folder, 'index.html')]]);
  for (const name of readdirSync(join(folder, 'assets'))) {
    files.set(`${APP_URL}assets/${name}`, join(folder, 'assets', name));
  }
  protocol.handle(SCHEME, async ({ url }) => {
    const path = files.get(url);
    if (!path) return new Response('Not found', { status: 404 });
    const type = MEDIA_TYPES.get(extname(path)) ?? 'application/octet-stream';
    return new Response(await readFile(path), { headers: { 'Content-Type': type, ...POLICY_HEADERS } });
  });
}
