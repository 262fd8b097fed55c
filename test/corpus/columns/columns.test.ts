import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parseRoles } from '../../../core/corpus/columns/roles.ts';
import { readCorpus } from '../../../core/corpus/conllu/read.ts';
import { extractCorpus } from '../../../core/corpus/extract/extract.ts';
import { outsideData } from '../../support/needs.ts';
import { corpusFiles, spelled } from '../support.ts';

/** Words are apart by "; ", and their cells by spaces. */
const lines = (words) => `${words.replaceAll('; ', '\n').replaceAll(' ', '\t')}\n`;
const vertical = (...sentences) =>
  `<doc id="a">\n${sentences.map((each) => `<s>\n${lines(each)}</s>\n`).join('')}</doc>\n`;
const conll = (...sentences) => sentences.map(lines).join('\n');

async function read(content, options = {}, name = 'a.txt') {
  const { parts, reports } = await extractCorpus(corpusFiles({ [name]: content }), options);
  return {
    tuples: spelled(parts[0].tuples),
    roles: reports[0].columns?.map(({ readAs }) => readAs ?? '-').join(),
    report: reports[0],
  };
}

test.for([
  [
    'CWB',
    'form,lemma,upos,id,head,deprel',
    vertical('Goats goat NOUN 1 2 nsubj; ate eat VERB 2 0 root; hay hay NOUN 3 2 obj'),
  ],
  [
    'Sketch Engine, with the words in lower case too',
    'form,-,xpos,lemma,head,deprel',
    vertical('Goats goats NNS goat-n 2 nsubj; ate ate VVD eat-v 0 ROOT; hay hay NN hay-n 2 dobj'),
  ],
  [
    'heads as distances',
    'form,lemma,upos,offset,deprel',
    vertical('Goats goat NOUN +1 nsubj; ate eat VERB 0 root; hay hay NOUN -1 obj'),
  ],
  [
    'words numbered through the file',
    'id,form,lemma,upos,deprel,head',
    vertical('41 Goats goat NOUN nsubj 42; 42 ate eat VERB root 0; 43 hay hay NOUN obj 42'),
  ],
  [
    'CoNLL-X',
    'id,form,lemma,xpos,-,-,head,deprel,-,-',
    conll('1 Goats goat NNS NNS _ 2 nsubj _ _; 2 ate eat VBD VBD _ 0 ROOT _ _; 3 hay hay NN NN _ 2 dobj _ _'),
  ],
  [
    'CoNLL-2009 with only the predicted columns filled',
    'id,form,-,lemma,-,xpos,-,-,-,head,-,deprel,-,-',
    conll(
      '1 Goats _ goat _ NNS _ _ _ 2 _ SBJ _ _; 2 ate _ eat _ VBD _ _ _ 0 _ ROOT _ _; 3 hay _ hay _ NN _ _ _ 2 _ OBJ _ _',
    ),
  ],
  [
    'a header that puts the lemma first',
    'lemma,form,upos,head,deprel',
    `<!-- #vrt positional-attributes: lemma word upos dephead deprel -->\n${vertical(
      'goat Goats NOUN 2 nsubj; eat ate VERB 0 root; hay hay NOUN 2 obj',
    )}`,
  ],
])('tells the columns of %s', async ([, roles, content]) => {
  const expected = { tuples: ['eat subj:obj goat hay'], roles };
  expect(await read(content)).toMatchObject(expected);
  expect(await read(`\ufeff${content.replaceAll('\n', '\r\n')}`)).toMatchObject(expected);
});

test('obeys the columns that the user gives', async () => {
  const content = vertical('goat Goats NOUN 2 nsubj; eat ate VERB 0 root');
  const { tuples } = await read(content, { columns: parseRoles('lemma,word,upos,head,deprel') });
  expect(tuples).toEqual(['eat subj goat']);
  expect(() => parseRoles('form,colour')).toThrow('"colour" is no kind of column');
});

