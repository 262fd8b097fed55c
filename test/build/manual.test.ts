import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderManual } from '../../build/steps/manual.ts';
import { builtFile } from '../../core/built-file.ts';
import { ROOT } from '../e2e/support/programs.ts';
import { scratchFolder } from '../support/scratch.ts';

test('pages come in the README’s order, unlisted ones too, with links that work or are named', () => {
  const root = scratchFolder();
  mkdirSync(join(root, 'docs'));
  const files = {
    'README.md': 'See [a](docs/a.md).\n\n## Manual\n\n| [B](docs/b.md) | [A](docs/a.md) |',
    'THIRD-PARTY-NOTICES.md': '# Notices',
    'docs/a.md': '# A\n\n## `lsc` & Co.\n\n## Twice\n\n## Twice\n\n<script>alert(1)</script>',
    'docs/b.md':
      '# B\n\n[1](a.md#lsc--co) [2](a.md#twice-1) [3](a.md#none) [4](gone.md) [5](architecture.md) ' +
      '[6](https://elsewhere.test) [7](javascript:alert(1))',
    'docs/added.md': '# Added',
    'docs/architecture.md': '# Architecture',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const { pages, outsideLinks, faults } = renderManual(root);
  expect(pages.map(({ title }) => title)).toEqual(['B', 'A', 'Added', 'Notices']);
  expect(pages[1].sections.map(({ place }) => place)).toEqual(['a#a', 'a#lsc--co', 'a#twice', 'a#twice-1']);
  expect(pages[1].sections[3].html).not.toContain('<script');
  expect(pages[0].sections[0].html).toMatch(/>3<\/a> 4 5 <a .*>6<\/a> 7<\/p>/);
  expect([...outsideLinks]).toEqual(['https://elsewhere.test/']);
  expect(faults).toEqual([
    'b refers to gone.md, which is no file.',
    'b#b links to a#none, which is no heading.',
  ]);
});

test('every link and picture of our manual leads somewhere', () => {
  expect(renderManual(ROOT).faults).toEqual([]);
});

test('an exported page carries none of the manual', () => {
  const phrase = 'Search the manual';
  expect(readFileSync('renderer/help/Contents.tsx', 'utf8')).toContain(phrase);
  const views = readFileSync(builtFile('page/views.js'), 'utf8');
  expect([views.includes(phrase), views.includes('data-place=')]).toEqual([false, false]);
});
