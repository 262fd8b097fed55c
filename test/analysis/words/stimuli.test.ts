import { beforeAll, expect, test } from 'vitest';
import { scoreTuples } from '../../../core/analysis/words/score-tuples.ts';
import { collectTuples } from '../../../core/corpus/collect.ts';
import { lemmasOf } from '../../../core/hierarchy/english-forms.ts';
import { bundledWordNet } from '../../../core/hierarchy/wordnet.ts';
import { trainRun } from '../../../core/run/train.ts';
import { settingsSchema } from '../../../core/training/settings.ts';
import { tuple } from '../../support/toy-run.ts';

let run;
beforeAll(() => {
  const tuples = collectTuples(
    `40 eat subj:obj <PERSON> bread, 9 eat subj:obj child egg, 30 give subj:obj:iobj <PERSON> book child,
    30 give subj:obj <PERSON> advice, 90 see subj:obj <PERSON> leave, 3 saw subj:obj man wood, 1 ate subj:obj man pie,
    9 wear subj:obj man glasses, 2 dog subj:obj man man, 9 bark subj dog, 9 pick_up subj:obj man book, 50 be subj man,
    9 put subj:obj:pp-on man book table, 9 sing subj man, 1 singe subj:obj man hair, 9 boil subj water,
    2 water subj:obj man plant, 1 seed subj:obj man lawn, 9 visit subj:obj man <LOCATION>, 2 mark subj:obj man page`
      .split(/,\s+/)
      .map((line) => line.split(' '))
      .map(([count, ...words]) => tuple(Number(count), ...words)),
  );
  const settings = settingsSchema.parse({ clusters: 4, iterations: 5 });
  run = trainRun({ name: '', tuples }, bundledWordNet(), settings, { threads: 1 });
});

const score = (text) => scoreTuples(run, text, 'probability');
const reading = ({ score: read, fault }) =>
  fault ?? [read.verb, ...read.filled.map(({ slot, noun }) => `${slot}=${noun}`)].join(' ');

test.each([
  ['John eat bread', 'eat subj=<PERSON> obj=bread', 'John as a name, <PERSON>'],
  ['john eat bread', 'eat subj=<PERSON> obj=bread', 'john as a name, <PERSON>'],
  ['see the john', 'see obj=john', 'without the'],
  [
    'Dr. Quux visit London',
    'visit subj=<PERSON> obj=<LOCATION>',
    'Dr. Quux as a name, <PERSON>; London as a name, <LOCATION>',
  ],
  ['visit Turkey', 'visit obj=<LOCATION>', 'Turkey as a name, <LOCATION>'],
  ['Turkey eat bread', 'eat subj=turkey obj=bread', 'Turkey as a common noun, turkey'],
  ['see Einstein', 'see obj=<PERSON>', 'Einstein as a name, <PERSON>'],
  ['see Hungarians', 'see obj=hungarian', 'Hungarians as hungarian'],
  ['see Japanese', 'see obj=Japanese', ''],
  ['eat eggs', 'eat obj=egg', 'eggs as egg'],
  ['eat =eggs', 'eat obj=eggs', ''],
  ['ate apples', 'eat obj=apple', 'ate as eat; apples as apple'],
  ['eat leaves', 'eat obj=leaf', 'leaves as leaf'],
  ['eat ice creams', 'eat obj=ice_cream', 'ice creams as ice cream'],
  ['wear glasses', 'wear obj=glasses', ''],
  ['see species', 'see obj=species', ''],
  ['saw wood', 'saw obj=wood', ''],
  ['men saw wood', 'see subj=man obj=wood', 'saw as see; men as man'],
  ['seed lawn', 'seed obj=lawn', ''],
  ['she is singing', 'sing subj=<PERSON>', 'singing as sing; she as <PERSON>; without is'],
  ['dogs bark', 'bark subj=dog', 'dogs as dog'],
  ['that dog barks', 'bark subj=dog', 'barks as bark; without that'],
  ['Mark barks', 'bark subj=<PERSON>', 'barks as bark; Mark as a name, <PERSON>'],
  ['Water boils.', 'boil subj=Water', 'boils as boil'],
  ['give the child a book', 'give obj=book iobj=child', 'without a, the'],
  ['give children books', 'give obj=book iobj=child', 'books as book; children as child'],
  ['give good advice', 'give obj=advice', 'without good'],
  ['dog eat bread', 'eat subj=dog obj=bread', ''],
  ['put my old book on the table', 'put obj=book pp-on=table', 'without my, old, the'],
  ['pick the book up', 'pick_up obj=book', 'without the'],
  [
    'the pie was eaten by Sue',
    'eat subj=<PERSON> obj=pie',
    'eaten as eat; Sue as a name, <PERSON>; without the, was',
  ],
  ['eat bread under table', 'this run does not know “bread under table”', ''],
  ['eat aples', 'this run does not know “aples”', ''],
])('"%s" is read as %s, and says so', async (text, tupleRead, reread) => {
  const [line] = await score(text);
  expect([reading(line), line.reread]).toEqual([tupleRead, reread]);
});

test.each([
  'eat\tobj\tbread\t9.5\neat\tobj\tstones\t1',
  'eat,dobj,bread,9.5\neat,dobj,stone,1,17',
  'eat bread 9,5\neat stone 1',
  'eat bread;9,5\neat stone;1',
  'verb\trelation\tnoun\trating\neat\tdobj\tbread\t9.5\neat\tobject\tstone\t1',
  'Rating;Noun;Verb\n9,5;bread;eat\n1;stone;eat',
  'verb,subj,obj,mean\neat,,bread,9.5\neat,NA,stone,1',
  'item\tcondition\tsentence\trating\n1\tgood\teat the bread\t9.5\n2\tbad\teat a stone\t1',
])('the pasted table %j gives its tuples and ratings', async (text) => {
  expect((await score(text)).map((line) => [reading(line), line.rating])).toEqual([
    ['eat obj=bread', 9.5],
    ['eat obj=stone', 1],
  ]);
});

test('the factors that explain a score multiply to it', async () => {
  const [{ score: given }] = await score('Mary gave the child an apple');
  const { verb, frame, heads } = given.factors;
  const product = [frame, ...heads].reduce(
    (p, { own, kin, rest, clusters }) => p * (own + kin + rest * clusters),
    verb,
  );
  expect((product * given.frameShare) / given.probability).toBeCloseTo(1, 12);
  expect(heads.map(({ count, total }) => `${count} of ${total}`)).toEqual([
    '60 of 60',
    '0 of 60',
    '30 of 30',
  ]);
});

test('words that only look inflected have no lemma', () => {
  expect(['bed', 'sing', 'need', 'pass', 'constructor'].flatMap((word) => lemmasOf(word, 'verb'))).toEqual(
    [],
  );
  expect(['boss', 'virus', 'physics', '__proto__'].flatMap((word) => lemmasOf(word, 'noun'))).toEqual([]);
});
