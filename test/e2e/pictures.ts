// Makes the manual's pictures in docs/images, from the examples that the app comes with. Run it by hand, after a
// build: `node test/e2e/pictures.ts`. It chooses by words, so that it outlasts a change of the training method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchBrowser } from './support/drivers.ts';
import { ROOT } from './support/programs.ts';
import { button, chooseData, clusterRows, field, queue, showView, train } from './support/steps.ts';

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

async function openRun(name) {
  await page.getByRole('button', { name }).first().click();
  await page.getByRole('banner').getByText(name).waitFor();
}

async function firstLook() {
  await page.locator('[data-cluster]').first().waitFor();
  await page.getByRole('button', { name: /^Speech to children/ }).waitFor();
  await picture('map');

  await choose('List');
  await field(page, 'Filter clusters').fill('eat');
  await clusterRows(page)
    .filter({ hasText: /eat FOOD/i })
    .first()
    .click();
  await field(page, 'Filter clusters').fill('');
  await page.getByRole('tab', { name: /^obj/ }).click();
  await picture('clusters');
}

async function paper() {
  await showView(page, 'Compare');
  await choose('Alternations');
  await rows('Verbs').first().waitFor();
  await picture('alternations');
}

async function entry() {
  await openRun(/^State of the Union/);
  await page.getByRole('combobox', { name: 'Search' }).fill('raise');
  await rows('Matches').first().waitFor();
  await page.keyboard.press('Enter');
  await rows('Readings').nth(1).click();
  await picture('words');
}

async function difference() {
  await showView(page, 'Compare');
  await choose('Parts of the corpus');
  await field(page, 'By').selectOption('year');
  await field(page, 'Show').selectOption('verb');
  await rows('Differences').first().waitFor();
  await picture('trend');

  await choose('Recurrence');
  await button(page, 'Train more seeds…').click();
  await button(page.getByRole('dialog'), 'Train').click();
  await page.getByText(/recur in all 5 runs/).waitFor();
  await page.getByRole('listbox', { name: 'Clusters and their matches' }).press('Home');
  await picture('recurrence');
}

async function ownData() {
  await chooseData(page, join(ROOT, 'assets', 'examples', 'child-directed.tuples.gz'));
  await train(page, { Clusters: 20 });
  await button(queue(page), 'Open').nth(4).waitFor();
  await picture('train');
}

try {
  for (const step of [firstLook, paper, entry, difference, ownData]) await step();
} finally {
  await app.close();
  rmSync(home, { recursive: true });
}
