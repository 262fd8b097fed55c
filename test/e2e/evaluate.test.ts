import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTuples } from '../../core/corpus/write-tuples.ts';
import { plantedData } from '../support/planted.ts';
import { scratchFolder } from '../support/scratch.ts';
import { HOSTS } from './support/hosts.ts';
import { button, chooseData, drop, field, showView, train } from './support/steps.ts';

test.for(HOSTS)(
  'in %s: sweep the clusters, pick the best run from the plot, and score it against a class list',
  { timeout: 180_000 },
  async ([, launch], context) => {
    const folder = scratchFolder();
    const path = (name) => join(folder, name);
    const { tuples, classes } = plantedData();
    writeFileSync(path('planted.tuples'), writeTuples(tuples));
    writeFileSync(
      path('classes.csv'),
      classes.flatMap(({ name, verbs }) => verbs.map((verb) => `${verb},${name}\n`)).join(''),
    );
    const app = await launch(context, { home: path('home') });
    const { page } = app;
    // A run that is still being trained is listed too, but cannot be the current one.
    const run = (name) =>
      page
        .getByRole('navigation', { name: 'Runs' })
        .locator('button[aria-current]')
        .getByText(name, { exact: true });
    const scores = (measure) => page.getByRole('table', { name: `${measure} beside the baselines` });

    await chooseData(page, path('planted.tuples'));
    await train(page, { Clusters: 2, Iterations: 25 });
    await run('planted deep 2').click();
    await showView(page, 'Evaluate');
    await button(page, 'Hold out a tenth…').click();

    await page.getByText(/Needs about .* of memory/).waitFor();
    expect(await page.getByRole('textbox', { name: 'Iterations', exact: true }).inputValue()).toBe('25');
    await train(page, { Clusters: '1, 2, 4' });
    await run('planted 90% deep 4').waitFor();
    await run('planted 90% deep 1').click();
    await showView(page, 'Evaluate');

    const best = page
      .getByRole('region', { name: 'Bits by clusters' })
      .getByRole('button', { name: /, the best$/ });
    expect(await best.getAttribute('aria-label')).toMatch(/deep 4: /);
    await best.press('Enter');
    await page.getByRole('heading', { name: 'planted 90% deep 4' }).waitFor();
    expect(await page.getByText(/trained on these very tuples/).count()).toBe(0);
    await scores('Bits')
      .getByRole('row', { name: /^Clusters alone/ })
      .waitFor();
    const contest = page.getByRole('table', { name: 'Paired tests' }).getByRole('row', { name: /deep 1/ });
    expect(await contest.innerText()).toMatch(/better\s+−\d/);

    await page.getByRole('radio', { name: 'Classes' }).click();
    await button(page, 'Add a class list…').waitFor();
    await drop(page, 'classes.csv', readFileSync(path('classes.csv')));
    await field(page, 'Labelled by').fill('the generator');
    expect(
      await scores('F1')
        .getByRole('row', { name: /^Model/ })
        .innerText(),
    ).toMatch(/^Model\s+1\.000/);

    await button(page, 'Export F1 by clusters').click();
    await app.saveTo(path('plot.svg'), () => page.getByRole('menuitem', { name: 'Figure as SVG' }).click());
    expect(readFileSync(path('plot.svg'), 'utf8')).toContain('classes.csv, labelled by the generator');

    // The first run has seen the held-out tenth, and the view says so.
    await page.getByRole('radio', { name: 'Held-out' }).click();
    await run('planted deep 2').click();
    await field(page, 'Test').selectOption({ label: 'planted held-out 10%' });
    await page.getByText(/trained on these very tuples/).waitFor();
    expect(app.problems).toEqual([]);
  },
);
