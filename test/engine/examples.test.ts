import { beforeEach, expect, test, vi } from 'vitest';
import { builtFile } from '../../core/built-file.ts';
import { Evidence } from '../../core/corpus/evidence/evidence.ts';
import { tupleAt } from '../../core/corpus/tuples.ts';
import { exampleOf, EXAMPLES } from '../../core/engine/api/examples.ts';
import { addExample } from '../../core/engine/corpus/example-task.ts';
import { examplesToAdd, rememberExample } from '../../core/engine/library/examples.ts';
import { packRun } from '../../core/engine/library/packed-run.ts';
import { openStores } from '../../core/engine/library/stores.ts';
import { readRun } from '../../core/formats/read-run.ts';
import { occurrences } from '../support/occurrences.ts';
import { scratchFolder } from '../support/scratch.ts';
import { lscModel, testEngine } from './support.ts';

const [GENERAL, ADDRESSES, CHILDREN] = EXAMPLES;
const OF_0_2_0 = ['e0000000000000000001', 'e0000000000000000002'];
const QUICK = { clusters: 2, iterations: 1 };

beforeEach(() => () => void vi.unstubAllEnvs());

function libraryOf020() {
  const home = scratchFolder();
  const stores = openStores(home);
  for (const id of OF_0_2_0) {
    stores.library.add(packRun(id, readRun(lscModel(), 'm'), `My ${id}`));
    rememberExample(home, { id });
  }
  vi.stubEnv('VERBSCOPE_EXAMPLES', 'on');
  return { home, stores, library: stores.library };
}

test('a library of 0.2.0 gains all examples, and keeps its own with their names and notes', () => {
  const { home, stores, library } = libraryOf020();
  library.writeNotes(OF_0_2_0[1], [{ cluster: 0, verb: null, field: 'name', text: 'Meals' }]);
  expect(examplesToAdd(home, library)).toEqual(EXAMPLES);
  addExample(stores, { ...CHILDREN, settings: QUICK });
  const names = library.list().map(({ name }) => name);
  expect(names.sort()).toEqual([...OF_0_2_0.map((id) => `My ${id}`), CHILDREN.name]);
  expect(library.notes(OF_0_2_0[1])).toMatchObject([{ name: 'Meals' }]);
  expect(exampleOf(OF_0_2_0[0]).where[0].values).not.toContain('fiction');
  expect(exampleOf(OF_0_2_0[1]).source).toContain('CHILDES');
});

test('a deleted example does not come back as its remake', () => {
  const { home, library } = libraryOf020();
  library.delete(OF_0_2_0[1]);
  expect(examplesToAdd(home, library)).toEqual([GENERAL, ADDRESSES]);
  library.erase([OF_0_2_0[1]]);
  expect(examplesToAdd(home, library)).toEqual([GENERAL, ADDRESSES]);
});

test('the general example stays first in the list when the others follow it', () => {
  const stores = openStores(scratchFolder());
  for (const example of EXAMPLES) addExample(stores, { ...example, file: CHILDREN.file, settings: QUICK });
  expect(stores.library.list().map(({ id }) => id)).toEqual(EXAMPLES.map(({ id }) => id));
});

test('the addresses come with their sentences, by year, president and party', async () => {
  const home = scratchFolder();
  const stores = openStores(home);
  addExample(stores, { ...ADDRESSES, settings: QUICK });
  const { keys } = await testEngine(home).api.listKeys({ run: ADDRESSES.id });
  const documentsBy = (name) =>
    Object.fromEntries(
      keys.find(({ key }) => key === name).values.map((each) => [each.value, each.documents]),
    );
  expect(keys.find(({ key }) => key === 'year').isOrdered).toBe(true);
  expect(documentsBy('year')).toMatchObject({ 1790: 1, 1961: 2, 2021: 1 });
  expect(documentsBy('president')).toMatchObject({
    'Franklin D. Roosevelt': 12,
    'William McKinley': 4,
    'George H. W. Bush': 4,
    'George W. Bush': 8,
  });
  expect(documentsBy('party')).toMatchObject({ Federalist: 4, Whig: 4, none: 11 });
  expect(Object.keys(documentsBy('document'))).toHaveLength(233);
  expect(stores.evidence.of(ADDRESSES.id).tokenCount).toBeGreaterThan(190_000);
});

test('throughout the addresses, marks lie on the words that were counted', () => {
  const evidence = new Evidence(builtFile('examples/addresses.tuples.evidence'));
  const { tuples } = evidence;
  const marked = Array.from(tuples.count.keys(), (row) => tupleAt(tuples, row))
    .filter(({ verb, heads }) => verb === 'protect' && heads.includes('right'))
    .flatMap((tuple) => occurrences(evidence, tuple, { offset: 0, limit: 100 }))
    .map(({ text, marks }) =>
      marks.map(({ role, start, end }) => `${role}=${text.slice(start, end)};`).join(''),
    );
  expect(marked.length).toBeGreaterThan(50);
  const isRight = (marks) => /verb=protect(s|ed|ing)?;/i.test(marks) && /=rights?;/i.test(marks);
  expect(marked.filter((marks) => !isRight(marks))).toEqual([]);
});
