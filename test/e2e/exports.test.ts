import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mean, sampleCorrelation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { HOSTILE, namedRun } from '../formats/named-run.ts';
import { runProgram } from '../support/outside-programs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { HOSTS, inChromium } from './support/hosts.ts';
import { button, clusterRows, exportRun, field } from './support/steps.ts';

const [SCRIPT, FORMULA, SIGNS, PROTO] = HOSTILE;
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

async function openNamedRun(context, launch = inChromium) {
  const home = scratchFolder();
  const file = join(home, 'named.verbscope');
  writeFileSync(file, writeModelFile(namedRun()));
  const app = await launch(context, { home, file });
  await app.page.getByRole('treegrid').waitFor();
  return { ...app, path: (name) => join(home, name) };
}

/** A picture's darkness in each cell of a coarse grid, from 0 to 255: what is left of it in greyscale. */
function darkness(page, png) {
  return page.evaluate(async (base64) => {
    const picture = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
    );
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(picture, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    const cells = Array.from({ length: 60 * 16 }, () => 0);
    for (let at = 0; at < width * height; at++) {
      const grey = 0.3 * data[4 * at] + 0.59 * data[4 * at + 1] + 0.11 * data[4 * at + 2];
      const cell = Math.floor((16 * at) / width / height) * 60 + Math.floor((60 * (at % width)) / width);
      cells[cell] += ((255 - grey) * cells.length) / width / height;
    }
    return cells;
  }, png.toString('base64'));
}

test.for(HOSTS)(
  'in %s, a figure of a dark window is light, and alike as SVG and PNG',
  async ([, launch], context) => {
    const { page, problems, saveTo, path } = await openNamedRun(context, launch);
    await page.emulateMedia({ colorScheme: 'dark' });
    for (const kind of ['SVG', 'PNG']) {
      await page.getByRole('button', { name: /^Export cluster 1/ }).click();
      await saveTo(path(kind), () => page.getByRole('menuitem', { name: `Figure as ${kind}` }).click());
      await page.getByRole('menu').waitFor({ state: 'detached' });
    }
    const svg = readFileSync(path('SVG'), 'utf8');
    expect(svg).toContain(FORMULA);
    expect(svg).toContain('>preferred<');
    expect(svg).not.toMatch(/var\(|class=|<script/);

    const ours = await darkness(page, readFileSync(path('PNG')));
    const theirs = await darkness(page, runProgram(context, 'rsvg-convert', ['--zoom', '3', path('SVG')]));
    expect(sampleCorrelation(ours, theirs)).toBeGreaterThan(0.9);
    expect(mean(ours)).toBeLessThan(40);
    expect(Math.max(...theirs)).toBeGreaterThan(80);
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    expect(problems).toEqual([]);
  },
);

test('names are saved as they are typed, reach a second window, and can be undone', async (context) => {
  const { page, problems, server } = await openNamedRun(context);
  const other = await page.context().browser().newPage();
  await other.goto(server.url);
  const nameIn = (window) => field(window, 'Name of cluster 1');
  await nameIn(page).fill('meals');
  await eventually(() => nameIn(other).inputValue()).toBe('meals');
  await page.keyboard.press('Escape');
  await eventually(() => nameIn(other).inputValue()).toBe(FORMULA);

  await nameIn(page).fill(SCRIPT);
  await clusterRows(page).last().click();
  await eventually(() => clusterRows(other).first().innerText()).toContain(SCRIPT);
  await clusterRows(page).first().click();
  await button(page, 'Undo the last edit of cluster 1').click();
  await eventually(() => nameIn(page).inputValue()).toBe(FORMULA);
  await eventually(() => nameIn(other).inputValue()).toBe(FORMULA);
  expect(problems).toEqual([]);
});

test('a tuple is pinned, another excluded and taken back, and the run retrained', async (context) => {
  const { page, problems } = await openNamedRun(context);
  async function correct(row, item) {
    await page.getByRole('listbox', { name: 'Tuples' }).getByRole('option').nth(row).click();
    await page.getByRole('button', { name: /^Correct / }).click();
    await page.getByRole('menuitem', { name: item }).click();
  }
  await page.getByRole('button', { name: /^Concordance/ }).click();
  await correct(0, 'Exclude as misparsed');
  await correct(1, 'Pin to a cluster…');
  await field(page, 'Cluster').selectOption({ label: `0 · ${PROTO}` });
  await button(page, 'Pin').click();
  await page.getByText('2 corrections wait').waitFor();
  await correct(0, 'Take the correction back');
  await page.getByText('1 correction waits').waitFor();

  await button(page, 'Review and retrain…').click();
  await page.getByRole('dialog').getByText(`“${PROTO} obj tea” is pinned to cluster 0`).waitFor();
  await button(page, 'Retrain').click();
  await button(page, 'Open').click();
  await page.getByText('Trained with 1 correction.').waitFor();
  await eventually(() => clusterRows(page).allInnerTexts()).toContainEqual(expect.stringContaining(FORMULA));
  expect(problems).toEqual([]);
});

test('the exported page works from a file with no network, and offers nothing that it cannot do', async (context) => {
  const app = await openNamedRun(context);
  const { page, problems, path } = app;
  await exportRun(app, 'html', path('run.html'));
  await page.goto('about:blank');
  await app.server.stop();
  await page.context().setOffline(true);
  const requests = [];
  page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
  page.on('dialog', (dialog) => problems.push(dialog.message()));
  await page.goto(pathToFileURL(path('run.html')).href);

  await page.getByRole('article').getByText(`${SCRIPT} &amp;`).waitFor();
  await page.getByRole('radio', { name: 'div', exact: true }).click();
  await page.getByRole('treegrid').getByText('×1.8').waitFor();
  await page.getByRole('button', { name: /^Concordance/ }).click();
  await page.getByRole('listbox', { name: 'Tuples' }).getByRole('option').first().click();
  await page.getByText('This page holds only counts').waitFor();
  const dead = /Attach|Correct|Export…|Name of|note on|Fix the sense/;
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(dead);

  await page.getByRole('combobox', { name: 'Search' }).fill(SCRIPT);
  await page.keyboard.press('Enter');
  await page.getByRole('listbox', { name: 'Readings' }).getByText(SIGNS).click();
  await page.getByText('on a reading').waitFor();
  await page.getByRole('button', { name: /^Export the entry/ }).click();
  await app.saveTo(path('entry.tsv'), () => page.getByRole('menuitem', { name: 'Table as TSV' }).click());
  expect(readFileSync(path('entry.tsv'), 'utf8')).toContain(SIGNS);
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(dead);
  await button(page, 'Methods').click();
  await page.getByText('We used Verbscope').waitFor();
  expect(requests).toEqual([page.url()]);
  expect(problems).toEqual([]);
});
