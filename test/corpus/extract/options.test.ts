import { expect, test } from 'vitest';
import { describeReport, mergeReports } from '../../../core/base/text-report.ts';
import { extractCorpus } from '../../../core/corpus/extract/extract.ts';
import { conllu, corpusFiles, extracted, spelled } from '../support.ts';

const CORPUS = [
  'Hay>hay/NOUN/3/nsubj:pass was>be/AUX/3/aux:pass eaten>eat/VERB/0/root',
  'Cooks>cook/NOUN/2/nsubj give/VERB/0/root up/ADP/2/compound:prt',
  'They/PRON/2/nsubj sing/VERB/0/root',
  'goats>goat/NOUN/0/root that/PRON/3/nsubj/PronType=Rel bleat/VERB/1/acl:relcl',
  'Ann/PROPN/2/nsubj//NER=B-PER washes>wash/VERB/0/root herself/PRON/2/obj',
]
  .map((words) => conllu(words))
  .join('');
const ALL = [
  'bleat subj goat',
  'eat subj:obj <NONE> hay',
  'give_up subj cook',
  'sing subj <UNKNOWN>',
  'wash subj:refl <PERSON> <NONE>',
];

test.for([
  ['passives', 'eat', '1 tuple left out as passive.'],
  ['particle-verbs', 'give_up', '1 tuple left out for a particle verb.'],
  ['pronouns', 'sing', '1 tuple left out for a pronoun.'],
] as const)('leaves out %s, and says how many', async ([kind, verb, line]) => {
  const { parts, reports } = await extractCorpus(corpusFiles({ 'a.conllu': CORPUS }), {
    language: 'en',
    leaveOut: [kind],
  });
  expect(spelled(parts[0].tuples)).toEqual(ALL.filter((tuple) => !tuple.startsWith(verb)));
  expect(describeReport(reports[0])).toContain(`  ${line}`);
});

test('the nearest adverb gets a slot where that is asked for', async () => {
  const sentence = conllu(
    'Then>then/ADV/4/advmod heads>head/NOUN/4/nsubj never/ADV/4/advmod/Polarity=Neg bend/VERB/0/root forward/ADV/4/advmod',
  );
  expect(await extracted(sentence)).toEqual(['bend subj head']);
  expect(await extracted(sentence, { adverbs: true })).toEqual(['bend subj:adv head forward']);
});

test('verbs with no lemma or with several are counted over all files', async () => {
  const text =
    conllu('Quer>querer/VERB/0/root comer>_/VERB/1/xcomp') +
    conllu('Foi>ir|ser/VERB/0/root embora/ADV/1/advmod');
  const { parts, reports } = await extractCorpus(
    corpusFiles({ 'a.conllu': text, 'b.conllu': `# other\n${text}` }),
  );
  expect(spelled(parts[0].tuples)).toEqual(['2 ir subj <NONE>', '2 querer subj:vbase <NONE> <UNKNOWN>']);
  expect(describeReport(mergeReports('both', reports)).slice(1)).toEqual([
    '  2 verbs had no lemma and gave no tuple.',
    '  2 verbs had several lemmas, of which one was chosen.',
  ]);
});
