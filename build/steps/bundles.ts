import { copyFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { bundledByEsbuild } from '../bundled-files.ts';

const ENTRY_POINTS = {
  cli: 'core/cli/main.ts',
  main: 'electron/main.ts',
  preload: 'electron/preload.ts',
  'engine-process': 'electron/engine-process.ts',
  'job-worker': 'core/engine/workers/job-worker.ts',
  'parser-worker': 'core/engine/workers/parser-worker.ts',
  'extract-worker': 'core/corpus/extract/extract-worker.ts',
  'kernel-worker': 'core/training/threads/kernel-worker.ts',
};

/** Everything that runs on Node or in Electron, as CommonJS with its dependencies inside. Returns their files. */
export async function buildBundles(): Promise<string[]> {
  const options = {
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node18',
    external: ['electron'],
    // Its build for Node needs Node 20; its portable one runs on 18 too.
    alias: { 'lru-cache': './node_modules/lru-cache/dist/esm/index.js' },
    define: { 'import.meta.dirname': '__dirname' },
    metafile: true,
    logLevel: 'warning',
  } satisfies BuildOptions;
  const results = await Promise.all([
    build({ ...options, entryPoints: ENTRY_POINTS }),
    build({
      ...options,
      entryPoints: { 'text-libraries': 'core/texts/libraries.ts' },
      // PDF.js can fetch documents and fonts. Here it has nothing to fetch with.
      define: { fetch: 'undefined', 'globalThis.fetch': 'undefined', 'import.meta.resolve': 'undefined' },
      logLevel: 'error',
    }),
  ]);
  copyFileSync('core/parsing/parse.py', 'dist/parse.py');
  return results.flatMap(bundledByEsbuild);
}
