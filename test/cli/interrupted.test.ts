import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FARM } from '../corpus/farm.ts';
import { CLI, tabbed, workplace } from '../support/command-line.ts';

const SETTINGS = '--hierarchy wordnet --clusters 3 --iterations 30 --threads 2';
const PARAMETERS = `\n\n\n${tabbed([
  'input_file tuples',
  '#clusters 3',
  '#iterations 30',
  'init_probs random',
  'seed 1',
  'const 100',
  'function_file #',
  'freq_cut_off 0',
  'wn_directory wordnet',
  'mdl_type node',
  'result_file m',
])}`;

/** Sends the process a signal as it prints a certain line, so that no test waits or races. */
const signaller = (signal, line) => `
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write.bind(stream);
    stream.write = (text) => {
      write(text);
      if (text.includes('${line}')) process.kill(process.pid, '${signal}');
    };
  }`;

function cutShort({ folder, write }, call, signal, line = 'Iteration 20 of') {
  write('signal.cjs', `if (require('node:worker_threads').isMainThread) {${signaller(signal, line)}}`);
  const result = spawnSync(process.execPath, ['-r', './signal.cjs', CLI, ...call.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(result.signal, result.stderr).toBe(signal);
  return result.stderr;
}

const unfinishedIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.unfinished'));

test.each([
  [`train tuples ${SETTINGS} -o m`, 'SIGINT', 'm'],
  ['resume start -i 28 -o m', 'SIGTERM', 'm'],
  [`sweep tuples ${SETTINGS} --seed 1,2 -o grid`, 'SIGTERM', 'grid/seed-1.verbscope'],
  [`sweep tuples ${SETTINGS} --checkpoint-every 6 -o grid`, 'SIGKILL', 'grid/model.verbscope'],
  ['pac-train -c 3 -i 30 wordnet tuples m', 'SIGHUP', 'm'],
  ['lscpref parameters', 'SIGTERM', 'm.params'],
])('"%s" goes on after %s, to the very same model', (call, signal, output) => {
  const [stopped, undisturbed] = [
    workplace({ parameters: PARAMETERS }),
    workplace({ parameters: PARAMETERS }),
  ];
  if (call.startsWith('resume')) {
    stopped.succeed('train tuples --hierarchy wordnet --clusters 3 --iterations 2 -o start');
    undisturbed.write('start', stopped.read('start'));
  }
  undisturbed.succeed(call);
  cutShort(stopped, call, signal);
  expect(() => stopped.read(output)).toThrow('ENOENT');

  const { stdout, stderr } = stopped.succeed(call);
  const [, iteration] = /Going on from iteration (\d+)/.exec(stdout + stderr) ?? [];
  expect(iteration).toBe(signal === 'SIGKILL' ? '18' : '20');
  expect(stopped.read(output).equals(undisturbed.read(output))).toBe(true);
  expect(unfinishedIn(stopped.folder)).toEqual([]);
});

test('a call with other settings neither takes up nor replaces what was stopped', () => {
  const place = workplace();
  const call = `train tuples ${SETTINGS} -o m`;
  expect(cutShort(place, call, 'SIGINT')).toMatch(/Stopped after iteration 20 of 30. Run the same command/);
  const { stderr } = place.succeed(`${call} --seed 2`);
  expect(stderr).not.toContain('Going on');
  expect(stderr).toContain('is left from a call with other data or settings');
  expect(place.succeed(call).stderr).toContain('Going on from iteration 20');
});

test('a sweep that is stopped in a model’s last iteration saves it, and starts no other', () => {
  const place = workplace();
  cutShort(place, `sweep tuples ${SETTINGS} --seed 1,2 -o grid`, 'SIGTERM', 'Iteration 30 of');
  expect(readdirSync(place.path('grid'))).toEqual(['seed-1.verbscope']);
});

test('a stopped extraction leaves no sentences behind', () => {
  const { folder, list, write } = workplace({ 'a.conllu': FARM, 'b.conllu': `# newdoc\n${FARM}`.repeat(2) });
  write(
    'signal.cjs',
    `const fs = require('node:fs'), append = fs.appendFileSync;
    fs.appendFileSync = (...call) => (append(...call), process.kill(process.pid, 'SIGINT'));`,
  );
  const before = list();
  const call = ['-r', './signal.cjs', CLI, 'extract', 'a.conllu', 'b.conllu', '--threads', '1', '-o', 't'];
  expect(spawnSync(process.execPath, call, { cwd: folder }).signal).toBe('SIGINT');
  expect(list()).toEqual(before);
});
