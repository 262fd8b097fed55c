import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { findCorpusFiles } from '../../../core/corpus/conllu/files.ts';
import { extractCorpus } from '../../../core/corpus/extract/extract.ts';
import { previewTuples } from '../../../core/corpus/preview.ts';
import { bundledWordNet } from '../../../core/hierarchy/wordnet.ts';
import { outsideData } from '../../support/needs.ts';
import { conllu, corpusFiles, extracted } from '../support.ts';

const EAT = conllu('Goats>goat/NOUN/2/nsubj eat/VERB/0/root purée/NOUN/2/obj', 'sent_id = 1');
const CLEAN = EAT + conllu('Dogs>dog/NOUN/2/nsubj bark/VERB/0/root');

test.for([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['gzip and a byte-order mark', gzipSync(`\ufeff${CLEAN}`)],
  ['decomposed accents', CLEAN.normalize('NFD')],
  ['spaces for tabs', CLEAN.replaceAll('\t', '  ')],
  ['trailing tabs', CLEAN.replaceAll('\n', '\t\t\n')],
  ['no blank lines', CLEAN.replaceAll('\n\n', '\n').trim()],
  [
    'a line break in the comment with its text',
    CLEAN.replace('= 1\n', '= 1\n# text = Goats eat\n\n2 kinds of\npurée\n'),
  ],
  ['a token of two line breaks', CLEAN.replace('\n\n', '\n4\t\n\n\t\n\n\tSPACE\t_SP\t_\t3\tdep\t_\t_\n\n')],
  ['doubled line ends', CLEAN.replaceAll('\n', '\n\n')],
  [
    'a range and an empty node',
    CLEAN.replace('2\teat', `2-3\tx${'\t_'.repeat(8)}\n2\teat`).replace(
      '3\tpur',
      `2.1${'\t_'.repeat(9)}\n3\tpur`,
    ),
  ],
])('reads a corpus with %s', async ([, content]) => {
  expect(await extracted(content)).toEqual(['bark subj dog', 'eat subj:obj goat purée']);
});

test('reads characters and line ends that straddle two pieces of the stream', async () => {
  const content = EAT.replaceAll('\n', '\r\n').repeat(12_000);
  const { parts, reports } = await extractCorpus(corpusFiles({ 'a.conllu': `${content}stray` }));
  expect([...parts[0].tuples.count]).toEqual([12_000]);
  expect(reports[0].dropped[0].examples).toEqual([{ line: 60_001, text: 'stray' }]);
});

test('leaves out faulty sentences whole, and says where they are', async () => {
  const circle = conllu('a/NOUN/2/nsubj b/VERB/1/conj');
  const short = EAT.replace('\tobj\t_\t_', '');
  const { reports } = await extractCorpus(corpusFiles({ 'a.conllu': circle + short + EAT }));
  expect(reports[0]).toMatchObject({
    read: 3,
    kept: 1,
    dropped: [
      { reason: expect.stringContaining('circle'), examples: [{ line: 1 }] },
      { reason: expect.stringContaining('ten columns'), examples: [{ line: 7 }] },
    ],
  });
});

test.for([
  ['no lemmas', conllu('Dogs>_/NOUN/2/nsubj bark>_/VERB/0/root')],
  ['no dependency parse', conllu('Dogs/NOUN/_/_ bark/VERB/_/_')],
  ['no universal part-of-speech', conllu('Psi/NNMP1/2/nsubj štěkají/VB-P/0/root')],
  ['dependency labels', conllu('Psi/NOUN/2/Sb štěkají/VERB/0/Pred hlasitě/ADV/2/Adv')],
  ['lacks universal, Penn or STTS tags', '1\tPsi\tpes\tpes\tN\tN\tCas=1\tCas=1\t_\t0\t_\tExD\t_\t_\n'],
  ['looks like a tuple file', '3\teat\tsubj:obj\tgoat\thay\n'],
  ['no usable CoNLL-U sentence. On line 1', 'goats hay\n'],
  ['This is unparsed text', 'Goats eat hay.\n'],
  ['holds no sentences', ''],
  ['truncated or damaged gzip', gzipSync(CLEAN).subarray(0, 60)],
  ['Latin-1', Buffer.from(CLEAN, 'latin1')],
  ['longer than the limit', 'x'.repeat(1_200_000)],
])('refuses a corpus with the message "%s"', async ([message, content]) => {
  await expect(extracted(content)).rejects.toThrow(message);
});

test('a line break within a sentence is no sentence, and a line that is merely cut off is a fault', async () => {
  const broken = conllu('Dogs>dog/NOUN/3/nsubj BREAK/SPACE/1/dep bark/VERB/0/ROOT').replaceAll('BREAK', '\n');
  const { reports } = await extractCorpus(corpusFiles({ 'a.conllu': `${broken}1\tcut\n\n${EAT}` }));
  expect(reports[0]).toMatchObject({ read: 3, kept: 2, dropped: [{ examples: [{ line: 7 }] }] });
});

test('keys above the start of a document hold for it, and for no other', async () => {
  const say = (verb, ...comments) => conllu(`${verb}/VERB/0/root`, ...comments);
  const text =
    say('one', 'newdoc') +
    say('two', 'meta::year = 1900', 'author = Ann', 'newdoc', 'sent_id = 2') +
    say('three') +
    say('four', 'newdoc');
  const where = [
    { key: 'author', values: ['Ann'] },
    { key: 'year', values: ['1900'] },
  ];
  expect(await extracted(text, { where })).toEqual(['three subj <NONE>', 'two subj <NONE>']);
});

test('stops when it is cancelled', async () => {
  await expect(extracted(CLEAN, { signal: AbortSignal.abort() })).rejects.toThrow('aborted');
});

test.for([
  ['en-ewt-dev', 'en', 25_147],
  ['en-craft-sample-clear-labels', 'en', 6509],
  ['de-pud', 'de', 21_332],
  ['fr-sequoia', 'fr', 70_545],
])(
  'reads all of %s, and warns where WordNet is of another language',
  async ([name, language, tokens], context) => {
    const files = findCorpusFiles([outsideData(context, `corpora/${name}.conllu.gz`)]);
    const { parts, languages, reports } = await extractCorpus(files);
    expect([languages, parts[0].tokens, reports[0].dropped]).toEqual([[language], tokens, []]);
    const simpleSlots = ['ap', 's', 'that', 'to', 'vbase', 'vger'];
    const { coverage } = previewTuples(parts[0].tuples, bundledWordNet(), { simpleSlots });
    expect(coverage.warning === null).toBe(language === 'en');
  },
);
