import { rmSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { FARM } from '../corpus/farm.ts';
import { conllu } from '../corpus/support.ts';
import { workplace } from '../support/command-line.ts';
import { format1Evidence } from '../support/library-fixture.ts';

const TRAIN = 'train t --hierarchy wordnet --clusters 2 --iterations 2 --threads 1 -o m';
const TALK =
  conllu(
    '"Say/X/3/dep girls>girl/NOUN/3/nsubj sip/VERB/0/root tea/NOUN/3/obj and/CCONJ/6/cc water/NOUN/4/conj "no\'/X/3/dep',
    'newdoc id = talk',
    'meta::year = -44',
    'meta::verb = a\tb "c"',
    'sent_id = one',
  ) +
  conllu('Oh/INTJ/0/root', 'sent_id = two') +
  conllu(
    'Bread>bread/NOUN/3/nsubj:pass is>be/AUX/3/aux:pass eaten>eat/VERB/0/root and/CCONJ/5/cc sipped>sip/VERB/3/conj/VerbForm=Part|Tense=Past',
    'newdoc id = =1+1',
    'meta::year = 1990',
    'sent_id = three',
  );

function trainedOn(name, corpus) {
  const place = workplace({ [name]: corpus });
  place.succeed(`extract ${name} -o t`);
  place.succeed(TRAIN);
  function rows(flags = '') {
    const { stderr } = place.succeed(`concordance m -o out.tsv${flags}`);
    const text = String(place.read('out.tsv'));
    const { data, errors } = Papa.parse<any>(text, { header: true, delimiter: '\t', skipEmptyLines: true });
    expect(errors).toEqual([]);
    return Object.assign(data, { stderr });
  }
  return { ...place, rows };
}

test('each verb of the corpus is one row, whatever its text and metadata hold', () => {
  const { rows, fail } = trainedOn('talk.conllu', TALK);
  const all = rows();
  expect([...all]).toMatchObject([
    {
      file: 'talk.conllu',
      document: 'talk',
      sent_id: 'one',
      token: '3',
      verb: 'sip',
      frame: 'subj:obj',
      heads: 'girl tea|water',
      tuples: '2',
      passive: '0',
      year: '-44',
      meta_verb: 'a b "c"',
      left: '"Say girls',
      node: 'sip',
      right: 'tea and water "no\'',
    },
    { document: "'=1+1", token: '3', verb: 'eat', passive: '1', year: '1990', meta_verb: '' },
    { sent_id: 'three', token: '5', verb: 'sip', left: 'Bread is eaten and', node: 'sipped', right: '' },
  ]);
  expect(all.every(({ cluster, reading }) => /^[01]$/.test(cluster) && reading !== '')).toBe(true);
  expect(all.stderr).toContain('3 rows. Each quotes its sentence');

  expect([...rows(' --verb sip')]).toEqual([all[0], all[2]]);
  expect([...rows(' --verb sip --where year>1900')]).toEqual([all[2]]);
  expect(rows(' --verb eat --where year<0')).toHaveLength(0);
  expect(fail('concordance m --verb fly -o out.tsv')).toContain('no verb “fly”');
  expect(fail('concordance m --where age=3 -o out.tsv')).toContain('It has: file, document, year, verb');
});

test('it writes over no input and no other file, and says what it needs', () => {
  const { fail, succeed, read, write, path, list } = trainedOn('talk.conllu', TALK);
  for (const input of ['m', 'm.evidence'])
    expect(fail(`concordance m --force -o ${input}`)).toContain('is an input');
  write('mine.tsv', 'my\town\n');
  expect(fail('concordance m -o mine.tsv')).toContain('is not a concordance');
  succeed('concordance m -o mine.tsv --force');
  expect(succeed('concordance m -o mine.tsv').status).toBe(0);

  const evidence = read('m.evidence');
  rmSync(path('m.evidence'));
  expect(fail('concordance m -o out.tsv')).toContain('m has no sentences beside it');
  write('m.evidence', format1Evidence());
  expect(fail('concordance m -o out.tsv')).toContain('does not hold the sentences of these tuples');
  write('m.evidence', evidence.subarray(0, 200));
  expect(fail('concordance m -o out.tsv')).toContain('truncated or damaged');
  expect(list()).not.toContain('out.tsv');
});

test('sentences of 0.2.0 give the same rows, with what they lack left empty', () => {
  const { rows, write, path, fail } = trainedOn('farm.conllu', FARM);
  const now = rows();
  rmSync(path('m.evidence'));
  write('m.evidence', format1Evidence());
  const old = rows();
  expect([...old]).toEqual(now.map((row) => ({ ...row, genre: undefined, token: '', passive: '' })));
  expect([old.length, old.stderr]).toEqual([28, expect.stringContaining('token and passive are empty')]);
  expect(fail('concordance m --where genre=news -o out.tsv')).toContain('earlier version, without "genre"');
});
