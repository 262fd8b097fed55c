import { expect, test, vi } from 'vitest';
import { DEFAULT_FORM, NO_SWEEP } from '../../../../renderer/state/draft.ts';
import { checkForm } from '../../../../renderer/views/train/check-form.ts';
import { readValues, runsOf } from '../../../../renderer/views/train/sweep.ts';

vi.mock('../../../../renderer/host/index.ts', () => ({}));

function names(change, sweep) {
  const form = { ...DEFAULT_FORM, ...change };
  return runsOf(checkForm(form, 'news.tuples', null).valid, form, { ...NO_SWEEP, ...sweep }).map(
    ({ name }) => name,
  );
}

test('lists, methods and seeds multiply, and each run is named after its settings', () => {
  expect(names({}, {})).toEqual(['news deep 50']);
  expect(names({ clusters: 30 }, { texts: { clusters: '30, 20,30,' }, seeds: 2 })).toEqual([
    'news deep 30 seed 1',
    'news deep 30 seed 2',
    'news deep 20 seed 1',
    'news deep 20 seed 2',
  ]);
  expect(names({ name: 'Mine' }, { methods: ['deep', 'lsc'] })).toEqual(['Mine deep', 'Mine lsc']);
});

test('a list that the form no longer shows is not swept', () => {
  expect(names({ clusters: 7 }, { texts: { clusters: '20, 30' } })).toEqual(['news deep 7']);
});

test.each([
  ['iterations', '1,000', /1000/],
  ['iterations', '1,500', /1500 for one number, or 1, 500 for several/],
  ['iterations', '500, 1,500', /1500 for one number/],
  ['iterations', '2.000', /2000/],
  ['threads', '1,500', /1500 for one number\.$/],
  ['minCount', '2,5', /2\.5 for a fraction/],
  ['mdlWeight', '0,1, 0,3', /0\.1 for a fraction/],
  ['mdlWeight', '0,3', /0\.3 for a fraction/],
])('%s as %s is ambiguous', (name, text, message) => {
  expect(readValues(name, text)).toMatchObject({ largest: NaN, ambiguity: expect.stringMatching(message) });
});

test.each([
  ['clusters', '20,50,100', [20, 50, 100]],
  ['iterations', '1, 500', [1, 500]],
  ['seed', '0,1', [0, 1]],
  ['mdlWeight', '1.250', [1.25]],
])('%s as %s is plain', (name, text, values) => {
  expect(readValues(name, text)).toEqual({ values, ambiguity: undefined, largest: Math.max(...values) });
});

test('one wrong value spoils a list', () => {
  expect(readValues('clusters', '0, 20').largest).toBeNaN();
  expect(readValues('threads', '1, 2').largest).toBeNaN();
  expect(readValues('mdlWeight', '0.1,0.3').values).toEqual([0.1, 0.3]);
});
