import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { isActive } from '../../core/engine/api/jobs.ts';
import { Library } from '../../core/engine/library/library.ts';
import { FARM } from '../corpus/farm.ts';
import { scratchFolder } from '../support/scratch.ts';
import { seeded } from '../support/seeded.ts';
import { engineStarter, filesIn } from './support.ts';

const KILLS = 100;
const SETTINGS = { method: 'lsc', clusters: 4, iterations: 12 };

/** What a kill leaves behind when it cuts a save short. */
const TRACES = {
  run: /^runs.drafts.\w+/,
  text: /^runs.\w{20}.(notes.\w+|summary)\.json\.\d+$/,
};

test('100 kills of two processes that train and save in one library lose nothing', async () => {
  const home = scratchFolder();
  const start = engineStarter();
  const first = start(home);
  const files = [await first.upload(FARM, 'farm.conllu')];
  const { data } = (await first.ended(await first.api.readCorpus({ name: 'farm', files }))).read.corpus
    .parts[0];
  const train = (engine) => engine.train(data, SETTINGS, { threads: 1, checkpointEvery: 4, name: 'Run' });
  const owners = [(await first.ended(await train(first))).id, (await first.ended(await train(first))).id];
  await first.stop('SIGTERM');

  // Training is reproducible, so each run and checkpoint must have the very bytes of an undisturbed one.
  const contentOf = (id) =>
    ['model', 'evidence'].map((name) => readFileSync(join(home, 'runs', id, name), 'latin1'));
  const library = new Library(home);
  const undisturbed = new Map(library.list().map(({ id, settings }) => [settings.iterations, contentOf(id)]));
  const [accepted, seen] = [new Set(), new Set()];

  function checkRuns() {
    const runs = library.list().filter(({ id }) => !seen.has(id));
    for (const { id, settings } of runs) {
      expect(contentOf(id)).toEqual(undisturbed.get(settings.iterations));
      seen.add(id);
    }
  }

  async function goOn({ api }) {
    const jobs = await api.listJobs({});
    for (const { id, interrupted } of jobs) if (interrupted) await api.continueJob({ job: id });
    return jobs.filter((job) => job.interrupted || isActive(job));
  }

  async function lane(run, index) {
    const random = seeded(index + 1);
    let acknowledged = 0;
    for (let kill = 0; kill < KILLS / owners.length; kill++) {
      const engine = start(home);
      const saving = Promise.withResolvers();
      engine.subscribe(({ type }) => type === 'runs-changed' && saving.resolve());
      // Most kills wait for a job's first save. The others fall while it is queued or taken over.
      const waits = random.below(5) > 0;
      if ((await goOn(engine)).length < 2) accepted.add(await train(engine));
      if (waits) await saving.promise;
      const enough = acknowledged + 1 + random.below(12);
      const typed = Promise.withResolvers();
      createInterface(engine.output).on(
        'line',
        (line) => (acknowledged = Number(line)) >= enough && typed.resolve(),
      );
      engine.api.type({ run, from: acknowledged + 1 }).catch(typed.reject);
      await typed.promise;
      await setTimeout(random.below(10));
      await engine.stop('SIGKILL');

      // The next one may have been saved but not yet acknowledged.
      const allowed = [`Name ${acknowledged}`, `Name ${acknowledged + 1}`];
      expect(allowed).toContain(library.notes(run)[0].name);
      expect(allowed).toContain(library.record(run).name);
      checkRuns();
    }
    return 2 * acknowledged;
  }

  const texts = await Promise.all(owners.map(lane));
  const traces = Object.entries(TRACES).map(([kind, trace]) => {
    const found = filesIn(home).flatMap((path) => trace.exec(relative(home, path))?.[0] ?? []);
    return [kind, new Set(found).size];
  });

  const last = start(home);
  for (const { id } of await goOn(last)) await last.until(id, ({ state }) => state === 'done');
  checkRuns();
  expect([...accepted].filter((id) => !seen.has(id))).toEqual([]);
  expect([...seen].filter((id) => !existsSync(join(home, 'runs', id)))).toEqual([]);
  for (const id of accepted) expect(library.checkpointsOf(id)).toHaveLength(2);
  console.info(
    `${accepted.size} runs and ${texts[0] + texts[1]} texts. Saves cut short: ${traces.join('; ')}.`,
  );
  for (const [kind, count] of traces) expect(count, `kills within the save of a ${kind}`).toBeGreaterThan(0);
}, 600_000);
