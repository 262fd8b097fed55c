// One round of a user's work in all five views. It leaves the library as it found it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  chooseData,
  clusterRows,
  exportRun,
  pick,
  queue,
  showView,
  train,
} from '../e2e/support/steps.ts';
import { seeded } from '../support/seeded.ts';
import { workFile } from './inputs.ts';

const VERBS = 'take make give find use send call need know want work buy see tell keep'.split(' ');
const FORMATS = ['html', 'tsv', 'model', 'latex'];
const SLOW = { timeout: 300_000 };

const dataFile = (name) => join(process.env.VERBSCOPE_TEST_DATA ?? '', name);

export function browsing(app, pause) {
  const { page } = app;
  const random = seeded(1);
  const runs = page.getByRole('navigation', { name: 'Runs' });
  const runButton = (name) => runs.locator('button[aria-current]').filter({ hasText: name });
  const options = (name) => page.getByRole('listbox', { name, exact: true }).getByRole('option');
  let round = 0;

  async function click(target) {
    await target.click();
    await pause();
  }
  async function clickAny(targets) {
    await targets.first().waitFor();
    await click(targets.nth(random.below(Math.min(4, await targets.count()))));
  }
  async function eachChoice(group, then = async (_at) => {}) {
    const choices = page.getByRole('radiogroup', { name: group }).getByRole('radio');
    await choices.first().waitFor();
    for (const [at, choice] of [...(await choices.all()).entries()].reverse()) {
      await click(choice);
      await then(at);
    }
  }
  async function trainRun(name, values) {
    await showView(page, 'Train');
    await train(page, { 'Name of the run': name, Iterations: 20, ...values });
    await button(queue(page), 'Open').first().waitFor(SLOW);
    await pause();
    await click(button(queue(page), 'Take off the list').first());
  }

  async function prepare() {
    await chooseData(page, dataFile('corpora/en-ewt-dev.conllu.gz'));
    await trainRun('Kept', { Clusters: 12 });
    await runButton('Kept').click();
    await showView(page, 'Evaluate');
    await page.getByRole('radio', { name: 'Classes' }).click();
    await pick(page, 'Add a class list…', dataFile('classes/levin-1993.tsv'));
    await page.getByRole('table').first().waitFor(SLOW);
    page.setDefaultTimeout(30_000);
  }

  const steps = {
    async training() {
      await trainRun('Passing', { Clusters: 13 + (round++ % 4), Seed: round });
      await click(runButton('Passing').first());
    },
    async clusters() {
      await showView(page, 'Clusters');
      for (let i = 0; i < 3; i++) {
        await clickAny(clusterRows(page));
        await clickAny(page.getByRole('treegrid').getByRole('row').or(options('Words')));
      }
      await page.getByRole('textbox', { name: /^Name of cluster/ }).fill(`Round ${round}`);
      await eachChoice('Score');
      await eachChoice('Layout');
    },
    async words() {
      for (let i = 0; i < 3; i++) {
        const verb = random.pick(VERBS);
        await page.getByRole('combobox', { name: 'Search' }).fill(verb);
        await click(
          options('Matches')
            .filter({ hasText: `verb ${verb}` })
            .first(),
        );
        await clickAny(options('Readings').filter({ hasText: '%' }));
        await clickAny(options('Lines'));
      }
      await click(button(page, 'Back'));
    },
    async comparing() {
      await showView(page, 'Compare');
      await eachChoice('What to compare', async (at) => {
        if (at === 0) await clickAny(options('Matched clusters'));
      });
    },
    async evaluating() {
      await showView(page, 'Evaluate');
      await eachChoice('Measure');
      await click(page.getByRole('radio', { name: 'Classes' }));
      await page.getByRole('table').first().waitFor(SLOW);
    },
    async exporting() {
      await exportRun(app, FORMATS[round % FORMATS.length], workFile('export'));
      await pause();
      rmSync(workFile('export'));
    },
    async deleting() {
      await showView(page, 'Clusters');
      await click(runButton('Kept'));
      for (let left = await runButton('Passing').count(); left > 0; left--) {
        await button(runs, 'Actions for Passing').first().press('Enter');
        await click(page.getByRole('menuitem', { name: 'Delete' }));
      }
      await click(clusterRows(page).first());
      for (const dismiss of (await button(page, 'Dismiss').all()).reverse())
        await dismiss.dispatchEvent('click');
    },
  };
  return { prepare, steps };
}
