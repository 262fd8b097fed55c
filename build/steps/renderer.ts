import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { build as bundle } from 'esbuild';
import { build, type InlineConfig, mergeConfig } from 'vite';
import { bundledByEsbuild, bundledByVite } from '../bundled-files.ts';
import { manualPlugin } from './manual.ts';

const TARGET = 'chrome114';

const COMMON: InlineConfig = {
  configFile: false,
  root: 'renderer',
  plugins: [react()],
  logLevel: 'warn',
  // Nothing crosses a network, so one large script costs nothing.
  build: { emptyOutDir: true, target: TARGET, chunkSizeWarningLimit: 2000, reportCompressedSize: false },
};

/** Returns the source files that went into each, for the third-party notices. */
export async function buildRenderer(): Promise<{ window: string[]; page: string[] }> {
  return { window: await buildWindow(), page: await buildPage() };
}

/** One build for the desktop app and browser mode. */
async function buildWindow(): Promise<string[]> {
  const result = await build(
    mergeConfig(COMMON, {
      // Browser mode serves it below its token.
      base: './',
      plugins: [manualPlugin()],
      // The content policy allows no data: addresses.
      build: { outDir: '../dist/renderer', assetsInlineLimit: 0 },
    }),
  );
  return bundledByVite(result);
}

/** The style and the two scripts that `export --format html` puts into its file. */
async function buildPage(): Promise<string[]> {
  const views = await build(
    mergeConfig(COMMON, {
      // A page can attach no corpus.
      resolve: {
        alias: [{ find: /^.*\/NoSentences\.tsx$/, replacement: resolve('renderer/page/NoSentences.tsx') }],
      },
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        outDir: '../dist/page',
        lib: {
          entry: 'page/main.tsx',
          name: 'views',
          formats: ['iife'],
          fileName: () => 'views.js',
          cssFileName: 'views',
        },
      },
    }),
  );
  const engine = await bundle({
    entryPoints: { engine: 'core/engine/page-engine.ts' },
    outdir: 'dist/page',
    bundle: true,
    minify: true,
    metafile: true,
    target: TARGET,
    // zod would try eval in this script too.
    inject: ['renderer/host/no-eval.ts'],
    alias: { 'node:timers/promises': resolve('build/page-timers.ts') },
    logLevel: 'warning',
  });
  return [...bundledByVite(views), ...bundledByEsbuild(engine)];
}
