import { expect, test } from 'vitest';
import { groupsOf } from '../../../core/analysis/contrast/groups.ts';
import { ranked } from '../../../core/analysis/contrast/ranking.ts';
import { finish } from '../../../core/base/steps.ts';
import { sectionsWhere } from '../../../core/corpus/subcorpus.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

test.each([
  ['years', times(100, (at) => `${1895 + at}`), null, '1895–1899'],
  ['marks', times(70, (at) => `${(at - 3) / 10}`), 0.2, '-0.4–<-0.2'],
  ['dates', times(60, (at) => `${2020 + (at % 2)}-${1 + (at % 12)}-${1 + (at >> 1)}`), 1 / 12, '2020-01'],
  ['ages', times(36, (at) => `${1 + Math.floor(at / 12)};${at % 12}.15`), 1 / 4, '1;00–<1;03'],
  ['few numbers', ['10', '9', '100', '8', 'unknown'], null, '8'],
  ['levels', ['B1', '', 'A2'], null, 'A2'],
])('each group of %s has just the sections that its condition passes', (_, values, width, firstLabel) => {
  const words = new Float64Array(values.length);
  const sections = { document: new Uint32Array(values.length), words, values: new Map([['k', values]]) };
  const { groups, groupOf } = groupsOf(sections, words, 'k', width);
  expect(groups[0].label).toBe(firstLabel);
  groups.forEach(({ where }, group) =>
    expect([...sectionsWhere(sections, [where])]).toEqual(Array.from(groupOf, (its) => +(its === group))),
  );
});

test('a finding that repeats a stronger one, or is one more of its like, gives way', () => {
  const row = (name, z, types, real = true) => {
    const [verb, slot, filler] = name.split(' ');
    const feature = { verb, slot, [types[0] === filler ? 'type' : 'noun']: filler };
    return {
      name,
      z,
      real,
      logRatio: 2,
      low: 1,
      high: 3,
      repeats: false,
      counted: { feature, types, counts: { units: [], counts: [] } },
    } as any;
  };
  const rows = [
    row('see obj car', 30, [], false),
    row('eat obj food', 20, ['food']),
    row('eat obj pizza', 17, ['dish', 'food']),
    ...['go', 'say', 'sit'].map((verb, at) => row(`${verb} subj human`, 12 - at, ['human'])),
    row('fire obj gun', 7, ['weapon']),
  ];
  expect(finish(ranked(rows)).map(({ name }) => name)).toEqual([
    'eat obj food',
    'go subj human',
    'say subj human',
    'fire obj gun',
    'sit subj human',
    'eat obj pizza',
    'see obj car',
  ]);
});
