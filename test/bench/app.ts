// The desktop app on large models. It needs a display and Electron, as the end-to-end tests do.
import { setTimeout } from 'node:timers/promises';
import { launchDesktop } from '../e2e/support/drivers.ts';
import { button, chooseData, pick, queue, showView, train } from '../e2e/support/steps.ts';
import { benchFile, REPORT_SIZE, reportModel, scaledTuples, workFile } from './inputs.ts';
import { measure, median, printTable, verbscope, whole } from './measure.ts';

/** All tuple types of the report's corpus. */
const LARGEST = 2_800_000;
const CLICKS = 20;

async function timed(action) {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

/** In the page: from a click on each of some clusters until its preference tree is painted. */
async function clickClusters(clicks) {
  const times: number[] = [];
  for (let i = 1; i <= clicks; i++) {
    const rows = document.querySelectorAll<HTMLElement>('[aria-label=Clusters] [role=option]');
    const row = rows[i % rows.length];
    const tree = `[aria-label="Preferences of cluster ${parseInt(row.innerText)}"]`;
    const started = performance.now();
    row.click();
    await new Promise<void>((resolve) => {
      const observer = new MutationObserver(
        () => document.querySelector(tree) && resolve(observer.disconnect()),
      );
      observer.observe(document.body, { subtree: true, attributes: true, childList: true });
    });
    await new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve)));
    times.push(performance.now() - started);
    await new Promise((resolve) => window.setTimeout(resolve, 500));
  }
  return times;
}

async function startTraining(page) {
  await chooseData(page, scaledTuples(REPORT_SIZE));
  await train(page, { Clusters: 100, Iterations: 1000 });
  await queue(page)
    .getByText(/ of 1,000/)
    .waitFor();
  await showView(page, 'Clusters');
}

const treeDrawn = (page) => page.getByRole('treegrid').waitFor();

/** Until a run's first tree is painted. The page itself watches, since Playwright's waits poll up to 0.5 s apart. */
async function timeOpening(page, name, action) {
  const painted = page.evaluate(async (run) => {
    const isShown = () =>
      document.querySelector('header strong')?.textContent === run &&
      document.querySelector('[role=treegrid]');
    await new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => isShown() && resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    await new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve)));
  }, name);
  return timed(() => Promise.all([painted, action()]));
}

/** Each way has an app of its own, so that none finds the model cached. */
const WAYS_TO_OPEN = {
  'dropped or picked, and so copied through the window': ({ page }, model) =>
    pick(page, 'Open a file', model),
  'by the File menu': ({ inMain }, model) =>
    inMain(({ dialog, Menu }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
      Menu.getApplicationMenu().items[0].submenu.items[0].click();
    }, model),
};

async function browseWhileTraining({ page }) {
  await treeDrawn(page);
  await startTraining(page);
  const row = await page.getByRole('button', { name: /^report/ }).elementHandle();
  const opening = await timeOpening(page, 'report', () => row.evaluate((element) => element.click()));
  const nouns = await timed(() => page.getByText(/tuples ·/).waitFor());
  const clicks = await page.evaluate(clickClusters, CLICKS);

  await showView(page, 'Train');
  await queue(page)
    .getByText(/ of 1,000/)
    .waitFor();
  await button(queue(page), 'Cancel').click();
  const cancelling = await timed(async () => {
    await button(page, 'Stop and discard').click();
    await queue(page).getByText('Cancelled').waitFor();
  });
  return [
    ['Opening the model from the list of runs, until its first tree is drawn', `${whole(opening)} ms`],
    ['From then until its attested nouns and tuples are there', `${whole(nouns)} ms`],
    [
      `A click on a cluster, median and slowest of ${CLICKS}`,
      `${whole(median(clicks))} and ${whole(Math.max(...clicks))} ms`,
    ],
    ['Cancel', `${whole(cancelling)} ms`],
  ];
}

async function trainLargest({ page, inMain }) {
  await chooseData(page, scaledTuples(LARGEST));
  let peak = 0;
  const training = await timed(async () => {
    await train(page, { Clusters: 100, Iterations: 50 });
    while (
      !(await queue(page)
        .getByText(/^(Done|Failed)/)
        .isVisible())
    ) {
      const sizes = await inMain(({ app }) => app.getAppMetrics().map(({ memory }) => memory.workingSetSize));
      peak = Math.max(peak, ...sizes);
      await setTimeout(500);
    }
  });
  if (await queue(page).getByText('Failed').isVisible()) throw new Error('The largest job failed.');
  return [
    [
      `Training ${whole(LARGEST)} types to the end`,
      `${whole(training / 1000)} s, ${whole((peak * 1024) / 1e6)} MB`,
    ],
  ];
}

async function inApp(home, work, file?) {
  const desktop = await launchDesktop({ home: workFile(home), file });
  try {
    return await work(desktop);
  } finally {
    await desktop.close();
  }
}

export async function app() {
  const model = reportModel();
  const openings: string[][] = [];
  for (const [way, open] of Object.entries(WAYS_TO_OPEN)) {
    const time = await inApp(`opening-${openings.length}`, async (desktop) => {
      await startTraining(desktop.page);
      return timeOpening(desktop.page, 'report', () => open(desktop, model));
    });
    openings.push([`Opening its file, ${way}`, `${whole(time)} ms`]);
  }
  // A small model is shown at the start, so that the large one is not opened before it is timed.
  measure(...verbscope('train', benchFile('mixed.train'), '--iterations', 5, '-o', workFile('small')));
  await inApp('browsing', ({ page }) => treeDrawn(page), model);
  await inApp(
    'browsing',
    ({ page }) => page.getByRole('banner').getByText('small').waitFor(),
    workFile('small'),
  );
  printTable(
    ['While report-size training runs', 'Time'],
    [...(await inApp('browsing', browseWhileTraining)), ...openings],
  );
  printTable(['In the utility process', 'Time and peak'], await inApp('largest', trainLargest));
}
