import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readClasses, readRatings } from '../../core/evaluation/gold-tables.ts';
import { workbook } from '../support/workbook.ts';

const ratings = (content) => readRatings(Buffer.from(content), { name: 'r' });
const classes = (content) => readClasses(Buffer.from(content), { name: 'c' });
const CLEAN = 'eat\tobj\tice_cream\t9.5\ngive_up\tsubj\tcafé\t-1\n';

test.each([
  CLEAN,
  CLEAN.replace('9.5', '９\nｅａｔ\tobj\tice_cream\t10'),
  gzipSync(CLEAN),
  Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\t\r\n')}`, 'utf16le'),
  CLEAN.replaceAll('\t', '  ').normalize('NFD'),
  'My study, part 1\n\nVerb;Relation;Noun;Mean rating\neat;dobj;ice cream;9,5\n;;;\ngive up;NSUBJ;café;−1',
  'id,rating,noun,verb,slot,note\n1,"9,5",ice cream,eat,obj,\n# next\n2,-1,"café",give up,subj,odd\n',
  'rating\tnoun\trelation\tverb\n9.5\tice cream\tobj\teat\n-1\tcafé\tsubj\tgive up\n',
  CLEAN.replace(/^(?=.)/gm, 'verb\trelation\tnoun\trating\n'),
])('ratings as people save them: %j', (content) => {
  expect(ratings(content).rows).toEqual([
    { verb: 'eat', relation: 'obj', noun: 'ice_cream', rating: 9.5 },
    { verb: 'give_up', relation: 'subj', noun: 'café', rating: -1 },
  ]);
});

test('a line that is left out is reported', () => {
  const { dropped } = ratings(
    `${CLEAN}eat\tobj\ttea\tgood\neat\tobj\tsoup\t\neat\tobj\tpie\t1e308\n${CLEAN}`,
  ).report;
  expect(dropped).toMatchObject([
    { reason: 'the rating is not a number', examples: [{ line: 3 }] },
    { reason: 'the rating is missing', examples: [{ line: 4 }] },
    { reason: 'the rating is too large to average', examples: [{ line: 5 }] },
  ]);
});

test('a class keeps its spelling, and a verb may have several', () => {
  expect(
    classes('Levin class,verb\n51.10,run\n"Manner, of motion",run\nclassify-29,predicate\n').rows,
  ).toEqual([
    { verb: 'run', class: '51.10' },
    { verb: 'run', class: 'Manner, of motion' },
    { verb: 'predicate', class: 'classify-29' },
  ]);
});

test('a line break in a quoted cell makes no new row, and a stray quotation mark joins none', () => {
  const commented = 'verb,class,comment\nrun,51.3,"also a noun;\n\nbar, too"\neat,39.1,\n';
  const stray = 'verb,class,comment\nrun,51.3,"fast\neat,39.1,"slow\n';
  for (const table of [commented, stray]) {
    expect(classes(table).rows).toEqual([
      { verb: 'run', class: '51.3' },
      { verb: 'eat', class: '39.1' },
    ]);
  }
});

test.each([
  [ratings, '', /has no rows/],
  [ratings, 'eat\tbread\t9\n', /line 1 .* the rating is missing.*verb, relation, noun, rating/],
  [ratings, '3\teat\tsubj:obj\tgirl\tbread\n', /looks like a tuple file/],
  [classes, CLEAN, /more than 2 columns/],
  [classes, '51.1\trun\n39.1\teat\n', /the verb is no word.*header row/],
])('the wrong table is refused with its cause (%#)', (read, content, message) => {
  expect(() => read(content)).toThrow(message);
});

test.each([
  '"verb"\t"class"\n"1"\t"sow"\t"plant"\n"2"\t"mend"\t"fix"\n',
  'word,class\nsow,plant\nmend,fix\n',
  'Verb;Levin\nsow;plant\nmend;fix\n',
  ',class,word,verb\n0,plant,sown,sow\n1,fix,mends,mend\n2,NA,ran,run\n',
  workbook({
    List: [
      ['class', 'verb'],
      ['plant', 'sow'],
      ['fix', 'mend'],
    ],
  }),
])('classes as R, pandas and spreadsheets save them (%#)', (content) => {
  expect(classes(content).rows).toEqual([
    { verb: 'sow', class: 'plant' },
    { verb: 'mend', class: 'fix' },
  ]);
});

test.each([
  '"verb" "relation" "noun" "rating"\n"1" "sow" "obj" "rye" 6.5\n',
  workbook({
    Means: [
      ['rating', 'verb', 'slot', 'noun'],
      [6.5, 'sow', 'direct object', 'rye'],
    ],
  }),
])('ratings as R and spreadsheets save them (%#)', (content) => {
  expect(ratings(content).rows).toEqual([{ verb: 'sow', relation: 'obj', noun: 'rye', rating: 6.5 }]);
});

test('classes before their verbs are noticed, and a header settles it', () => {
  const list = 'plant,sow\nplant,seed\nfix,mend\nfix,patch\nfix,darn\n';
  expect(() => classes(list)).toThrow(/look swapped/);
  expect(classes(`class,verb\n${list}`).rows[0]).toEqual({ verb: 'sow', class: 'plant' });
  expect(classes(`verb,class\n${list}`).rows[0]).toEqual({ verb: 'plant', class: 'sow' });
});

test('a class list whose header names no verbs is refused, and "class" is still a verb', () => {
  for (const header of ['class,subclass', 'source,Class'])
    expect(() => classes(`${header}\nmotion,manner\nchange,state\n`)).toThrow(/names no column of verbs/);
  expect(classes('class,29.2\nsow,9.7\n').rows[0]).toEqual({ verb: 'class', class: '29.2' });
  expect(classes('label,naming\nsow,planting\n').rows).toHaveLength(2);
});
