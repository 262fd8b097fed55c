import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Evidence } from '../../core/corpus/evidence/evidence.ts';
import { fileNameFor } from '../../core/formats/file-name.ts';
import { writeModelFile } from '../../core/formats/model-file.ts';
import { readHierarchyFiles } from '../../core/hierarchy/read.ts';
import { testEngine } from '../engine/support.ts';
import { workplace } from '../support/command-line.ts';
import { scratchFolder } from '../support/scratch.ts';
import { toyRun } from '../support/toy-run.ts';
import { filesIn, sealedZip } from './makers.ts';
import { lmfWith } from './oversized.ts';
import { seedEvidence } from './parsers.ts';
import { LMF } from './seeds.ts';

const readXml = (xml) => readHierarchyFiles([{ name: 'w.xml', bytes: Buffer.from(xml) }]);

function fileUrlOf(content) {
  const path = join(scratchFolder(), 'file');
  writeFileSync(path, content);
  return pathToFileURL(path).href;
}

test('a wordnet’s own entities are not expanded, but XML’s are', () => {
  expect(() => readXml(lmfWith('<!ENTITY own "text">', '&own;'))).toThrow('is not expanded');
  expect(readXml(lmfWith('<!ENTITY own "text">', '&lt;&#233;')).hierarchy.glosses).toContain('food <é drink');
});

test('no external entity or DTD is read', () => {
  const entity = `<!ENTITY outer SYSTEM "${fileUrlOf('private')}">`;
  expect(() => readXml(lmfWith(entity, '&outer;'))).toThrow('is not expanded');
  const withDtd = LMF.replace('WN-LMF-1.1.dtd', fileUrlOf('<!ENTITY outer "private">'));
  expect(() => readXml(withDtd.replace('&amp;', '&outer;'))).toThrow('is not expanded');
});

test('the names of a model’s entries are no paths', () => {
  const { path, write, succeed, folder } = workplace();
  const outside = scratchFolder();
  const names = [join(outside, 'a.json'), `../${basename(outside)}/b.json`, 'c.json', '__proto__.json'];
  const strays = Object.fromEntries(names.map((name) => [name, Buffer.from('{"resumeState":1}')]));
  write('model', sealedZip({ ...filesIn(writeModelFile({ ...toyRun(), resumeState: null })), ...strays }));
  succeed('check', path('model'));
  expect(readdirSync(outside)).toEqual([]);
  expect(readdirSync(folder).sort()).toEqual(['model', 'tuples', 'wordnet']);
});

test.for([
  ['data', true],
  ['../outer', false],
  ['..', false],
  ['', false],
])('a model whose data is called "%s" finds only the evidence in its own folder', async ([name, isFound]) => {
  const top = scratchFolder();
  const folder = join(top, 'middle', 'inner');
  mkdirSync(folder, { recursive: true });
  const evidence = await seedEvidence(top);
  for (const owner of ['middle', 'middle/outer', 'middle/inner', 'middle/inner/data'])
    writeFileSync(join(top, `${owner}.evidence`), evidence);
  const { tuples } = new Evidence(join(top, 'middle.evidence'));
  writeFileSync(join(folder, 'model'), writeModelFile({ ...toyRun(), tuples, data: { name, hash: '' } }));

  const { openPath, home } = testEngine();
  expect((await openPath(join(folder, 'model'))).outcome.kind).toBe('run');
  const stored = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  expect(stored.some((entry) => /evidence/.test(join(entry.parentPath, entry.name)))).toBe(isFound);
});

test('a name from a model gives a plain file name', () => {
  expect(fileNameFor('../../C:\\.profile\0', 'tsv')).toBe('C-profile.tsv');
});

test('a message that quotes a file cannot steer the terminal', () => {
  const { fail } = workplace({ model: 'Number of Clusters 1\nNumber of Features 2\n\x1b[2J\n' });
  expect(fail('check model')).toContain('"\ufffd[2J"');
});
