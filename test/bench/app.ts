// The desktop app on a model of real text. It needs a display and Electron, as the end-to-end tests do.
import { setTimeout } from 'node:timers/promises';
import { launchDesktop } from '../e2e/support/drivers.ts';
import { button, chooseData, pick, queue, showView, train } from '../e2e/support/steps.ts';
import { scaledTuples, workFile } from './inputs.ts';
import { median, printTable, whole } from './measure.ts';
import { realModel, realTuples } from './real-inputs.ts';
import { timed, VERBS } from './views.ts';

/** About a hundred million words' worth. */
const LARGEST = 5_000_000;
const CLICKS = 20;
const EXAMPLE = 'General English, 14M words (example)';
const WITH_EXAMPLES = { env: { VERBSCOPE_EXAMPLES: 'on' } };
/** Time for a new run's caches to be made in the background, in ms. */
const SETTLING = 30_000;

/** In the page: from a click on each of some clusters until its preference tree is painted. */
async function clickClusters(clicks) {
  const times: number[] = [];
  for (let i = 1; i <= clicks; i++) {
    const rows = document.querySelectorAll<HTMLElement>('[aria-label=Clusters] [role=option]');
    // The list scrolls, so a place in it may hold the cluster that is shown already.
    const row = rows[[...rows].findIndex(({ ariaSelected }) => ariaSelected === 'true') + 1];
    // A slot without a hierarchy has a list of words in place of the tree.
    const words = '[aria-label=Preferences][aria-busy=false] [aria-label=Words]';
    const tree = `[aria-label="Preferences of cluster ${parseInt(row.innerText)}"], ${words}`;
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
  await chooseData(page, realTuples('large').path);
  await train(page, { Iterations: 1000 });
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

/**
 * In the page: from Enter in the search box until a verb's readings are painted, and until its lists and tree are.
 * Then from a click on its largest reading until its lines are, and from hiding that reading until it shows.
 */
async function enterVerb({ verb, hasLines }) {
  const painted = async (selector, text = '') => {
    while (!document.querySelector(selector)?.textContent.includes(text))
      await new Promise(requestAnimationFrame);
    await new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve)));
    return performance.now() - started;
  };
  async function click(element, selector, text = '') {
    await new Promise((resolve) => window.setTimeout(resolve, 1000));
    started = performance.now();
    element().click();
    return painted(selector, text);
  }
  let started = performance.now();
  document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  while (document.querySelector('main h1')?.textContent !== verb) await new Promise(requestAnimationFrame);
  const readings = await painted('[aria-label=Readings] [role=option]');
  await painted('[aria-label^="Words in"]');
  const page = await painted(`[aria-label="Preferences of ${verb}"]`);
  const largest = () => document.querySelectorAll('[aria-label=Readings] [role=option]')[1];
  // An example has no sentences.
  const lines = hasLines ? await click(largest, '[aria-label=Lines] [role=option]') : null;
  if (!hasLines) await click(largest, '[aria-label^="Hide this reading"]');
  const hide = () => document.querySelector('[aria-label^="Hide this reading"]');
  return { readings, whole: page, lines, edit: await click(hide, '[aria-label=Readings]', 'hidden') };
}

const spread = (times) => `${whole(median(times))} and ${whole(Math.max(...times))}`;

const runRow = (page, name) =>
  page.getByRole('button', { name: new RegExp(`^${name.split(',')[0]}`) }).first();

async function browse(page, name = 'large') {
  const row = await runRow(page, name).elementHandle();
  const opening = await timeOpening(page, name, () => row.evaluate((element) => element.click()));
  const [nouns, tuples] = await Promise.all([
    timed(() =>
      page.waitForFunction(() => document.querySelector('[role=treegrid] td[class*=nouns] i:not(:empty)')),
    ),
    timed(() => page.waitForFunction(() => /tuples ·/.test(document.body.textContent))),
  ]);
  const clicks = await page.evaluate(clickClusters, CLICKS);
  const pages: Awaited<ReturnType<typeof enterVerb>>[] = [];
  for (const verb of VERBS) {
    await page.getByRole('combobox', { name: 'Search' }).fill(verb);
    await page
      .getByRole('listbox', { name: 'Matches' })
      .getByRole('option')
      .first()
      .getByText(verb)
      .first()
      .waitFor();
    await setTimeout(300);
    pages.push(await page.evaluate(enterVerb, { verb, hasLines: name !== EXAMPLE }));
  }
  return {
    'Opening the run from the list, until its first tree is drawn': whole(opening),
    'From then until its attested nouns are there': whole(nouns),
    'From then until its tuples are counted': whole(tuples),
    [`A click on a cluster, median and slowest of ${CLICKS}`]: spread(clicks),
    [`A common verb’s readings, median and slowest of ${VERBS.length}`]: spread(
      pages.map((each) => each.readings),
    ),
    'Its whole page': spread(pages.map((each) => each.whole)),
    ...(name !== EXAMPLE && { 'The lines of its largest reading': spread(pages.map((each) => each.lines)) }),
    'An edit': spread(pages.map((each) => each.edit)),
  };
}

