import { basename } from 'node:path';
import { readArchive } from '../../base/archive.ts';
import { firstNotBefore } from '../../base/binary-search.ts';
import { MAX_EVIDENCE_BLOCK_BYTES, sizeLimitOf } from '../../base/limits.ts';
import { UserError } from '../../base/user-error.ts';
import {
  type Comments,
  commentsSchema,
  type Index,
  indexSchema,
  PASSIVE,
  RECORD_FIELDS,
  VERB_ID,
} from './layout.ts';
import type { Sections } from './sections.ts';
import { readSentence } from './sentence-bytes.ts';
import {
  checkedTuples,
  emptyRecords,
  type Read,
  readBlock,
  type Store,
  type StoredSentence,
  withFile,
} from './store.ts';

const RECORD_BYTES = 4 * RECORD_FIELDS;
const VERB_ID_SHIFT = Math.log2(VERB_ID);
/** To read over so many bytes is quicker than to read twice. */
const BRIDGED_BYTES = 2 ** 13;

/** layout.ts describes it. The tuples are read only when they are asked for: a run mostly has the very same. */
export function openFormat2(path: string, entries: Record<string, unknown>, indexStart: number): Store {
  const index = indexSchema.parse(entries);
  const { parts, passageSentence, passageStart, sentenceEnd, sentenceSection, sentenceKeys } = index;
  const tokenCount = (parts.tuples - parts.records) / RECORD_BYTES;
  if (!Number.isInteger(tokenCount) || tokenCount < 1 || parts.tuples >= indexStart || !fits(index))
    throw new RangeError('The index does not fit the file.');
  const sections = sectionsOf(index);
  const [files, documents] = ['file', 'document'].map((key) => sections.values.get(key)!);
  let lastComments: { passage: number; comments: Comments } | undefined;

  const passageOf = (sentence: number) =>
    firstNotBefore(passageSentence.length, (at) => (passageSentence[at] > sentence ? 1 : -1)) - 1;

  function readPart(read: Read, start: number, end: number) {
    if (end - start > MAX_EVIDENCE_BLOCK_BYTES) {
      const limit = sizeLimitOf(MAX_EVIDENCE_BLOCK_BYTES);
      throw new UserError(`A block of ${basename(path)} is larger than ${limit}.`);
    }
    return read(start, end - start);
  }

  function readRecords(read: Read) {
    const fields = new Uint32Array(read(parts.records, tokenCount * RECORD_BYTES).buffer);
    const records = emptyRecords(tokenCount);
    const { sentence, clause, verbId, passive, section } = records;
    for (let token = 0, at = 0; token < tokenCount; token++, at += RECORD_FIELDS) {
      if (fields[at] >= sentenceEnd.length) throw new RangeError('A token has no sentence.');
      sentence[token] = fields[at];
      section[token] = sentenceSection[fields[at]];
      verbId[token] = fields[at + 1] >>> VERB_ID_SHIFT;
      passive[token] = fields[at + 1] & PASSIVE ? 1 : 0;
      clause[token] = fields[at + 1] & (PASSIVE - 1);
    }
    return records;
  }

  function readSentences(read: Read, numbers: ArrayLike<number>): StoredSentence[] {
    const found: StoredSentence[] = [];
    while (found.length < numbers.length) {
      const passage = passageOf(numbers[found.length]);
      const startOf = (number: number) => (number === passageSentence[passage] ? 0 : sentenceEnd[number - 1]);
      const isNear = (last: number, next: number) =>
        next >= last &&
        next < passageSentence[passage + 1] &&
        startOf(next) - sentenceEnd[last] < BRIDGED_BYTES;
      let last = found.length;
      while (last + 1 < numbers.length && isNear(numbers[last], numbers[last + 1])) last++;
      const [base, from] = [passageStart[passage], startOf(numbers[found.length])];
      const bytes = readPart(read, base + from, base + sentenceEnd[numbers[last]]);
      while (found.length <= last) {
        const number = numbers[found.length];
        const [file, document] = [files[sentenceSection[number]], documents[sentenceSection[number]]];
        const [start, end] = [startOf(number) - from, sentenceEnd[number] - from];
        if (start < 0 || end > bytes.length) throw new RangeError('Sentences overlap.');
        const { id, text, clauses } = readSentence(bytes, start, end, document);
        found.push({ file, line: index.sentenceLine[number], id, document, text, clauses });
      }
    }
    return found;
  }

  function readOwnMetadata(read: Read, sentence: number): [string, string][] {
    const passage = passageOf(sentence);
    if (lastComments?.passage !== passage) {
      const start = passageStart[passage] + sentenceEnd[passageSentence[passage + 1] - 1];
      const block = readBlock(readPart(read, start, passageStart[passage + 1]), path);
      lastComments = { passage, comments: commentsSchema.parse(block) };
    }
    const { pairs, sets, setOf } = lastComments.comments;
    const all = sets[setOf[sentence - passageSentence[passage]]].map((pair) => pairs[pair]);
    return all.filter(([key]) => sentenceKeys.includes(key));
  }

  return {
    tokenCount,
    sentenceKeys,
    tuples: () =>
      withFile(path, (read) =>
        checkedTuples(readArchive(read(parts.tuples, indexStart - parts.tuples), basename(path)), tokenCount),
      ),
    records: () => withFile(path, readRecords),
    sections: () => sections,
    sentences: (numbers) => withFile(path, (read) => readSentences(read, numbers)),
    lineOf: (sentence) => index.sentenceLine[sentence],
    follows: (sentence) => sentence > 0 && index.sentenceFollows[sentence] === 1,
    ownMetadata: (sentence) =>
      sentenceKeys.length === 0 ? [] : withFile(path, (read) => readOwnMetadata(read, sentence)),
  };
}

function fits(index: Index): boolean {
  const { passageSentence, sentenceSection, keys, sectionDocument } = index;
  const [sentences, sections] = [index.sentenceEnd.length, sectionDocument.length];
  for (let at = 0; at < sentenceSection.length; at++) if (sentenceSection[at] >= sections) return false;
  return (
    [index.sentenceLine, sentenceSection, index.sentenceFollows].every(
      ({ length }) => length === sentences,
    ) &&
    passageSentence.length === index.passageStart.length &&
    passageSentence.every((first, at) => (at === 0 ? first === 0 : first > passageSentence[at - 1])) &&
    passageSentence.at(-1) === sentences &&
    index.sectionWords.length === sections &&
    index.sectionWords.every((words) => Number.isInteger(words) && words >= 0) &&
    sectionDocument.every((document) => document < index.about.documents) &&
    index.about.documents <= sections &&
    keys.includes('file') &&
    keys.includes('document') &&
    index.values.length === keys.length &&
    index.sectionValue.length === keys.length * sections &&
    index.sectionValue.every((value, at) => value < index.values[Math.floor(at / sections)].length)
  );
}

function sectionsOf({
  sectionDocument: document,
  sectionWords,
  keys,
  values,
  sectionValue,
}: Index): Sections {
  const columnOf = (key: number) =>
    Array.from(document, (_, section) => values[key][sectionValue[key * document.length + section]]);
  return { document, words: sectionWords, values: new Map(keys.map((key, at) => [key, columnOf(at)])) };
}
