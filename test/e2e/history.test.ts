import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { scratchFolder } from '../support/scratch.ts';
import { toyRun } from '../support/toy-run.ts';
import { eventually } from './lexicon.ts';
import { HOSTS } from './support/hosts.ts';
import { button, showView } from './support/steps.ts';

test.for(HOSTS)(
  '%s: a reload, and the Back of browser and app, keep a pasted list',
  async ([, launch], context) => {
    const home = scratchFolder();
    writeFileSync(join(home, 'toy.verbscope'), writeModelFile(toyRun()));
    const { page, problems } = await launch(context, { home, file: join(home, 'toy.verbscope') });
    const view = () =>
      page.getByRole('tablist', { name: 'Views' }).getByRole('tab', { selected: true }).innerText();
    const browse = (steps) => page.evaluate((by) => history.go(by), steps);
    const list = page.locator('main textarea');
    await page.getByRole('banner').getByText('toy', { exact: true }).waitFor();
    await showView(page, 'Words');
    await list.fill('eat bread\neat stone');
    await showView(page, 'Train');

    await page.reload();
    await eventually(view).toBe('Train');
    await browse(-1);
    await eventually(() => list.inputValue()).toBe('eat bread\neat stone');
    await page.reload();
    await eventually(() => list.inputValue()).toBe('eat bread\neat stone');

    // Either pair of buttons goes on from where the other has left off.
    await button(page, 'Back').click();
    await eventually(() => list.inputValue()).toBe('');
    await browse(-1);
    await eventually(view).toBe('Clusters');
    await browse(3);
    await eventually(view).toBe('Train');
    expect(await button(page, 'Forward').isDisabled()).toBe(true);
    expect(problems).toEqual([]);
  },
);
