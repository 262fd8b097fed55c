import { cp, rm } from 'node:fs/promises';

/** The examples' counts. Outside a packaged app, the engine trains on them at the first launch. */
export async function buildExamples(): Promise<void> {
  await rm('dist/examples', { recursive: true, force: true });
  await cp('assets/examples', 'dist/examples', { recursive: true });
}
