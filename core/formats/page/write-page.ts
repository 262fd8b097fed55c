import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { DEFAULT_MIN_SUPPORT } from '../../analysis/ranking.ts';
import { builtFile } from '../../built-file.ts';
import type { Run } from '../../run/run.ts';
import type { DigestOptions } from '../digest/digest.ts';
import { htmlText } from '../html.ts';
import { methodsText } from '../methods.ts';
import { packPageData } from './page-data.ts';

const built = (name: string) => readFileSync(builtFile(`page/${name}`), 'utf8');
const allowed = (code: string) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
const comment = (text: string) => `<!--\n${text.replace(/--(?=!?>)/g, '- -')}\n-->`;

/** One HTML file: the run, the engine's queries and the app's views. Its content policy forbids the network. */
export function writePage(run: Run, options: DigestOptions & { title?: string }): Uint8Array {
  const { title = 'A Verbscope run', score, minSupport = DEFAULT_MIN_SUPPORT } = options;
  const style = built('views.css');
  // Either sequence could end a script's element in the wrong place. They occur only in strings.
  const scripts = ['engine.js', 'views.js'].map((name) =>
    built(name).replace(/<(?=\/script|!--)/gi, '\\x3c'),
  );
  const policy = [
    "default-src 'none'",
    `script-src ${scripts.map(allowed).join(' ')}`,
    `style-src ${allowed(style)}`,
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const data = Buffer.from(packPageData({ title, run: { ...run, resumeState: null } })).toString('base64');
  return Buffer.from(
    [
      '<!doctype html>',
      '<html lang="en"><head><meta charset="utf-8">',
      `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
      '<meta name="viewport" content="width=device-width, initial-scale=1">',
      `<title>${htmlText(title)}</title>`,
      `<style>${style}</style></head><body>`,
      `<div id="root" data-score="${score}" data-min-support="${minSupport}" data-methods="${htmlText(methodsText(run, options))}">`,
      '<noscript>This page needs JavaScript.</noscript></div>',
      comment(`This page contains a font and libraries under these licences.\n\n${built('licences.txt')}`),
      ...(run.model.prior?.hierarchy.name === 'WordNet 3.0' ? [comment(built('wordnet-licence.txt'))] : []),
      `<script id="run" type="application/octet-stream">${data}</script>`,
      ...scripts.map((script) => `<script>${script}</script>`),
      '</body></html>\n',
    ].join('\n'),
  );
}
