// What a hand does with a mouse: it aims once, presses, waits and lets go, whatever the window does meanwhile.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { TUPLES } from '../engine/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { toyRun } from '../support/toy-run.ts';
import { eventually, options } from './lexicon.ts';
import { HOSTS, inChromium } from './support/hosts.ts';
import { button, chooseData, field, queue, showView, train } from './support/steps.ts';

const ENDLESS = { Clusters: 1000, Iterations: 100_000 };
/** About as long as a finger takes, and long enough for the window to change. */
const MOMENT = 120;

async function aim(control) {
  await control.waitFor();
  const { x, y, width, height } = await control.boundingBox();
  await control.page().mouse.move(x + width / 2, y + height / 2);
}

async function press(control, { times = 1, meanwhile = () => setTimeout(MOMENT) } = {}) {
  const { mouse } = control.page();
  await aim(control);
  for (let clickCount = 1; clickCount <= times; clickCount++) {
    await mouse.down({ clickCount });
    await meanwhile();
    await mouse.up({ clickCount });
    await setTimeout(MOMENT);
  }
}

async function withRun(context, launch = inChromium) {
  const home = scratchFolder();
  writeFileSync(join(home, 'toy.verbscope'), writeModelFile(toyRun()));
  const app = await launch(context, { home, file: join(home, 'toy.verbscope') });
  await app.page.getByRole('treegrid').waitFor();
  return app;
}

async function withData(context) {
  const home = scratchFolder();
  writeFileSync(join(home, 'data.txt'), TUPLES);
  const app = await inChromium(context, { home });
  await chooseData(app.page, join(home, 'data.txt'));
  return app;
}

const rows = (page) => queue(page).getByRole('listitem');
const row = (page, name) => rows(page).filter({ hasText: name });

test.for(HOSTS)(
  '%s: a note is added after a name, and edits are undone and redone',
  async ([, launch], context) => {
    const { page, problems } = await withRun(context, launch);
    const [name, note] = ['Name of cluster 1', 'Note on cluster 1'].map((label) => field(page, label));
    const texts = () => Promise.all([name.inputValue(), note.inputValue()]);
    await name.fill('meals');
    await press(button(page, 'Add a note on cluster 1'), { times: 2 });
    await page.keyboard.type('solid');
    expect(await name.inputValue()).toBe('meals');
    await eventually(texts).toEqual(['meals', 'solid']);

    const [undo, redo] = ['Undo the last edit', 'Redo the edit'].map((label) =>
      button(page, `${label} of cluster 1`),
    );
    await press(undo, { times: 2 });
    await eventually(texts).toEqual(['', '']);
    await press(redo);
    await eventually(texts).toEqual(['meals', '']);
    await name.fill('food');
    await press(redo);
    expect(await texts()).toEqual(['food', '']);
    await page.reload();
    await eventually(() => name.inputValue()).toBe('food');
    expect(problems).toEqual([]);
  },
);

test('a button that moves while it is pressed gets its click, and one that the pointer leaves does not', async (context) => {
  const { page } = await withRun(context);
  const shift = (pixels) => page.evaluate((top) => (document.body.style.paddingTop = `${top}px`), pixels);
  await press(button(page, 'Hide runs'), { meanwhile: () => shift(80) });
  expect(await button(page, 'Show runs').count()).toBe(1);
  await press(button(page, 'Show runs'), { meanwhile: () => page.mouse.move(600, 20, { steps: 3 }) });
  expect(await button(page, 'Show runs').count()).toBe(1);
});

test('a double click leaves open the dialog that it opens, and a click beside that closes it', async (context) => {
  const { page } = await withRun(context);
  for (const opener of ['Export…', 'Help']) {
    await press(button(page, opener), { times: 2 });
    expect(await page.getByRole('dialog').count()).toBe(1);
    await page.mouse.click(4, 400);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
});

test('a double click still opens a row, and goes back twice', async (context) => {
  const { page } = await withRun(context);
  const view = () =>
    page.getByRole('tablist', { name: 'Views' }).getByRole('tab', { selected: true }).innerText();
  await press(options(page, 'Verbs').first(), { times: 2 });
  await eventually(view).toBe('Words');
  await showView(page, 'Train');
  await press(button(page, 'Back'), { times: 2 });
  await eventually(view).toBe('Clusters');
});

test('a double click on Train queues one run, and so does a second press while that trains', async (context) => {
  const { page } = await withData(context);
  await field(page, 'Clusters').fill('2');
  await press(button(page, 'Train'), { times: 2 });
  await button(queue(page), 'Open').first().waitFor();
  expect(await rows(page).count()).toBe(1);

  await train(page, ENDLESS);
  await queue(page).getByText(/ left/).waitFor();
  await press(button(page, 'Train'));
  await page.getByText('This run is in the queue already.').first().waitFor();
  expect(await rows(page).count()).toBe(2);
});

test('a double click on Cancel cancels one job, and a long run only after a question', async (context) => {
  const { page, problems } = await withData(context);
  for (const name of ['First', 'Second', 'Third']) await train(page, { ...ENDLESS, 'Name of the run': name });
  const states = () => rows(page).evaluateAll((items) => items.map(({ dataset }) => dataset.state));
  await queue(page).getByText(/ left/).waitFor();
  await press(button(row(page, 'Second'), 'Cancel'), { times: 2 });
  expect(await states()).toEqual(['running', 'cancelled', 'queued']);

  for (const label of ['Cancel', 'Cancel all 2']) {
    await press(button(page, label).first(), { times: 2 });
    expect(await page.getByRole('dialog').innerText()).toMatch(/“First” has trained for \d+ s/);
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await states()).toEqual(['running', 'cancelled', 'queued']);
  }

  const places = async () =>
    Promise.all(
      (
        await queue(page)
          .getByRole('button', { name: /^(Cancel|Try again)$/ })
          .all()
      ).map((each) => each.boundingBox()),
    );
  const before = await places();
  await press(button(row(page, 'First'), 'Cancel'));
  await press(button(page, 'Stop and discard'), { times: 2 });
  await eventually(states).toEqual(['cancelled', 'cancelled', 'running']);
  expect(await places()).toEqual(before);
  expect(problems).toEqual([]);
});

test('a job that ends while its Cancel is pressed is not started again', async (context) => {
  const { page, server } = await withData(context);
  for (const name of ['First', 'Second']) await train(page, { ...ENDLESS, 'Name of the run': name });
  const other = await page.context().browser().newPage();
  await other.goto(server.url);
  await other.getByRole('tab', { name: 'Train' }).click();
  const cancel = (window) => button(row(window, 'Second'), 'Cancel');
  await cancel(other).waitFor();
  await press(cancel(page), {
    meanwhile: () =>
      cancel(other)
        .dispatchEvent('click')
        .then(() => setTimeout(MOMENT)),
  });
  await eventually(() => row(page, 'Second').getAttribute('data-state')).toBe('cancelled');
});
