import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Library } from '../../core/engine/library/library.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { inElectron } from '../e2e/support/hosts.ts';
import { button, chooseData, field, queue, showView, train } from '../e2e/support/steps.ts';
import { TUPLES } from '../engine/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { limitFiles, needLinuxTools } from './support.ts';

async function withData(context) {
  const home = scratchFolder();
  writeFileSync(join(home, 'data.txt'), TUPLES);
  const app = await inElectron(context, { home });
  await chooseData(app.page, join(home, 'data.txt'));
  const enginePid = () =>
    app.inMain(
      (electron) => electron.app.getAppMetrics().find(({ name }) => name === 'Verbscope engine').pid,
    );
  return { ...app, home, enginePid, engine: await enginePid() };
}

test('when the engine dies, the window says why and offers the job', async (context) => {
  const { page, engine, enginePid, home } = await withData(context);
  await train(page, { Clusters: 200, Iterations: 100_000 });
  await queue(page).getByText(/ left/).waitFor();
  // So that the form's question about its new settings dies with the engine.
  process.kill(engine, 'SIGSTOP');
  await field(page, 'Clusters').fill('7');
  await setTimeout(1500);
  process.kill(engine, 'SIGKILL');
  await page.getByText(/The engine stopped: the system ended it.* started again/).waitFor();
  await page.getByRole('button', { name: /^(Start again|Go on from the checkpoint)$/ }).click();
  await queue(page)
    .getByText(/of 100,000 · .* left/)
    .waitFor();
  await expect.poll(() => page.getByRole('alert').allInnerTexts(), { timeout: 15_000 }).toEqual([]);

  process.kill(await enginePid(), 'SIGKILL');
  await button(page, 'Discard…').click();
  await button(page, 'Discard').click();
  await vi.waitFor(() => expect(readdirSync(join(home, 'queue'))).toEqual([]), { timeout: 30_000 });
});

test('a run and a name that a full disk refuses stay in the window, and are saved later', async (context) => {
  needLinuxTools(context);
  const { page, engine, home, saveTo } = await withData(context);
  limitFiles(engine, 2000);
  await train(page, { Clusters: 2, Iterations: 20 });
  await saveTo(join(home, 'copy'), () => button(page, 'Save elsewhere…').click());
  limitFiles(engine, 'unlimited');
  await button(page, 'Save again').click();
  await showView(page, 'Clusters');
  const name = page.getByRole('textbox', { name: /^Name of cluster/ });
  await name.waitFor();
  const library = new Library(home);
  const [{ id, name: runName }] = library.list();
  expect(
    readFileSync(join(home, 'copy')).equals(writeModelFile({ ...library.open(id), name: runName })),
  ).toBe(true);

  limitFiles(engine, 0);
  await name.fill('cooking');
  const notice = page.getByText(/The name of cluster .* is not saved yet/);
  await notice.waitFor();
  await page.reload();
  await notice.waitFor();
  expect([await name.inputValue(), library.notes(id)]).toEqual(['cooking', []]);
  limitFiles(engine, 'unlimited');
  await notice.waitFor({ state: 'detached' });
  expect(library.notes(id)).toMatchObject([{ name: 'cooking' }]);
});
