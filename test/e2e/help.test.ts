import axe from 'axe-core';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { eventually } from './lexicon.ts';
import { HOSTS } from './support/hosts.ts';
import { button, field, showView } from './support/steps.ts';

test.for(HOSTS)('the manual is read in %s, from the app’s own files', async ([, launch], context) => {
  const app = await launch(context, { home: scratchFolder() });
  const { page } = app;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const help = page.getByRole('dialog', { name: 'Help' });
  const article = help.getByRole('article');
  const contents = help.getByRole('navigation', { name: 'Contents' });
  const shown = () =>
    article
      .locator('h1')
      .getAttribute('id')
      .then((id) => id.split('#')[0]);
  const scrollTop = () => article.evaluate((element) => element.scrollTop);

  await showView(page, 'Compare');
  await page.keyboard.press('F1');
  expect(await shown()).toBe('compare');
  await contents.getByRole('button', { name: /tutorial/i }).click();
  await eventually(() =>
    article
      .locator('img')
      .first()
      .evaluate((image) => image.naturalWidth),
  ).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await page.locator('[role=tab]:focus').waitFor();

  await showView(page, 'Train');
  await button(page, 'Help').click();
  expect(await shown()).toBe('corpora');
  const link = article.locator('a[data-place]:not([data-place^=corpora])').last();
  const [target] = (await link.getAttribute('data-place')).split('#');
  await link.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.closest('article').addEventListener('scroll', () => requestAnimationFrame(resolve));
        element.scrollIntoView();
      }),
  );
  const left = await scrollTop();
  await link.click();
  await eventually(shown).toBe(target);
  await page.keyboard.press('Alt+ArrowLeft');
  await eventually(shown).toBe('corpora');
  expect(await scrollTop()).toBe(left);

  await field(help, 'Search the manual').fill('full SCREEN f11');
  await button(contents, 'Shortcuts').click();
  await eventually(shown).toBe('desktop');
  expect(await scrollTop()).toBeGreaterThan(0);
  if (app.chooseInMenu) {
    await app.chooseInMenu('View', 'Words');
    await help.waitFor({ state: 'hidden' });
    await app.chooseInMenu('Help', 'Third-Party Notices');
    expect(await shown()).toBe('third-party-notices');
  } else {
    await page.evaluate(axe.source);
    expect(
      await page.evaluate(
        `axe.run('[role=dialog]').then(({ violations }) => violations.map(({ id }) => id))`,
      ),
    ).toEqual([]);
  }
  expect(requests.filter((url) => !url.startsWith(page.url()))).toEqual([]);
  expect(app.problems).toEqual([]);

  // A part that throws as it is drawn leaves no blank window.
  await page.keyboard.press('Escape');
  await page.evaluate(() => {
    document.createElement = (tag) =>
      Document.prototype.createElement.call(document, tag === 'article' ? '!' : tag);
  });
  await button(page, 'Help').click();
  await help.getByText('The manual cannot be shown').waitFor();
  await page.evaluate(() => delete document.createElement);
  await button(help, 'Try again').click();
  await article.waitFor();
});
