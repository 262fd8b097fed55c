// Uses the desktop app for a long time, and watches its memory. It needs Linux, a display and Electron.
// SOAK_MINUTES (60) sets the length, and SOAK_PAUSE (1500) the milliseconds between two actions.
import { setTimeout } from 'node:timers/promises';
import { linearRegression } from 'simple-statistics';
import { launchDesktop } from '../e2e/support/drivers.ts';
import { workFile } from './inputs.ts';
import { median, printTable } from './measure.ts';
import { memorySampler } from './soak-memory.ts';
import { browsing } from './soak-steps.ts';

const PERIODS = 6;
/** Caches fill and code is compiled in this many periods. */
const WARM_UP = 2;

export async function soak() {
  const minutes = Number(process.env.SOAK_MINUTES ?? 60);
  const pause = () => setTimeout(Number(process.env.SOAK_PAUSE ?? 1500));
  const app = await launchDesktop({ home: workFile('soak') });
  const samples: any[] = [];
  let [done, failed] = [0, 0];
  try {
    const sample = await memorySampler(app);
    const { prepare, steps } = browsing(app, pause);
    await prepare();
    const started = performance.now();
    const minute = () => (performance.now() - started) / 60_000;

    async function attempt(name, step) {
      try {
        await step();
        done++;
      } catch (error: any) {
        failed++;
        console.error(
          `  Minute ${minute().toFixed(1)}, ${name} failed: ${error.message.split('\n', 3).join(' ')}`,
        );
        await app.page.keyboard.press('Escape').catch(() => {});
      }
    }

    while (minute() < minutes && !app.page.isClosed()) {
      for (const [name, step] of Object.entries(steps)) await attempt(name, step);
      // Each round ends on the same screen, so that the samples can be compared.
      await attempt('sampling', async () => {
        samples.push({ ...(await sample()), minute: minute() });
        console.error(
          `  Minute ${minute().toFixed(1)}: ${Object.values(samples.at(-1).memory).map(rounded).join(' ')}`,
        );
      });
    }
  } finally {
    await app.close();
  }
  if (samples.length > 0) report(samples, minutes);
  console.log(`${done} steps done, ${failed} failed; ${app.problems.length} errors in the page.`);
  for (const problem of new Set(app.problems)) console.log(`  ${problem}`);
}

const rounded = (value) => (Number.isFinite(value) ? String(Number(value.toFixed(1))) : '–');

function report(samples, minutes) {
  const length = minutes / PERIODS;
  const periodOf = ({ minute }) => Math.min(PERIODS - 1, Math.floor(minute / length));
  const periods = Array.from({ length: PERIODS }, (_, at) => samples.filter((each) => periodOf(each) === at));
  const warm = periods.slice(WARM_UP).flat();
  const rows = Object.keys(samples[0].memory).map((name) => [
    name,
    ...periods.map((period) => rounded(median(period.map(({ memory }) => memory[name])))),
    rounded(60 * linearRegression(warm.map(({ minute, memory }) => [minute, memory[name]])).m),
  ]);
  const headings = periods.map((_, at) => `${rounded(at * length)}–${rounded((at + 1) * length)}`);
  printTable(
    ['Median in minutes', ...headings, `Slope an hour after minute ${rounded(WARM_UP * length)}`],
    rows,
  );
  const [first, last] = [samples[0], samples.at(-1)];
  const cores = (last.cpuSeconds - first.cpuSeconds) / 60 / (last.minute - first.minute);
  const engines = new Set(samples.map(({ engine }) => engine)).size;
  console.log(
    `${samples.length} rounds, on ${cores.toFixed(2)} cores. The engine was restarted ${engines - 1} times.`,
  );
}
