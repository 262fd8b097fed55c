import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { FARM, OTHER_CORPUS } from '../corpus/farm.ts';
import { workplace } from '../support/command-line.ts';
import { scratchFolder } from '../support/scratch.ts';
import { HOSTS, inChromium, inElectron } from './support/hosts.ts';
import { button, clusterRows, drop, field, pick, queue, showView, train } from './support/steps.ts';

const tupleRows = (page) => page.getByRole('listbox', { name: 'Tuples' }).getByRole('option');
const sentences = (page) => page.getByRole('region', { name: 'Concordance' });
const dataText = (page) => () => page.getByRole('region', { name: 'Training data' }).innerText();
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

async function showTuples(page) {
  await clusterRows(page).first().click();
  if ((await button(page, 'Concordance').getAttribute('aria-expanded')) !== 'true')
    await button(page, 'Concordance').click();
}

test('the first launch shows an example, whose clusters can be read and whose tuples can be scored', async (context) => {
  const { page, problems } = await inElectron(context, {
    home: scratchFolder(),
    env: { VERBSCOPE_EXAMPLES: 'on' },
  });
  await page
    .getByRole('banner')
    .getByText('General English, 14M words (example)')
    .waitFor({ timeout: 150_000 });

  const discs = page.getByRole('application', { name: /^Map/ }).locator('[data-cluster]');
  await eventually(() => discs.count()).toBe(100);
  await discs.filter({ hasText: /^say/ }).first().click();
  await page.getByRole('heading', { level: 1 }).getByText('say').waitFor();
  await page.getByRole('searchbox', { name: 'Filter clusters' }).fill('buy');
  await page.getByRole('listbox', { name: 'Clusters' }).getByRole('option').first().click();
  await showTuples(page);
  const tree = page.getByRole('treegrid');
  const bySkew = await tree.innerText();
  await page.getByRole('radio', { name: 'div' }).click();
  await eventually(() => tree.innerText()).not.toBe(bySkew);
  await tupleRows(page).first().click();
  await eventually(() => sentences(page).innerText()).toMatch(/no sentences[^]*EWT[^]*Attach the corpus/);

  await showView(page, 'Words');
  await field(page, 'Tuples, one on each line').fill('eat stone\neat bread');
  await eventually(() => page.getByRole('main').innerText()).toMatch(
    /\b1\s+eat obj bread[^]*\b2\s+eat obj stone/,
  );

  const runs = page.getByRole('navigation', { name: 'Runs' });
  await runs.getByText('Speech to children').waitFor({ timeout: 150_000 });
  expect(await runs.innerText()).toMatch(/General English[^]*State of the Union[^]*Speech to children/);
  expect(await page.getByRole('banner').innerText()).toContain('General English');
  expect(problems).toEqual([]);
});

describe.each(HOSTS)('in %s', (_, launch) => {
  test('a dropped corpus is filtered and trained, and leads back to its sentences after a restart', async (context) => {
    const home = scratchFolder();
    const app = await launch(context, { home });
    const { page } = app;
    await button(page, 'Train a model').waitFor();
    await drop(page, 'farm.conllu.gz', gzipSync(FARM));
    await eventually(dataText(page)).toMatch(
      /28 sentences read[^]*Verbs seen under 5 times\s+would cost\s+1 type\s+3 tokens/,
    );
    expect(await field(page, 'Clusters').inputValue()).toBe('2');

    await button(page, 'All sentences').click();
    await field(page, 'fiction').click();
    await button(page, 'Use these').click();
    await eventually(dataText(page)).toMatch(/Words\s+51\s/);
    await train(page, { Clusters: 1, Iterations: 3 });
    await button(queue(page), 'Open').waitFor();
    expect(app.problems).toEqual([]);
    await app.close();

    rmSync(join(home, 'uploads'), { recursive: true });
    const { page: again } = await launch(context, { home });
    await again.getByRole('banner').getByText('news · farm').waitFor();
    await showTuples(again);
    await tupleRows(again).filter({ hasText: 'lorry' }).click();
    await eventually(() => sentences(again).innerText()).toMatch(/6 lines from 1 document/);
    const line = sentences(again).getByRole('listbox').getByRole('option').first();
    await line.click();
    await eventually(() => sentences(again).innerText()).toMatch(
      /The farmer parks lorry\s+farm.conllu.gz · line \d+ · lorries/,
    );
    const marks = line.locator('mark');
    expect(
      await marks.evaluateAll((all) => all.map((mark) => `${mark.dataset.role} ${mark.textContent}`)),
    ).toEqual(['subj farmer', 'verb parks', 'obj lorry']);
  });
});

test('a folder is split into a run for each file, and a shared model takes its corpus', async (context) => {
  const { succeed, path } = workplace({ 'farm.conllu': FARM, 'sea.conllu': OTHER_CORPUS });
  succeed('extract farm.conllu --no-evidence -o t');
  succeed('train t --method lsc --clusters 1 -o m');
  const { page } = await inChromium(context, { home: scratchFolder(), file: path('m') });
  await showTuples(page);
  await tupleRows(page).filter({ hasText: 'lorry' }).click();
  await pick(page, 'Attach the corpus…', path('farm.conllu'));
  await eventually(() => sentences(page).innerText()).toMatch(/6 lines from 1 document\s+few documents/);

  mkdirSync(path('texts/deep'), { recursive: true });
  const files = { 'farm.conllu': FARM, 'deep/sea.conllu': OTHER_CORPUS, 'notes.txt': 'No corpus' };
  for (const [name, content] of Object.entries(files)) writeFileSync(path(`texts/${name}`), content);
  await showView(page, 'Train');
  await pick(page, 'Choose a folder…', path('texts'));
  await field(page, 'Split by').selectOption('file');
  await eventually(dataText(page)).toMatch(/30 sentences read[^]*a run for each of the 2 parts/);
  await train(page, { Iterations: 2 });
  await page.getByRole('navigation', { name: 'Runs' }).getByText('texts/deep/sea.conllu').waitFor();
  await eventually(() => button(queue(page), 'Open').count()).toBe(2);
});
