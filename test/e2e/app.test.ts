import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lscModel, TUPLES } from '../engine/support.ts';
import { outsideData } from '../support/needs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { HOSTS } from './support/hosts.ts';
import {
  button,
  chooseData,
  clusterRows,
  drop,
  exportRun,
  field,
  pick,
  queue,
  showView,
  train,
} from './support/steps.ts';

describe.each(HOSTS)('in %s', (_, launch) => {
  test('real tuples are trained, browsed and exported, and the run is there after a restart', async (context) => {
    const [home, out] = [scratchFolder(), scratchFolder()];
    const tuples = outsideData(context, 'bench/mixed.train.tuples.gz');
    const app = await launch(context, { home });
    const { page } = app;
    await chooseData(page, tuples);
    expect(await page.getByRole('region', { name: 'Training data' }).innerText()).toMatch(/Types\s+63,288/);
    await button(page, 'Checkpoints and threads').click();
    await train(page, { Clusters: 8, Iterations: 6, 'Checkpoint every': 3, 'Name of the run': 'My <b>run' });
    await button(queue(page), 'Open').click();

    const cluster = clusterRows(page).nth(1);
    await cluster.click();
    const number = /\d+/.exec(await cluster.innerText())[0];
    const tree = page.getByRole('treegrid', { name: `Preferences of cluster ${number}` });
    const bySkew = await tree.innerText();
    await page.getByRole('radio', { name: 'diff' }).click();
    await expect.poll(() => tree.innerText()).not.toBe(bySkew);

    await exportRun(app, 'json', join(out, 'run.json'));
    const exported = JSON.parse(readFileSync(join(out, 'run.json'), 'utf8'));
    expect([exported.score, exported.clusters.length]).toEqual(['diff', 8]);
    await exportRun(app, 'cluster', join(out, 'sent.cluster'));

    await button(page, '1 checkpoint').click();
    await page.getByRole('button', { name: /^My <b>run, iteration 3/ }).click();
    await page
      .getByRole('banner')
      .getByTitle(/3 iterations/)
      .waitFor();
    await page.getByRole('treegrid').waitFor();
    expect(app.problems).toEqual([]);
    await app.close();

    const { page: again } = await launch(context, { home });
    await again.getByRole('banner').getByText('My <b>run', { exact: true }).waitFor();
    await again.getByRole('treegrid').waitFor();
    await pick(again, 'Open a file', join(out, 'sent.cluster'));
    // The file brings its run's name along.
    const named = again
      .getByRole('navigation', { name: 'Runs' })
      .getByRole('button', { name: 'My <b>run', exact: true })
      // Not the heading of the family that the two make.
      .and(again.locator('[aria-current]'));
    await expect.poll(() => named.count()).toBe(2);
    await again.getByRole('treegrid').waitFor();
    await expect.poll(() => clusterRows(again).count()).toBe(8);
  });

  test('a model given at the start is shown, even one that LSC wrote', async (context) => {
    const file = outsideData(context, 'lsc/m-20-50');
    const { page, problems } = await launch(context, { home: scratchFolder(), file, command: 'open' });
    await page.getByRole('banner').getByText('m-20-50').waitFor();
    await clusterRows(page).nth(2).click();
    await page.getByRole('listbox', { name: 'Words' }).getByRole('option').first().waitFor();
    expect(await clusterRows(page).first().getAttribute('aria-setsize')).toBe('20');
    expect(problems).toEqual([]);
  });

  test('bad files get a message with the line and the cause, and nothing is lost', async (context) => {
    const home = scratchFolder();
    writeFileSync(join(home, 'kept.lsc'), lscModel());
    const { page } = await launch(context, { home, file: join(home, 'kept.lsc') });
    await clusterRows(page).first().waitFor();
    await showView(page, 'Train');
    await field(page, 'Seed').fill('77');
    const message = (text) => page.getByText(text).first().waitFor();

    await drop(page, 'broken.txt', Buffer.from('# notes\n\n3\teat\tsubj:obj\tcat\n'));
    await message(/broken.txt.* line 3 .*fewer heads than the frame has slots/);
    await drop(page, 'partly.txt', Buffer.from(`${TUPLES}many\teat\tsubj\tcat\n`));
    await message(/1 line dropped: the count is not a frequency.*line 25/);
    await drop(page, 'cut.lsc', lscModel().subarray(0, -3));
    await message(/cut.lsc: .*(truncated|cut short)/);
    await drop(page, 'old.txt', Buffer.from('2\tgrüßen\tobj\tcat\n', 'latin1'));
    await field(page, 'Encoding').selectOption('latin1');
    await message('grüßen');

    expect(await field(page, 'Seed').inputValue()).toBe('77');
    await page.getByRole('navigation', { name: 'Runs' }).getByText('kept.lsc').click();
    await clusterRows(page).first().waitFor();
  });

  test('a job outlasts a reload, is cancelled, and lets the queue go on', async (context) => {
    const home = scratchFolder();
    writeFileSync(join(home, 'data.txt'), TUPLES);
    const { page, problems } = await launch(context, { home });
    await chooseData(page, join(home, 'data.txt'));
    await train(page, { Clusters: 1000, Iterations: 100_000 });
    await train(page, { Clusters: 2, Iterations: 5 });
    await queue(page).getByText('Waiting its turn').waitFor();

    await page.reload();
    await showView(page, 'Train');
    expect(await field(page, 'Iterations').inputValue()).toBe('5');
    await page.locator('.recharts-line-curve').waitFor();
    await button(
      queue(page)
        .getByRole('listitem')
        .filter({ hasText: /of 100,000 · .* left/ }),
      'Cancel',
    ).click();
    await button(page, 'Stop and discard').click();
    await button(queue(page), 'Open').waitFor();

    await button(page, 'Train a run further…').click();
    await field(page, 'More iterations').fill('4');
    await page.keyboard.press('Enter');
    await page
      .getByRole('navigation', { name: 'Runs' })
      .getByRole('button', { name: /^data deep 2 \+ 4 deep/ })
      .click();
    await page
      .getByRole('banner')
      .getByTitle(/9 iterations/)
      .waitFor();
    expect(problems).toEqual([]);
  });
});
