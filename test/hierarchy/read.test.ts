import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { lookUp, MISSING } from '../../core/hierarchy/look-up.ts';
import { readHierarchy, readHierarchyFiles } from '../../core/hierarchy/read.ts';
import { outsideData } from '../support/needs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { edgesOf, sensesOf } from './support.ts';

const file = (name, content) => ({ name, bytes: Buffer.from(content) });
const read = (content) => readHierarchyFiles([file('net', content)]);

const PAC = '0\tDing\n\t1\t2\n1\tMensch\tLeute\n\t\n2\tWerkstück\n\t\n';

test.for([
  ['tabs', PAC],
  ['spaces, as the report prints it', PAC.replaceAll('\t', '     ')],
  ['commas, CRLF and a title', `My nouns\n${PAC}`.replaceAll('\t', ',').replaceAll('\n', '\r\n')],
  ['trailing white space stripped', PAC.replaceAll('\t\n', '\n').trim()],
])('reads a PAC hierarchy with %s', ([, content]) => {
  expect(edgesOf(read(content).hierarchy).join(' ')).toBe(
    "Ding>'Ding' Ding>Mensch Ding>Werkstück Mensch>'<PERSON>' Mensch>'Leute' Mensch>'Mensch' Werkstück>'Werkstück'",
  );
});

const DATA = `  1 A licence
00000010 03 n 01 thing 0 001 ~i 00000020 n 0000 | anything; "a thing"
00000020 03 n 01 Big_Ben 0 000 | a clock
00000030 03 n 02 trinket 0 thing 1 001 @ 00000010 n 0000 | a small thing
`;
const INDEX =
  'big_ben n 1 0 1 0 00000020\nthing n 2 1 ~ 2 0 00000030 00000010\ntrinket n 1 1 @ 1 0 00000030\n';

test('reads a Princeton folder, with instances and ranked senses', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'data.noun'), DATA);
  expect(() => readHierarchy(folder)).toThrow('needs data.noun and index.noun');
  writeFileSync(join(folder, 'index.noun'), INDEX);
  const { hierarchy } = readHierarchy(folder);
  expect(edgesOf(hierarchy).join(' ')).toBe(
    "Big Ben>'big_ben' thing>'thing'#2 thing>Big Ben thing>trinket trinket>'thing' trinket>'trinket'",
  );
  expect(hierarchy.glosses[0]).toBe('anything');
});

test('a no-break space does not hide a Princeton gloss', () => {
  const files = [file('index.noun', INDEX), file('data.noun', DATA.replaceAll(' |', '\u00a0|'))];
  expect(readHierarchyFiles(files).hierarchy.glosses[0]).toBe('anything');
});

test('refuses a Princeton wordnet of which either file is cut', () => {
  const readPair = (data, index) => () =>
    readHierarchyFiles([file('index.noun', index), file('data.noun', data)]);
  expect(readPair(DATA.slice(0, DATA.indexOf('00000030')), INDEX)).toThrow('truncated');
  expect(readPair(DATA.slice(0, -35), INDEX)).toThrow('line 4');
  expect(readPair(DATA, INDEX.slice(0, INDEX.indexOf('trinket')))).toThrow('truncated');
});

const LMF = `<?xml version="1.0"?>
<LexicalResource><Lexicon id="t" label="Tiny" language="en">
  <LexicalEntry id="e1"><Lemma writtenForm="beast" partOfSpeech="n"/><Sense id="a" synset="human"/><Sense id="b" synset="top"/></LexicalEntry>
  <LexicalEntry id="e2"><Lemma writtenForm="life form" partOfSpeech="n"/><Sense id="c" synset="top"/></LexicalEntry>
  <LexicalEntry id="e3"><Lemma writtenForm="eat" partOfSpeech="v"/><Sense id="d" synset="verb"/></LexicalEntry>
  <Synset id="top" partOfSpeech="n" members="e2 e1"><Definition>flora &amp; fauna</Definition></Synset>
  <Synset id="human" ili="i35562"><SynsetRelation relType="instance_hypernym" target="top"/></Synset>
  <Synset id="verb" partOfSpeech="v"/>
</Lexicon></LexicalResource>`;

test('reads the nouns of gzipped WN-LMF', () => {
  const { hierarchy } = read(gzipSync(LMF));
  expect(edgesOf(hierarchy).join(' ')).toBe(
    "beast>'<PERSON>' beast>'beast' life form>'beast'#2 life form>'life_form' life form>beast",
  );
  expect(hierarchy).toMatchObject({ name: 'Tiny', language: 'en', glosses: ['flora & fauna', ''] });
});

const OMW = `# Tiny\tdeu\t-\t-
09917593-n\tdeu:lemma\tKind
09917593-n\tdeu:def\t0\tein junger Mensch
14629149-n\tdeu:lemma\tHe
00001740-v\tdeu:lemma\tatmen
`;

test("an Open Multilingual Wordnet file replaces WordNet's words and names", () => {
  const { hierarchy } = read(OMW);
  expect(hierarchy).toMatchObject({
    language: 'de',
    words: ['<LOCATION>', '<ORGANISATION>', '<PERSON>', 'He', 'Kind'],
  });
  expect(sensesOf(hierarchy, 'kind')).toEqual(['09917593-n']);
  expect(sensesOf(hierarchy, 'He')).toEqual(['14629149-n']);
  expect(lookUp(hierarchy, 'child')).toBe(MISSING);
  expect(hierarchy.glosses[hierarchy.conceptNames.indexOf('Kind')]).toBe('ein junger Mensch');
});

test('WN-LMF without links takes those of WordNet', () => {
  const xml = LMF.replace(/<SynsetRelation.*?>/, '')
    .replaceAll('top', 'x-00004475-n')
    .replaceAll('human', 'x-00007846-n');
  expect(edgesOf(read(xml).hierarchy)).toContain('life form>beast');
});

test.for([
  ['truncated: synset 0 has the hyponym 2', PAC.slice(0, PAC.indexOf('2\tW'))],
  ['line 4: this is neither', PAC.replace('\t\n', '\tHund\n')],
  ['XML is truncated', LMF.slice(0, 400)],
  ['is not expanded', LMF.replace('?>', '?><!DOCTYPE a [<!ENTITY b "c">]>').replace('&amp;', '&b;')],
  ['nest deeper', `<LexicalResource>${'<a>'.repeat(200)}`],
  ['not WN-LMF', '<html></html>'],
  ['last line is cut off', OMW.slice(0, -10)],
  ['half of a Princeton wordnet', DATA],
  ['looks like a tuple file', '1\teat\tsubj:obj\tgirl\ttea\n'],
  ['no wordnet that can be read', 'some words'],
  ['This is unparsed text', 'Some prose.'],
])('refuses a file with the message "%s"', ([message, content]) => {
  expect(() => read(content)).toThrow(message);
});

test.for([
  ['wn-wikt-deu.tab', 'Hund', '02084071-n'],
  ['wn-data-fra.tab', 'être humain', '00007846-n'],
  ['oewn-2021-noun.food.xml.gz', 'comfort food', 'oewn-07571971-n'],
  ['gwa-example.xml', 'grandfather', 'example-en-10161911-n'],
])('reads the published file %s', ([name, word, synset], context) => {
  const { hierarchy } = readHierarchy(outsideData(context, `wordnets/${name}`));
  expect(sensesOf(hierarchy, word)).toContain(synset);
});
