import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addTo } from '../../../core/base/tally.ts';
import { Evidence } from '../../../core/corpus/evidence/evidence.ts';
import { extractCorpus } from '../../../core/corpus/extract/extract.ts';
import { Surveyor } from '../../../core/corpus/survey.ts';
import { occurrences } from '../../support/occurrences.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { conllu, corpusFiles, spelled } from '../support.ts';

/** Three documents of 1,500 sentences and 2 MB each, so that each runs through several batches. */
const LONG = ['news', 'chat', 'news']
  .flatMap((genre, document) =>
    Array.from({ length: 1500 }, (_, i) =>
      conllu(
        `I/PRON/2/nsubj/Person=1 ${i === 1499 ? 'end' : 'talk'}/VERB/0/root`,
        ...(i === 0 ? [`newdoc id = d${document}`, `genre = ${genre}`] : []),
        `sent_id = ${document}-${i}`,
        `text = ${'long '.repeat(260)}`,
      ),
    ),
  )
  .join('');

async function extract(text, options) {
  const folder = scratchFolder();
  const evidencePath = (part) => join(folder, part);
  const result = await extractCorpus(corpusFiles({ 'a.conllu': text }), {
    splitBy: 'genre',
    evidencePath,
    ...options,
  });
  return { ...result, evidencePath };
}

test.for([
  ['LF', LONG],
  ['CRLF', LONG.replaceAll('\n', '\r\n')],
])(
  'metadata, documents and lines carry over from batch to batch and thread to thread (%s)',
  async ([, text]) => {
    const surveyor = new Surveyor();
    const { parts, reports, evidencePath } = await extract(`${text}1\tbroken\n`, { threads: 3, surveyor });
    expect(parts.map(({ name, documents, tuples }) => [name, documents, spelled(tuples)])).toEqual([
      ['chat', 1, ['1499 talk subj <PERSON>', 'end subj <PERSON>']],
      ['news', 2, ['2 end subj <PERSON>', '2998 talk subj <PERSON>']],
    ]);
    // A sentence takes five lines, and a document two more.
    expect(reports[0].dropped[0].examples[0].line).toBe(3 * 7502 + 1);
    const news = new Evidence(evidencePath('news'));
    const tuple = (verb) => ({ verb, frame: 'subj', heads: ['<PERSON>'] });
    expect(occurrences(news, tuple('end'), { offset: 0, limit: 9 })).toMatchObject([
      { document: 'd0', id: '0-1499', line: 7500 },
      { document: 'd2', id: '2-1499', line: 3 * 7502 - 2 },
    ]);
    const talks = occurrences(news, tuple('talk'), { offset: 0, limit: 9999 });
    const byDocument = new Map();
    for (const { file, document } of talks) addTo(byDocument, `${file} ${document}`);
    expect([...byDocument.values()]).toEqual([1499, 1499]);
    expect(surveyor.finish().keys.find(({ key }) => key === 'genre').values).toEqual([
      { value: 'news', sentences: 3000, tokens: 6000 },
      { value: 'chat', sentences: 1500, tokens: 3000 },
    ]);
  },
);

test('the number of threads leaves no trace, and a value need be in only one batch', async () => {
  const where = [{ key: 'sent_id', values: ['2-1400'], exclude: true }];
  const [one, three] = [
    await extract(LONG, { threads: 1, where }),
    await extract(LONG, { threads: 3, where }),
  ];
  expect([one.filteredOut, three.filteredOut]).toEqual([1, 1]);
  expect(readFileSync(three.evidencePath('news')).equals(readFileSync(one.evidencePath('news')))).toBe(true);
});

test("a helper thread's failure is the extraction's", async () => {
  const at = LONG.indexOf('# sent_id = 1-900');
  const text = `${LONG.slice(0, at)}# ${'x'.repeat(1_100_000)}\n${LONG.slice(at)}`;
  await expect(extract(text, { threads: 2 })).rejects.toThrow(/a.conllu, line [\d]+: the line is longer/);
});
