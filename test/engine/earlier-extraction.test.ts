import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OTHER_CORPUS } from '../corpus/farm.ts';
import { workplace } from '../support/command-line.ts';
import { testEngine } from './support.ts';

// Version 0.2.0 extracted this corpus and trained this model. Today's rules give only two of its nine tuples.
const [CORPUS, MODEL] = ['mixed.conllu', 'mixed.verbscope'].map((name) =>
  readFileSync(new URL(`../fixtures/extracted-0.2.0/${name}`, import.meta.url)),
);

test('a run of 0.2.0 gets a sentence for each of its tuples, and none from another corpus', async () => {
  const engine = testEngine();
  const run = (await engine.api.openUpload(await engine.upload(MODEL, 'mixed.verbscope')))['run'];
  const attach = async (content) =>
    engine.ended(await engine.api.attachCorpus({ run, files: [await engine.upload(content, 'a.conllu')] }));
  expect((await attach(OTHER_CORPUS)).failure).toMatch(/not the corpus/);
  expect((await attach(CORPUS)).found).toBe(1);

  for (const [verb, frame, heads, text] of [
    ['잡+았+다', 'subj:obj', ['농부+가', '날짜+를'], '날짜를'],
    ['star', 'subj:pp-at', ['goat', 'clothe'], 'stared'],
    ['make', 'subj:s', ['cook', 'wait'], 'guests'],
  ] as const) {
    const page = await engine.api.listSentences({ run, tuple: { verb, frame, heads: [...heads] } });
    expect([page.total, JSON.stringify(page)]).toEqual([1, expect.stringContaining(text)]);
  }
});

test('a model of 0.2.0 labels senses by its clusters, under the names that it has for its verbs', () => {
  const { succeed, read } = workplace({ 'mixed.conllu': CORPUS, 'mixed.verbscope': MODEL });
  succeed('senses mixed.verbscope --train mixed.conllu --test mixed.conllu -o labelled.conllu');
  const labelled = String(read('labelled.conllu'));
  expect(labelled).toMatch(/stared.*PredictedSense=gaze\|PredictedSenseProb/);
  expect(labelled).toMatch(/잔다.*PredictedSense=sleep/);
  expect(labelled).toMatch(/잡았다.*PredictedSenseProb/);
});