test('reads MaltParser’s English trees, in which auxiliaries and prepositions are heads', async () => {
  const { tuples } = await read(
    vertical(
      'Hay hay NN 1 2 SBJ; has have VHZ 2 0 ROOT; been be VBN 3 2 VC; eaten eat VVN 4 3 VC; by by IN 5 4 LGS; goats goat NNS 6 5 PMOD',
      'Dogs dog NNS 1 2 SBJ; try try VVP 2 0 ROOT; to to TO 3 2 OPRD; sleep sleep VV 4 3 IM; in in IN 5 4 LOC; barns barn NNS 6 5 PMOD',
      'Cooks cook NNS 1 2 SBJ; say say VVP 2 0 ROOT; that that IN 3 2 OBJ; boys boy NNS 4 5 SBJ; buy buy VVP 5 3 SUB; ' +
        'tea tea NN 6 5 OBJ; and and CC 7 6 COORD; milk milk NN 8 7 CONJ',
    ),
  );
  expect(tuples).toEqual(
    [
      'buy subj:obj boy milk',
      'buy subj:obj boy tea',
      'eat subj:obj goat hay',
      'say subj:that cook buy',
      'sleep subj:pp-in dog barn',
      'try subj:to dog sleep',
    ].map((tuple) => expect.stringContaining(tuple)),
  );
});

test('reads Mate’s German trees', async () => {
  const content = conll(
    '1 Ziegen Ziege _ NN _ nom|pl _ 2 _ SB _ _ _; 2 fressen fressen _ VVFIN _ pl|3 _ 0 _ -- _ _ _; 3 Heu Heu _ NN _ acc|sg _ 2 _ OA _ _ _',
  );
  expect((await read(content)).tuples).toEqual(['fressen subj:obj Ziege Heu']);
});

test('structures become metadata, and sentences keep their lines in the user’s file', async () => {
  const sentence = (who) =>
    `<u who="${who}">\n<s>\n${lines('R&amp;D R&amp;D NOUN 2 nsubj; pays pay VERB 0 root')}<g/>\n${lines('. . PUNCT 2 punct')}</s>\n</u>\n`;
  const document = (number) =>
    `<text id="t${number}" genre="Q &amp; A">\n${sentence('Ann')}${sentence('Bo')}</text>\n`;
  const count = 9000;
  const seen = [];
  const content = Array.from({ length: count }, (_, at) => document(at)).join('');
  await readCorpus(corpusFiles({ 'a.vrt': content }), {}, () => ({ line, metadata, tokens }) => {
    seen.push([
      line,
      ...['document', 'genre', 'u_who'].map((key) => metadata.get(key)),
      tokens[0].form,
      tokens[1].misc,
    ]);
  });
  // A document has 18 lines.
  expect(seen).toEqual(
    Array.from({ length: count }).flatMap((_, at) => [
      [18 * at + 4, `t${at}`, 'Q & A', 'Ann', 'R&D', 'SpaceAfter=No'],
      [18 * at + 12, `t${at}`, 'Q & A', 'Bo', 'R&D', 'SpaceAfter=No'],
    ]),
  );
});

test('a sentence whose head names no word is reported with its line', async () => {
  const good = 'Goats goat NOUN 2 nsubj; ate eat VERB 0 root';
  const { report } = await read(vertical(good, good, 'Goats goat NOUN 7 nsubj; ate eat VERB 0 root'));
  expect(report).toMatchObject({ kept: 2, dropped: [{ count: 1, examples: [{ line: 11 }] }] });
});

test('one without a parse is offered to the parser', async () => {
  await expect(read(vertical('Goats NNS goat; ate VVD eat'))).rejects.toMatchObject({
    code: 'parse',
    message: expect.stringMatching(/lacks a dependency parse.*form,xpos,lemma.*verbscope parse/),
  });
});

test.for(['corpora/de-pud', 'large/recipe'])(
  '%s gives the same tuples as a vertical file',
  async (name, context) => {
    const original = gunzipSync(readFileSync(outsideData(context, `${name}.conllu.gz`))).toString();
    const sentences = original
      .trim()
      .split('\n\n')
      .map((sentence) => {
        const words = sentence
          .match(/^\d+\t.*/gm)
          .map((line) => line.replaceAll('&', '&amp;').replaceAll('<', '&lt;').split('\t'));
        return `<s>\n${words.map((cells) => `${[1, 4, 7, 2, 9, 6, 3, 5].map((at) => cells[at]).join('\t')}\n`).join('')}</s>\n`;
      });
    const { tuples, roles } = await read(sentences.join(''));
    expect(roles).toBe('form,xpos,deprel,lemma,misc,head,upos,feats');
    expect(tuples).toEqual((await read(original)).tuples);
  },
);
