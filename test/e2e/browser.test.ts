import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lscModel, TUPLES } from '../engine/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { eventually } from './lexicon.ts';
import { startServing } from './support/drivers.ts';
import { inChromium } from './support/hosts.ts';
import { button, chooseData, field, pick, queue, train } from './support/steps.ts';

test('the page connects again after a break, and says so when the server has gone', async (context) => {
  const { page, server } = await inChromium(context, { home: scratchFolder() });
  const sockets = [];
  await page.routeWebSocket(/./, (socket) => void sockets.push(socket.connectToServer()));
  await page.reload();
  await button(page, 'Train a model').waitFor();
  const notice = page.getByText('The connection to Verbscope is lost');
  await Promise.all([notice.waitFor(), sockets[0].close()]);
  await notice.waitFor({ state: 'hidden' });
  expect(sockets).toHaveLength(2);
  await server.stop();
  await notice.waitFor();
});

test('an imported wordnet is chosen in the form and trained with; a wrong value is named', async (context) => {
  const home = scratchFolder();
  writeFileSync(join(home, 'data.txt'), TUPLES);
  writeFileSync(
    join(home, 'small.txt'),
    '0 thing\n\t1 2\n1 bread cake soup\n\t\n2 car truck bus van woman\n\t\n',
  );
  const { page } = await inChromium(context, { home });
  await chooseData(page, join(home, 'data.txt'));
  await pick(page, 'Import…', join(home, 'small.txt'));
  await page.getByRole('table', { name: 'Nouns that the wordnet lacks' }).getByText('pasta').waitFor();

  await field(page, 'Seed').fill('one');
  await page.getByText('Must be a whole number from 0').waitFor();
  expect(await button(page, 'Train').isDisabled()).toBe(true);
  await page.evaluate(() => (document.hasFocus = () => false));
  await train(page, { Seed: 1, Clusters: 2, 'Name of the run': 'Mine' });
  await eventually(() => page.title()).toBe('Mine is trained · Verbscope');
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  expect(await page.title()).toBe('Verbscope');
  await button(queue(page), 'Open').click();
  await page
    .getByRole('banner')
    .getByText(/Mine.*small/)
    .waitFor();
});

test('training that was stopped with the server goes on unasked at the next launch', async (context) => {
  const home = scratchFolder();
  writeFileSync(join(home, 'data.txt'), TUPLES);
  const { page, server } = await inChromium(context, { home });
  await chooseData(page, join(home, 'data.txt'));
  await train(page, { Clusters: 1000, Iterations: 100_000 });
  await queue(page).getByText(/ left/).waitFor();
  await server.stop();
  const next = await startServing(home, ['serve']);
  onTestFinished(() => next.stop());
  await page.goto(next.url);
  await eventually(() => page.title()).toMatch(/^\d+% · Verbscope$/);
});

test('"serve" refuses a damaged model on the command line', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'cut.lsc'), lscModel().subarray(0, -3));
  await expect(startServing(home, ['serve', join(home, 'cut.lsc')])).rejects.toThrow(/cut.lsc: /);
});

test('"open" says so and serves where Electron cannot be had', async () => {
  const home = scratchFolder();
  const server = await startServing(home, ['open'], { DISPLAY: ':none', ELECTRON_OVERRIDE_DIST_PATH: home });
  await server.stop();
  expect(server.notes).toMatch(/Electron is not installed.*browser mode/);
});
