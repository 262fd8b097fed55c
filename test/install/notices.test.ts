import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtFile } from '../../core/built-file.ts';
import { ROOT } from '../e2e/support/programs.ts';
import { workplace } from '../support/command-line.ts';

const read = (path) => readFileSync(path, 'utf8');
const licence = (file) =>
  read(join(ROOT, 'node_modules', file))
    .replaceAll('\r\n', '\n')
    .trim();

test('the notices name what is bundled, and no tool of the build', () => {
  const notices = read(builtFile('THIRD-PARTY-NOTICES.md'));
  const named = notices.match(/^### .*/gm).flatMap((heading) => heading.split(/,? /));
  // esbuild leaves each file's path in a comment above its code.
  const inBundles = globSync(builtFile('*.cjs')).flatMap(
    (bundle) => read(bundle).match(/(?<=^\/\/ .*node_modules\/)(?!.*node_modules)(@[^/]+\/)?[^/]+/gm) ?? [],
  );
  expect(inBundles).toContain('saxes');
  const inWindow = [
    'react-dom',
    'scheduler',
    'recharts',
    'd3-shape',
    '@radix-ui/react-dialog',
    'lucide-react',
  ];
  expect([...inBundles, ...inWindow, 'assemblyscript'].filter((name) => !named.includes(name))).toEqual([]);
  expect(['vitest', 'electron-builder', 'axe-core'].filter((name) => named.includes(name))).toEqual([]);

  for (const file of ['react/LICENSE', 'commander/LICENSE', 'assemblyscript/NOTICE']) {
    expect(notices).toContain(licence(file));
  }
  // This package comes with no licence file.
  expect(notices).toMatch(/### saxes [^#]*Dubeau[^#]*Permission to use, copy, modify/);
});

test('an exported page carries the licences of its font, its libraries and WordNet', () => {
  const work = workplace();
  work.succeed('train tuples --clusters 2 --iterations 1 -o m');
  work.succeed('export m --format html -o page.html');
  const comments = String(work.read('page.html'))
    .match(/<!--[^]*?-->/g)
    .join('');
  for (const file of ['source-sans/LICENSE.md', 'react/LICENSE', 'zod/LICENSE', 'fflate/LICENSE']) {
    expect(comments).toContain(licence(file));
  }
  expect(comments).toContain('WordNet 3.0 Copyright 2006 by Princeton University');
  expect(comments).not.toContain('commander');
});
