import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { PassageStore } from '../../core/texts/passages.ts';
import { readTexts } from '../../core/texts/read-texts.ts';
import { findTexts } from '../../core/texts/text-files.ts';
import { scratchFolder } from '../support/scratch.ts';
import { docx, odt, pdf, xlsx, zipped } from './documents.ts';
import { folderOf } from './support.ts';

async function read(contents, options = {}, sources = (folder) => [folder]) {
  const store = new PassageStore(scratchFolder());
  const found = findTexts(sources(folderOf(contents)));
  const { texts, passedOver } = await readTexts(found.files, store, options);
  const parts = texts.flatMap(({ passages }) => passages.flatMap((passage) => store.partsOf(passage)));
  store.close();
  return {
    texts,
    parts,
    paragraphs: parts.filter((part) => typeof part === 'string'),
    documents: parts
      .filter((part) => part.id)
      .map(({ id, metadata }) => ({ id, ...Object.fromEntries(metadata) })),
    passedOver: Object.fromEntries(
      [...found.passedOver, ...passedOver].map(({ name, reason }) => [name, reason]),
    ),
  };
}

const [ONE, TWO] = ['Goats eat hay, and cooks like purée.', 'Dogs chase the cat round the barn.'];
const PLAIN = `${ONE}\n\n${TWO}\n`;

test.for([
  ['a.txt', PLAIN],
  ['notepad.txt', Buffer.from(`\ufeff${PLAIN.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['a.txt.gz', gzipSync(PLAIN)],
  ['no-extension', PLAIN],
  ['a.zip', zipped({ 'a.txt': PLAIN })],
  ['a.docx', docx(ONE.replace(' and', '\nand'), TWO)],
  [
    'a.odt',
    odt(
      `<text:p>${ONE}<text:note><text:p>A note.</text:p></text:note></text:p><text:p>${TWO.replace(' ', '<text:s/>')}</text:p>`,
    ),
  ],
  [
    'a.html',
    `<!DOCTYPE html><title>Farm</title><head><style>p{}</style></head><nav>Home</nav><script>let a = "<p>";</script>
     <p>Goats <u>eat</u>\n\nhay,<br>and cooks like pur&eacute;e.<p>${TWO}<footer>Imprint</footer>`,
  ],
  ['latin.html', Buffer.from(`<html><meta charset="iso-8859-1"><p>${ONE}</p><div>${TWO}</div>`, 'latin1')],
  [
    'a.xml',
    `<?xml version="1.0"?><TEI><teiHeader><p>Licence</p></teiHeader><text><body><p>Goats <choice><sic>eet</sic>
     <corr>eat</corr></choice> hay,<note>A note.</note> and co-<lb break="no"/> oks like <title>purée</title>.</p>
     <lg><l>Dogs chase the cat</l><l>round the barn.</l></lg></body></text></TEI>`,
  ],
  ['a.csv', `id,Text\n1,"${ONE.replace(' and', '\nand')}"\n2,${TWO}\n`],
  ['titled.csv', `My survey\n\nid;answer\n1;${ONE}\n;\n2;${TWO}\n`],
  ['one-column.csv', `text\n${ONE}\n${TWO}\n`],
  ['no-header.tsv', `1\t${ONE}\n2\t${TWO}\n`],
  [
    'a.xlsx',
    xlsx([
      ['id', 'answer'],
      [1, ONE],
      [2, TWO],
    ]),
  ],
  [
    'a.vrt',
    `<doc>\n${[ONE, TWO].map((text) => `<s>\n${text.match(/\p{L}+|\S/gu).join('\tX\n')}\tX\n</s>\n`).join('')}</doc>`,
  ],
])('%s gives the plain text’s paragraphs', async ([name, content]) => {
  expect(await read({ [name]: content })).toMatchObject({ paragraphs: [ONE, TWO], passedOver: {} });
});

test('a PDF loses its running heads and page numbers, and a sentence goes on over the page', async () => {
  const { paragraphs } = await read({
    'a.pdf': pdf(
      [
        'The Farm 1',
        '',
        'Goats eat all the hay that the far-',
        'mer leaves out for them in the yard.',
        '',
        'Dogs chase the old cat round the',
      ],
      ['The Farm 2', '', 'barn and over the wall of the yard,', 'and never once catch her.', '', '2'],
    ),
  });
  expect(paragraphs).toEqual([
    'Goats eat all the hay that the farmer leaves out for them in the yard.',
    'Dogs chase the old cat round the barn and over the wall of the yard, and never once catch her.',
  ]);
});

test('folders, columns, a TEI header and structural attributes become metadata', async () => {
  const { documents, parts } = await read({
    'fiction/1900/a.txt': ONE,
    'forum/b.xlsx': xlsx([
      ['author', 'text', 'day'],
      ['Ann', `#goats ${TWO}`, new Date(2020, 2, 4)],
    ]),
    'tei.xml': `<TEI><teiHeader><titleStmt><title>Hay</title><author>Bo</author></titleStmt><publicationStmt><date>2020</date>
      </publicationStmt><sourceDesc><date when="1850">MDCCCL</date></sourceDesc></teiHeader><text><p>${ONE}</p></text></TEI>`,
    'z.vrt': '<doc id="d1" year="1999">\n<u who="Cy">\n<s>\nGoats\neat\n</s>\n</u>\n</doc>\n',
  });
  expect(documents).toEqual([
    { id: 'fiction/1900/a.txt', folder: 'fiction', folder2: '1900' },
    { id: 'forum/b.xlsx#2', folder: 'forum', author: 'Ann', day: '2020-03-04' },
    { id: 'tei.xml', title: 'Hay', author: 'Bo', date: '1850' },
    { id: 'd1', year: '1999' },
  ]);
  expect(parts.slice(-2)).toEqual([{ attributes: [['u_who', 'Cy']] }, 'Goats eat']);
});

