// The commands, with a stand-in for micromamba. The real one makes the parser that the other tests use.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { CLI, workplace } from '../support/command-line.ts';
import { realParser } from '../support/needs.ts';

afterEach(() => void vi.unstubAllEnvs());

/** Each call of `create` makes its folder, and then does what `script` says. */
function withMicromamba(script) {
  const place = workplace({ 'a.txt': 'The goats eat the hay in the barn.' });
  mkdirSync(place.path('bin'));
  if (script) {
    place.write(
      'bin/micromamba',
      `#!/bin/sh\nPATH=/usr/bin:/bin\n[ $1 = create ] || exit 0\necho "$@" > asked\nmkdir -p "$4/bin"\n${script}\n`,
    );
    chmodSync(place.path('bin/micromamba'), 0o755);
  }
  vi.stubEnv('PATH', place.path('bin'));
  vi.stubEnv('VERBSCOPE_HOME', place.path('library'));
  vi.stubEnv('VERBSCOPE_PYTHON', '');
  return {
    ...place,
    left: () => (existsSync(place.path('library')) ? readdirSync(place.path('library')) : []),
  };
}

test('a parser is installed from conda-forge alone, listed, used and removed', (context) => {
  const { succeed, read, left } = withMicromamba(
    `printf '#!/bin/sh\\nexec ${realParser(context).python} "$@"' > "$4/bin/python"; chmod +x "$4/bin/python"`,
  );
  expect(succeed('parser install English').stderr).toMatch(/en_core_web_sm \(MIT\).*MB to download/);
  expect(read('asked').toString()).toContain(
    '--override-channels --channel conda-forge spacy=3.8 spacy-model-en_core_web_sm=3.8',
  );
  expect(succeed('parser list').stdout).toMatch(/^en\tEnglish\ten_core_web_sm\tMIT\t\d+\tyes\t/m);
  succeed('parse a.txt -o a.conllu');
  succeed('parser remove');
  expect(left()).toEqual([]);
});

test.for([
  ['there is no micromamba', null, 'micromamba, which is not on the path'],
  [
    'there is no network',
    'echo "Download error (6) Could not resolve hostname" >&2; exit 1',
    'Connect to the internet',
  ],
  ['the disk is full', 'echo "No space left on device" >&2; exit 1', 'No space left on device'],
  ['what was installed does not run', 'exit 0', 'cannot be started'],
])('where %s, the install says so and leaves nothing', ([, script, message]) => {
  const { fail, left } = withMicromamba(script);
  expect(fail('parser install en')).toContain(message);
  expect(left()).toEqual([]);
});

test.for(['SIGINT', 'SIGKILL'])('an install that is ended by %s leaves no parser', async (signal) => {
  const { folder, path, succeed, left } = withMicromamba('touch begun; exec cat');
  const child = spawn(process.execPath, [CLI, 'parser', 'install', 'en'], { cwd: folder });
  await expect.poll(() => existsSync(path('begun'))).toBe(true);
  child.kill(signal);
  await once(child, 'exit');
  if (signal === 'SIGINT') expect(left()).toEqual([]);
  expect(succeed('parser list').stdout).not.toContain('yes');
  succeed('parser remove de');
  expect(left()).toEqual([]);
});

test('without a parser, the message says what to do, and nothing is written or downloaded', () => {
  const { fail, list } = withMicromamba('exit 1');
  const before = list();
  expect(fail('parse a.txt -o a.conllu')).toMatch(
    /verbscope parser install en\n.*Without a network.*--python/,
  );
  expect(fail('parse a.txt --python nowhere -o a.conllu')).toContain(
    'nowhere cannot parse English. It cannot be started',
  );
  expect(fail('parser install tr')).toContain('no parser for Turkish');
  expect(list()).toEqual(before);
});
