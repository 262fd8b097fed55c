// The map in Chromium, on the large run or on the model that is named: node test/bench/map.ts MODEL
import { launchBrowser } from '../e2e/support/drivers.ts';
import { workFile } from './inputs.ts';
import { median, printTable, whole } from './measure.ts';
import { realModel } from './real-inputs.ts';

/** In the page: from a click on a layout until it is painted. */
async function switchTo([layout, selector]) {
  const started = performance.now();
  [...document.querySelectorAll<HTMLElement>('[role=radio]')]
    .find(({ textContent }) => textContent === layout)!
    .click();
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve)));
  return performance.now() - started;
}

/** In the page: from the pointer's arrival on each disc until its card is laid out. */
async function pointAtDiscs() {
  const times: number[] = [];
  const card = document.querySelector<HTMLElement>('[role=application] output')!;
  for (const disc of document.querySelectorAll('[data-cluster]')) {
    await new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve)));
    const started = performance.now();
    await new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(card, { subtree: true, childList: true, characterData: true });
      disc.dispatchEvent(new MouseEvent('mousemove', { bubbles: true }));
    });
    card.getBoundingClientRect();
    times.push(performance.now() - started);
  }
  return times;
}

export async function map(file = realModel('large').path) {
  const app = await launchBrowser({ home: workFile('map'), file });
  try {
    const { page } = app;
    await page.getByRole('treegrid').waitFor({ timeout: 60_000 });
    // A new run's tuples are weighed in the background first.
    await page.waitForFunction(() =>
      document.querySelector('[role=treegrid] td[class*=nouns] i:not(:empty)'),
    );
    await page.waitForTimeout(15_000);
    const draw = () => page.evaluate(switchTo, ['Map', '[data-cluster]']);
    const first = await draw();
    const pointing = await page.evaluate(pointAtDiscs);
    await page.evaluate(switchTo, ['List', '[role=treegrid]']);
    printTable(
      ['The map', 'ms'],
      [
        ['First drawn', whole(first)],
        ['Drawn again', whole(await draw())],
        [
          'The pointer’s card, median and slowest',
          `${median(pointing).toFixed(1)} and ${Math.max(...pointing).toFixed(1)}`,
        ],
      ],
    );
  } finally {
    await app.close();
  }
}

if (import.meta.main) await map(process.argv[2]);
