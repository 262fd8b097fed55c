import { afterEach, expect, test, vi } from 'vitest';
import { realParser } from '../support/needs.ts';
import { docx, xlsx } from '../texts/documents.ts';
import { folderOf } from '../texts/support.ts';
import { testEngine } from './support.ts';

afterEach(() => void vi.unstubAllEnvs());

const SENTENCE = 'The goats eat the hay in the barn, and the farmer sells their milk.';

test.for([
  ['texts', 'a.txt', SENTENCE],
  ['texts', 'a.docx', docx(SENTENCE)],
  ['texts', 'a.csv', `id,answer\n1,"${SENTENCE}"\n`],
  ['texts', 'a.xlsx', xlsx([['text'], [SENTENCE]])],
  ['data', 'b.txt', '3 eat subj goat\n'],
  ['data', 'b.csv', `verb,subj,sentence\neat,goat,"${SENTENCE}"\n`],
])('tells %s in %s', async ([kind, name, content]) => {
  const { api, upload } = testEngine();
  expect((await api.openUpload(await upload(content, name))).kind).toBe(kind);
});

test('an opened folder is parsed whole, and goes on after Cancel or in another engine', async (context) => {
  vi.stubEnv('VERBSCOPE_PYTHON', realParser(context).python);
  const { api, ended, until, openPath, home } = testEngine();
  const story = (day) => `On day ${day}, the goats ate the hay.\n\n`.repeat(day === 0 ? 1400 : 100);
  const files = Array.from({ length: 12 }, (_, day) => [`${day}.txt`, story(day)]);
  const { outcome: request } = await openPath(folderOf(Object.fromEntries(files)));
  expect((await ended(await api.readCorpus({ ...request, wordnet: null }))).remedy).toBe('texts');

  const job = await api.parseTexts(request);
  expect((await testEngine(home).api.unfinishedTexts({})).files).toEqual(request.files);
  await until(job, ({ progress }) => progress?.stage === 'parsing' && progress.share > 0);
  await api.cancelJob({ job });
  expect(await api.unfinishedTexts({})).toBe(null);

  const { report } = (await ended(await api.parseTexts(request))).outcome;
  expect(report).toMatchObject({ documents: 12, sentences: 2500 });
  expect(report.reusedShare).toBeGreaterThan(0);
  expect((await ended(await api.parseTexts(request))).outcome.report.reusedShare).toBe(1);
});
