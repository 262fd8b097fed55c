import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Library } from '../../core/engine/library/library.ts';
import { conllu } from '../corpus/support.ts';
import { lscModel } from '../engine/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { eventually, LEXICON, trainLexicon } from './lexicon.ts';
import { inChromium, inElectron } from './support/hosts.ts';
import { button, chooseData, drop, field, queue, showView } from './support/steps.ts';

/** Forty verbs with forty nouns each, for which more clusters are proposed than for the lexicon. */
const WIDE = Array.from({ length: 1600 }, (_, at) => {
  const [verb, noun] = [at % 40, Math.floor(at / 40)].map((n) => 'o'.repeat(n + 1));
  return conllu(`cow/NOUN/2/nsubj m${verb}/VERB/0/root z${noun}/NOUN/2/obj`);
}).join('');

test('the bin gives a run back, and is emptied after a question', async (context) => {
  const home = scratchFolder();
  const library = new Library(home);
  for (const verb of ['eat', 'cook']) library.delete(library.import(lscModel(verb), verb));
  const { page, problems } = await inChromium(context, { home });
  await button(page, 'Bin').click();
  await page.getByText('30 days left').first().waitFor();
  await button(page, 'Restore eat').click();
  await button(page, 'Restored eat').waitFor();
  await button(page, 'Empty the bin…').click();
  await page.getByRole('dialog', { name: 'Erase 1 run for good?' }).waitFor();
  await button(page, 'Erase').click();
  await eventually(() => readdirSync(join(home, 'runs', 'bin'))).toEqual([]);
  expect(library.list()).toMatchObject([{ name: 'eat' }]);
  await button(page, 'Bin').click();
  await page.getByText('The bin is empty.').waitFor();
  expect(problems).toEqual([]);
});

test('Reset goes back to what suits the corpus, can be undone, and lets the next corpus propose', async (context) => {
  const home = scratchFolder();
  writeFileSync(join(home, 'lexicon.conllu'), LEXICON);
  const { page } = await inChromium(context, { home });
  await chooseData(page, join(home, 'lexicon.conllu'));
  const clusters = () => field(page, 'Clusters').inputValue();
  const proposed = await clusters();
  await field(page, 'Clusters').fill('7');
  await button(page, 'Reset').click();
  expect(await clusters()).toBe(proposed);
  await button(page, 'Undo').click();
  await eventually(clusters).toBe('7');

  await button(page, 'Reset').click();
  await drop(page, 'wide.conllu', Buffer.from(WIDE));
  await eventually(clusters).not.toBe(proposed);
  await page.getByText(`About ${await clusters()} suit this data.`).waitFor();
});

test('a model that cannot be trained further is not swapped for another', async (context) => {
  const home = scratchFolder();
  const { page } = await inChromium(context, { home });
  await trainLexicon(page, home);
  await drop(page, 'old.lsc', lscModel());
  await page.getByRole('banner').getByText('old.lsc').waitFor();
  await showView(page, 'Train');
  await button(page, 'Train a run further…').click();
  expect(await button(page, 'Train further').isDisabled()).toBe(true);
  await page.getByText('“old.lsc” cannot be trained further').waitFor();
  await field(page, 'Run or checkpoint').selectOption({ index: 1 });
  await button(page, 'Train further').click();
  await queue(page).getByText('lexicon deep 6 + 50').waitFor();
});

test('quitting while only the examples train asks nothing', async (context) => {
  const home = scratchFolder();
  const app = await inElectron(context, { home, env: { VERBSCOPE_EXAMPLES: 'on' } });
  await button(app.page, 'New run').waitFor();
  // A question would wait for its answer, and the app with it.
  await app.inMain((electron) => void setImmediate(() => electron.app.quit()));
  expect(await app.exited).toEqual([0, null]);
});
