import { gzipSync } from 'node:zlib';
import { utils, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { describeReport } from '../../core/base/text-report.ts';
import { readTupleLines, readTuples } from '../../core/corpus/read-tuples.ts';
import { UNPINNED } from '../../core/corpus/tuples.ts';
import { TupleScorer } from '../../core/model/scorer.ts';
import { toyRun } from '../support/toy-run.ts';
import { workbook, zipOf } from '../support/workbook.ts';
import { spelled } from './support.ts';

const read = (content) => readTuples(Buffer.from(content), { name: 'in' });
/** Lines are parted by a bar. */
const rowsOf = (table) => spelled(read(table.replaceAll('|', '\n')).tuples);

const CLEAN = ['4 mend subj:obj tailor coat', '9 sow subj:obj farmer rye'];
const SHEET = [
  ['Verb', 'Object', 'Subject', 'N'],
  ['sow', 'rye', 'farmer', 9],
  ['mend', 'coat', 'tailor', 4],
];

test.each([
  '"","verb","frame","subj","obj","count"|"1","sow","subj:obj","farmer","rye",9|"2","mend","subj:obj","tailor","coat",4',
  ',count,verb,frame,subj,obj|0,9,sow,subj:obj,farmer,rye|1,4,mend,subj:obj,tailor,coat',
  '\t"n"\t"verb"\t"subj"\t"obj"|0\t9\t"sow"\t"farmer"\t"rye"|1\t4\t"mend"\t"tailor"\t"coat"',
  '"count" "verb" "frame" "subj" "obj"|"7" 9 "sow" "subj:obj" "farmer" "rye"|"2" 4 "mend" "subj:obj" "tailor" "coat"',
  'verb subj obj freq|1 sow farmer rye 9|2 mend tailor coat 4',
  'count,verb,frame,obj,subj|9,sow,subj:obj,rye,farmer|4,mend,subj:obj,coat,tailor',
  'Counts of 2020||Object;Frequency;Verb_lemma;Subject|rye;9;sow;farmer|coat;4;mend;tailor',
  'freq,verb,frame,subj,obj,score,note|9,sow,subj:obj,farmer,rye,3,"He sows,|she reaps."|4,mend,subj:obj,tailor,coat,1,',
  'Vorkommen;Verb;Rahmen;Kopf1;Kopf2|9;sow;subj:obj;farmer;rye|4;mend;subj:obj;tailor;coat',
  ',Tätigkeit,frame,obj,subj,count|0,sow,subj:obj,rye,farmer,9|1,mend,subj:obj,coat,tailor,4',
  'frequency verb frame heads|9 sow subj:obj farmer rye|4 mend subj:obj tailor coat',
  'n,verb,subj,obj|9,sow,farmer,rye|n,verb,obj,subj|4,mend,coat,tailor',
  '5\tSow\tSUBJ:OBJ\tfarmer\trye|4\tsow\tsubj:obj\tfarmer\trye|4.0\tMEND\tSubj:obj\ttailor\tcoat',
])('%j gives the clean tuples, and pins none', (table) => {
  const { tuples, report } = read(table.replaceAll('|', '\n'));
  expect(spelled(tuples)).toEqual(CLEAN);
  expect([...tuples.pin]).toEqual([UNPINNED, UNPINNED]);
  expect(report.warnings).toEqual([]);
});

test('a workbook gives its first filled sheet, wherever the table stands, and names the others', () => {
  expect(spelled(read(gzipSync(workbook({ Data: SHEET }))).tuples)).toEqual(CLEAN);
  const indented = [[], ...SHEET.map((cells) => [null, ...cells]), [null, 'reap', 'rye', 'farmer', 'many']];
  const { tuples, report } = read(workbook({ Empty: [], Data: indented, Legend: [['N is the count']] }));
  expect(spelled(tuples)).toEqual(CLEAN);
  expect(report.notes[0]).toBe('The sheet "Data" is read. Passed over: "Legend".');
  expect(report.dropped[0].examples[0].line).toBe(5);
});

test('so does an OpenDocument spreadsheet', () => {
  const book = utils.book_new(utils.aoa_to_sheet(SHEET), 'Data');
  expect(spelled(read(write(book, { bookType: 'ods', type: 'buffer' })).tuples)).toEqual(CLEAN);
});

test.each([
  ',verb,frame,subj|0,graze,subj,cow|1,graze,subj,cow|2,bark,subj,dog',
  '"","verb","subj"|"1","graze","cow"|"2","graze","cow"|"3","bark","dog"',
  'id,verb,subj|11,graze,cow|25,graze,cow|31,bark,dog',
  'graze\tsubj\tcow|graze\tsubj\tcow|bark\tsubj\tdog',
])('without frequencies, each row of %j counts once', (table) => {
  expect(rowsOf(table)).toEqual(['2 graze subj cow', 'bark subj dog']);
});

test('NA and empty cells are open slots or padding, and a word only in the documented layout', () => {
  const open = ['2 sow subj:obj <UNKNOWN> rye', '3 graze subj cow'];
  expect(rowsOf('n,verb,frame,subj,obj|2,sow,subj:obj,NA,rye|3,graze,subj,cow,NA')).toEqual(open);
  expect(rowsOf('n,verb,frame,h1,h2|2,sow,subj:obj,,rye|3,graze,subj,cow,')).toEqual(open);
  expect(rowsOf('2\t"sow"\t"subj:obj"\tNA\t"rye"|3\t"graze"\t"subj"\t"cow"\tNA')).toEqual(open);
  expect(rowsOf('verb,pp.in,obj,subj|graze,field,NA,cow')).toEqual(['graze subj:pp-in cow field']);
  const { tuples, report } = read('2\tbind\tsubj\tNA\n');
  expect([tuples.words, report.warnings]).toEqual([
    ['NA'],
    [expect.stringContaining('NA is read as a word')],
  ]);
});

test('a head never fills another slot than its heading says', () => {
  const good = '1,graze,subj:pp-in,cow,field\n'.repeat(2);
  const { tuples, report } = read(`n,verb,frame,subj,obj\n${good}1,put,obj:pp-in,rye,sack\n`);
  expect(spelled(tuples)).toEqual(['2 graze subj:pp-in cow field']);
  expect(report.dropped).toMatchObject([
    { reason: expect.stringContaining('no column'), examples: [{ line: 4 }] },
  ]);
});

test('the report says how each column was read, and how many tuples are pinned', () => {
  const { report } = read(',Verb,Object,Rating,pin\n0,sow,rye,5,3\n1,mend,coat,2,\n');
  expect(describeReport(report)).toEqual([
    'in: 2 lines read, 2 kept, 0 dropped.',
    '  Columns: 1 is passed over; "Verb" = verb; "Object" = head of obj; "Rating" is passed over; "pin" = pin.',
    '  There is no column of frequencies, so each row counts once.',
    '  There is no column of frames, so a row’s frame is the slots that it fills.',
    '  1 tuple is pinned to a cluster.',
  ]);
});

test('words that are headings elsewhere stay words in a tuple', () => {
  expect(rowsOf('2\tpredicate\tsubj:obj\tverb\tframe|1\tcount\tobj\tverb')).toEqual([
    '2 predicate subj:obj verb frame',
    'count obj verb',
  ]);
});

test('placeholders are found in any case, while heads, slots of one’s own and LSC’s words keep theirs', () => {
  expect(rowsOf('2\tGive\tSUBJ:VP-OC\t<person>\tKind')).toEqual(['2 give subj:VP-OC <PERSON> Kind']);
  expect(rowsOf('2|3\tHaus\tDach')).toEqual(['3 Haus arg1 Dach']);
});

test('a stored model with capitals still scores its own lines', () => {
  const { model } = toyRun();
  const frame = model.frames.find(({ name }) => name === 'obj');
  const heads = frame.slots.map(() => '<UNKNOWN>');
  const loud = {
    ...model,
    verbs: model.verbs.map((verb) => verb.toUpperCase()),
    frames: model.frames.map((each) => ({ ...each, name: each.name.toUpperCase() })),
  };
  const text = [1, 'EAT', 'OBJ', ...heads].join('\t');
  const [line] = readTupleLines(Buffer.from(text), { name: 'in' }).lines;
  const { probability } = new TupleScorer(model).probability({
    verb: 'eat',
    frame: frame.name,
    heads,
  });
  expect(probability).toBeGreaterThan(0);
  expect(new TupleScorer(loud).probability(line).probability).toBe(probability);
});

const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join('');

test.for([
  [/look inflected \(sows, mended\)/, '3\tsows\tobj\trye\n2\tmended\tobj\tcoat\n4\tsow\tobj\trye\n'],
  [/look like row numbers/, lines(6, (i) => `${i}\tsow\tobj\trye\t7`)],
  [/no frame column/, lines(4, (i) => `2\tsow\tfarmer${i}\trye`)],
])('warns with %s', ([warning, table]) => {
  expect(read(table).report.warnings).toEqual([expect.stringMatching(warning)]);
});

test('lemmas that merely end like inflected forms get no warning', () => {
  const verbs = ['miss', 'focus', 'need', 'shed', 'bring', 'sing', 'proceed', 'pass_on'];
  expect(read(lines(8, (i) => `2\t${verbs[i]}\tobj\trye`)).report.warnings).toEqual([]);
});

test.for([
  [/no frame column/, `${lines(60, (i) => `1\tsee\tnoun${i}\trye`)}1\tsee\tsubject\trye\n`],
  [
    /This is unparsed text. To parse its text/,
    'A year on the farm\n\n1. Sowing the rye\n\nThe frost had gone by the middle of March.\n',
  ],
  [/only 1 of its 3 lines .* line 2/, '1\tsow\tobj\trye\n1\tsow\n2\tmend\n'],
  [/only 1 of its 31 lines/, `${lines(30, () => 'rye oats')}1 sow obj rye\n`],
  [/more cells than the header .* "pin"/, 'n,verb,frame,subj\n2,bark,subj,dog,1\n2,graze,subj,cow,0\n'],
  [/the verb is missing/, 'count,frame,subj\n2,subj,dog\n'],
  [/This is a PDF. To parse its text/, '%PDF-1.7\n\0\0'],
  [/This is an xz archive. Unpack it/, Buffer.from('fd377a585a0000046ee6', 'hex')],
  [/This is a tar archive/, gzipSync(`${'a.conllu'.padEnd(257, '\0')}ustar\x0000`.padEnd(600, '\0'))],
  [/This is a Word/, zipOf({ '[Content_Types].xml': '<Types/>', 'word/document.xml': '<document/>' })],
  [/truncated or damaged/, workbook({ Data: SHEET }).subarray(0, 900)],
])('refuses with %s, and offers no encoding', ([message, content]) => {
  expect(() => read(content)).toThrow(message);
  expect(() => read(content)).toThrow(expect.objectContaining({ code: undefined }));
});
