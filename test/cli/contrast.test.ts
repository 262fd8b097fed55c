import { expect, test } from 'vitest';
import { essayId, essays } from '../analysis/contrast/essays.ts';
import { workplace } from '../support/command-line.ts';

test('a planted change ranks first, with the counts that the corpus has; metadata is added and goes with the model', () => {
  const corpus = essays();
  const sheet = `Text;Mark\n${Array.from({ length: 58 }, (_, at) => `${essayId(at)};${at % 5},5\n`).join('')}stray;1\n`;
  const work = workplace({ 'c.conllu': corpus, 'marks.csv': sheet });
  work.succeed('extract c.conllu -o c.tuples');
  expect(work.succeed('metadata c.tuples --from-id level=1').stdout).toMatch(/^level\tB2\t30\t/m);
  work.succeed('train c.tuples --clusters 3 --iterations 3 -o m');
  const contrast = (flags) => JSON.parse(work.succeed(`contrast m ${flags} --json`).stdout);

  const [first] = contrast('--a genre=blog --b genre=news').differences;
  const planted = corpus.match(/\tbuy\t.*\n3\t(beer|wine|milk|cider|lemonade)\t/g);
  expect(first).toMatchObject({ kind: 'preference', verb: 'buy', slot: 'obj', concept: 'drink', real: true });
  expect([first.a.count, first.b.count, first.high]).toEqual([planted.length, 0, null]);
  expect(first.a.total + first.b.total).toBe(corpus.match(/^2\tbuy/gm).length);
  expect(first.q).toBeLessThan(0.05);
  expect(contrast('--a level=A2 --b document~^B2_').differences.filter(({ real }) => real)).toEqual([]);

  const few = contrast('--a year<1906 --b year=1950..2020');
  expect([few.tooFew, few.sizes.a.documents, few.differences.some(({ real }) => real)]).toEqual([
    true,
    3,
    false,
  ]);
  expect(work.fail('contrast m --a genre=blgo --b genre=news')).toContain('Its values are: blog, news');

  const { stderr } = work.succeed('metadata m --sheet marks.csv');
  expect(stderr).toMatch(
    /1 dropped: it names nothing.*line 60: stray.*2 documents got nothing: B2_058, B2_059/s,
  );
  expect(work.succeed('contrast m --a Mark<2 --b Mark>2 --unit year --methods').stdout).toMatch(
    /Mark<2; [\d,]+ words in 24 documents.*permutation test whose unit was the value of “year”.*false discovery rate/,
  );
});
