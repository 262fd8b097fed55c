import { mkdirSync } from 'node:fs';
import { buildBundles } from './steps/bundles.ts';
import { buildCodeDigest } from './steps/code-digest.ts';
import { buildExamples } from './steps/examples.ts';
import { buildKernels } from './steps/kernels.ts';
import { buildNotices } from './steps/notices.ts';
import { buildRenderer } from './steps/renderer.ts';
import { buildWordNet } from './steps/wordnet.ts';

mkdirSync('dist', { recursive: true });
buildCodeDigest();
buildWordNet();
buildExamples();
const [bundles, { window, page }] = await Promise.all([buildBundles(), buildRenderer(), buildKernels()]);
buildNotices([...bundles, ...window], page);
