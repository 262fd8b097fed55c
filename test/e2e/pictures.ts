// Makes the manual's pictures in docs/images, from the examples that the app comes with. Run it by hand, after a
// build: `node test/e2e/pictures.ts`. It chooses by words, so that it outlasts a change of the training method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchBrowser } from './support/drivers.ts';
import { ROOT } from './support/programs.ts';
import { button, chooseData, clusterRows, drop, field, queue, showView, train } from './support/steps.ts';

/** Model-labelled, and only an illustration. */
const CLASSES = {
  motion: 'go come walk travel arrive move return fly',
  saying: 'say claim argue announce explain admit insist state',
  thinking: 'think believe know assume guess hope suspect realize',
  eating: 'eat drink cook bake taste chew swallow',
  giving: 'give send offer hand lend grant award',
  making: 'make build create produce develop design construct',
  change: 'increase decrease grow change rise fall improve expand',
  wanting: 'want try plan decide intend attempt refuse',
};

const home = mkdtempSync(join(tmpdir(), 'verbscope-pictures-'));
const app = await launchBrowser({ home, env: { VERBSCOPE_EXAMPLES: 'on' } });
const { page } = app;
page.setDefaultTimeout(600_000);

const choose = (name) => page.getByRole('radio', { name, exact: true }).click();
const rows = (name) => page.getByRole('listbox', { name, exact: true }).getByRole('option');

async function picture(name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  // Some queries begin only when others have been answered.
  for (let calm = 0; calm < 2; calm++) {
    await page.waitForTimeout(500);
    await page.waitForFunction(
      () => !document.querySelector('[aria-busy=true], output .lucide-loader-circle'),
    );
  }
  while (await button(page, 'Dismiss').count()) await page.waitForTimeout(500);
  await page.screenshot({ path: join(ROOT, 'docs', 'images', `${name}.png`) });
}

async function firstLook() {
  await page.getByRole('banner').getByText('General English, 14M words (example)').waitFor();
  await page.getByRole('radio', { name: 'List' }).click();
  await page.getByRole('treegrid').waitFor();
  await field(page, 'Filter clusters').fill('eat');
  await clusterRows(page).first().click();
  await field(page, 'Filter clusters').fill('');
  await page.getByRole('tab', { name: /^obj/ }).click();
  await picture('clusters');
}

async function entry() {
  await page.getByRole('combobox', { name: 'Search' }).fill('run');
  await rows('Matches').first().waitFor();
  await page.keyboard.press('Enter');
  await rows('Readings').nth(1).click();
  await picture('words');
}

async function twoRuns() {
  await showView(page, 'Compare');
  await choose('What differs most');
  await field(page, 'In').selectOption('obj');
  await picture('compare');

  await choose('Recurrence');
  await button(page, 'Train more seeds…').click();
  await button(page.getByRole('dialog'), 'Train').click();
  await page.getByText(/recur in all 5 runs/).waitFor();
  await page.getByRole('listbox', { name: 'Clusters and their matches' }).press('Home');
  await picture('recurrence');
}

async function paper() {
  await choose('Alternations');
  await rows('Verbs').first().waitFor();
  await picture('alternations');

  await showView(page, 'Evaluate');
  await choose('Classes');
  await button(page, 'Add a class list…').waitFor();
  const lines = Object.entries(CLASSES).flatMap(([name, verbs]) =>
    verbs.split(' ').map((verb) => `${verb},${name}\n`),
  );
  await drop(page, 'classes.csv', Buffer.from(lines.join('')));
  await field(page, 'Labelled by').fill('a language model, as an illustration');
  await picture('evaluate');
}

async function ownData() {
  await chooseData(page, join(ROOT, 'assets', 'examples', 'child-directed.tuples.gz'));
  await train(page, { Clusters: 20 });
  await button(queue(page), 'Open').nth(4).waitFor();
  await picture('train');
}

try {
  for (const step of [firstLook, entry, twoRuns, paper, ownData]) await step();
} finally {
  await app.close();
  rmSync(home, { recursive: true });
}
