import axe from 'axe-core';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { CLASS_LIST, eventually, LEXICON, lookUp, options, RATINGS, trainLexicon } from './lexicon.ts';
import { inChromium } from './support/hosts.ts';
import { button, drop, field, showView, train } from './support/steps.ts';

/** A theme changes only colours, so the other rules run once. */
const RULES = { dark: { runOnly: ['color-contrast', 'link-in-text-block'] }, light: {} };

async function seriousFindings(page, colorScheme) {
  const settings = JSON.stringify({ resultTypes: ['violations'], ...RULES[colorScheme] });
  const violations = await page.evaluate(`axe.run(${settings}).then(({ violations }) => violations)`);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** Opens an empty library. `check` adds to `findings`. */
async function audit(context) {
  const home = scratchFolder();
  const { page } = await inChromium(context, { home });
  await page.evaluate(axe.source);
  const findings = [];
  async function check(place) {
    await eventually(() => page.locator('[aria-busy=true], output:has(.lucide-loader-circle)').count()).toBe(
      0,
    );
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      findings.push(
        ...(await seriousFindings(page, colorScheme)).map(
          (finding) => `${place}, ${colorScheme}, ${finding}`,
        ),
      );
    }
  }
  return { home, page, check, findings };
}

test('axe finds nothing serious in any view, in either theme', async (context) => {
  const { home, page, check, findings } = await audit(context);
  await button(page, 'Train a model').waitFor();
  await check('welcome');
  await trainLexicon(page, home);
  await showView(page, 'Train');
  await train(page, { Clusters: 4 });
  await page.getByRole('button', { name: /^lexicon.*4 clusters/ }).waitFor();
  await check('Train');

  await showView(page, 'Clusters');
  await button(page, 'Concordance').click();
  await options(page, 'Tuples').first().click();
  await check('Clusters');
  await page.getByRole('radio', { name: 'Map' }).click();
  await page.getByRole('application').press('ArrowRight');
  await check('map');

  await showView(page, 'Words');
  await check('Words');
  await page.getByRole('textbox').fill('eat bread\neat braed');
  await check('scores');
  for (const word of ['basket', 'subj:obj', 'carry']) {
    await lookUp(page, word);
    await check(word);
  }
  await options(page, 'Readings').nth(1).click();
  await check('a reading');
  await page.getByRole('combobox', { name: 'Search' }).fill('food');
  await options(page, 'Matches').first().waitFor();
  await check('search');
  await options(page, 'Matches')
    .filter({ hasText: /^concept/ })
    .first()
    .click();
  await check('a concept');
  await button(page, 'Export…').click();
  await check('the export dialog');
  await page.keyboard.press('Escape');

  // Each part of these views is behind their first switch.
  for (const view of ['Compare', 'Evaluate']) {
    await showView(page, view);
    await check(view);
    for (const part of (
      await page.getByRole('main').getByRole('radiogroup').first().getByRole('radio').all()
    ).slice(1)) {
      await part.click();
      await check(`${view}, ${await part.innerText()}`);
    }
  }
  expect(findings).toEqual([]);
});

test('nor in the scores of dropped test files, and pinning can be cancelled and tried again', async (context) => {
  const { home, page, check, findings } = await audit(context);
  await trainLexicon(page, home);
  await showView(page, 'Evaluate');
  await page.getByRole('radio', { name: 'Senses' }).click();
  await button(page, 'Add tagged sentences…').waitFor();
  await drop(page, 'tagged.conllu', Buffer.from(LEXICON));
  await field(page, 'Test on').waitFor();
  await drop(page, 'other.conllu', Buffer.from(LEXICON.repeat(2)));
  await button(page, 'Remove other.conllu').waitFor();
  for (const fold of ['Settings of the classifier', 'Pin a sense to a cluster'])
    await button(page, fold).click();
  await field(page, 'Senses').fill('s1');
  await button(page, 'Train with pins').click();
  await button(page, 'Cancel').dispatchEvent('click');
  await button(page, 'Train with pins').waitFor();
  expect(await button(page, 'Show the new run’s clusters').count()).toBe(0);
  await button(page, 'Train with pins').click();
  await button(page, 'Show the new run’s clusters').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
  await check('scored senses');
  await field(page, 'Compare with').selectOption('all');

  for (const [measure, figure, file] of [
    ['Ratings', 'Spearman', RATINGS],
    ['Classes', 'F1', CLASS_LIST],
  ]) {
    await page.getByRole('radio', { name: measure }).click();
    await drop(page, 'table.tsv', Buffer.from(file));
    await page
      .getByRole('region', { name: new RegExp(`^${figure} by `) })
      .and(page.locator(':has(svg [role=button])'))
      .waitFor();
    await check(`scored ${measure}`);
  }
  expect(findings).toEqual([]);
});