async function browseAlone({ page }) {
  await treeDrawn(page);
  return browse(page);
}

async function browseWhileTraining({ page }) {
  await treeDrawn(page);
  await startTraining(page);
  const times = await browse(page);
  await showView(page, 'Train');
  await button(queue(page), 'Cancel').click();
  const cancelling = await timed(async () => {
    await button(page, 'Stop and discard').click();
    await queue(page).getByText('Cancelled').waitFor();
  });
  return { ...times, Cancel: whole(cancelling) };
}

async function timeTraining({ page, inMain }, path, settings) {
  await chooseData(page, path);
  let peak = 0;
  const training = await timed(async () => {
    await train(page, settings);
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
  if (await queue(page).getByText('Failed').isVisible()) throw new Error(`Training on ${path} failed.`);
  return `${whole(training / 1000)} s, ${whole((peak * 1024) / 1e6)} MB`;
}

async function inApp(home, work, options = {}) {
  const desktop = await launchDesktop({ home: workFile(home), ...options });
  try {
    return await work(desktop);
  } finally {
    await desktop.close();
  }
}

/** Each of the two ways to browse has a library of its own, in which a small run is shown at the start. */
async function timeBrowsing(home, work) {
  await inApp(home, ({ page }) => treeDrawn(page).then(() => setTimeout(SETTLING)), {
    file: realModel('large').path,
  });
  await inApp(home, ({ page }) => page.getByRole('banner').getByText('small').waitFor(), {
    file: realModel('small').path,
  });
  return inApp(home, work);
}

/** The first launch, and then a second one that begins on another run. */
async function timeExample() {
  const firstLaunch = await inApp(
    'example',
    async ({ page }) => {
      const time = await timed(() => page.locator('[data-cluster]').first().waitFor({ timeout: 600_000 }));
      await page.getByRole('radio', { name: 'List' }).click();
      await runRow(page, 'Speech to children').click({ timeout: 600_000 });
      await setTimeout(SETTLING);
      return time;
    },
    WITH_EXAMPLES,
  );
  const times = await inApp(
    'example',
    async ({ page }) => {
      await runRow(page, 'Speech to children').click();
      await page.getByRole('radio', { name: 'List' }).click();
      await treeDrawn(page);
      return browse(page, EXAMPLE);
    },
    WITH_EXAMPLES,
  );
  return { 'The first launch, from the window to the map': whole(firstLaunch), ...times };
}

export async function browsing() {
  const example = await timeExample();
  const alone = await timeBrowsing('alone', browseAlone);
  const meanwhile = await timeBrowsing('meanwhile', browseWhileTraining);
  for (const [way, open] of Object.entries(WAYS_TO_OPEN)) {
    alone[`Opening its file, ${way}`] = await inApp(`opening ${way}`, async (desktop) => {
      await button(desktop.page, 'Open a file').waitFor();
      return whole(await timeOpening(desktop.page, 'large', () => open(desktop, realModel('large').path)));
    });
  }
  printTable(
    ['Milliseconds', 'The example', '`large`', 'While another trains'],
    Object.keys({ ...example, ...alone, ...meanwhile }).map((row) => [
      row,
      ...[example, alone, meanwhile].map((times) => times[row] ?? ''),
    ]),
  );
}

export async function app() {
  await browsing();
  const trainings = {
    '`large`, as the form proposes': [realTuples('large').path, { Seed: 1 }],
    [`${whole(LARGEST)} synthetic types, 100 clusters`]: [scaledTuples(LARGEST), { Clusters: 100 }],
  };
  const rows: string[][] = [];
  for (const [name, [path, settings]] of Object.entries(trainings)) {
    rows.push([
      `Training ${name}`,
      await inApp(`training-${rows.length}`, (desktop) => timeTraining(desktop, path, settings)),
    ]);
  }
  printTable(['In the utility process', 'Time and peak'], rows);
}