test('a dropped folder, a zip file of it and its folders named one by one give the same documents', async () => {
  const files = { 'all/news/a.txt': ONE, 'all/tales/b.txt': TWO };
  const contents = { ...files, 'all.zip': zipped(files) };
  for (const sources of [
    (folder) => [join(folder, 'all')],
    (folder) => [join(folder, 'all.zip')],
    (folder) => [join(folder, 'all/news'), join(folder, 'all/tales')],
    (folder) => Object.keys(files).map((name) => ({ name, path: join(folder, name) })),
  ]) {
    expect((await read(contents, {}, sources)).documents).toEqual([
      { id: 'news/a.txt', folder: 'news' },
      { id: 'tales/b.txt', folder: 'tales' },
    ]);
  }
});

test('each unreadable file among a thousand is named, and gives no text', async () => {
  const good = Array.from({ length: 1000 }, (_, at) => [`${at}.txt`, `Goat ${at} eats hay.`]);
  const { texts, paragraphs, passedOver } = await read({
    ...Object.fromEntries(good),
    'cut.docx': docx(ONE).subarray(0, 200),
    'cut.pdf': pdf([TWO]).subarray(0, 100),
    'cut.zip': zipped({ 'a.txt': ONE }).subarray(0, 50),
    'empty.txt': '',
    'late.txt': Buffer.from(`${'Goats eat hay. '.repeat(20_000)}${ONE}`, 'latin1'),
    'numbers.csv': 'a,b\n1,2\n',
    'open-quote.csv': `id,text\n1,"${ONE}\n2,${TWO}\n`,
    'scan.pdf': pdf([]),
  });
  expect([texts.length, paragraphs.length]).toEqual([1000, 1000]);
  expect(passedOver).toEqual({
    'cut.docx': expect.stringContaining('damaged'),
    'cut.pdf': expect.stringContaining('damaged'),
    'cut.zip': expect.stringContaining('it is truncated or damaged'),
    'empty.txt': 'it holds no text',
    'late.txt': expect.stringContaining('Latin-1'),
    'numbers.csv': expect.stringContaining('no column of running text'),
    'open-quote.csv': expect.stringContaining('quotation mark'),
    'scan.pdf': expect.stringContaining('no text layer'),
  });
});

test('an encoding is for the files that need it', async () => {
  const contents = { 'new.txt': ONE, 'old.txt': Buffer.from(`${ONE} `, 'latin1') };
  expect((await read(contents, { encoding: 'latin1' })).paragraphs).toEqual([ONE, ONE]);
});

test('a file of two million characters on one line loses nothing, in passages of bounded size', async () => {
  const text = `${ONE} ${TWO} `.repeat(30_000).trim();
  const { paragraphs, texts } = await read({ 'long.txt': text });
  expect(paragraphs.join(' ') === text).toBe(true);
  expect(Math.max(...texts[0].passages.map(({ characters }) => characters))).toBeLessThan(55_000);
});

test('each file’s language is told from its words', async () => {
  const { texts } = await read({
    'a.txt': `${ONE} ${TWO}`,
    'b.txt': 'Die Ziegen fressen das Heu, und der Bauer schläft in der Scheune.',
    'c.txt': 'Les chèvres mangent le foin pendant que le fermier dort dans la grange.',
    'd.txt': 'On day 1, the goats ate the hay. '.repeat(20),
  });
  expect(texts.map(({ language }) => language)).toEqual(['en', 'de', 'fr', 'en']);
});

test('XML’s own entities are not expanded, and no other file is read', async () => {
  const xml = `<?xml version="1.0"?><!DOCTYPE TEI [<!ENTITY a "expanded"><!ENTITY b SYSTEM "other.dat">]><TEI><text><p>&a; and &b;</p></text></TEI>`;
  expect((await read({ 'a.xml': xml, 'other.dat': 'secret' })).paragraphs).toEqual(['&a; and &b;']);
});
