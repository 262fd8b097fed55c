import { commentLine, documentLines } from '../conllu/comments.ts';
import type { Layout } from './layout.ts';
import { headNumber, isWord, LEMPOS, offsetHead } from './propose.ts';
import type { Role } from './roles.ts';
import { RowReader, type RowSentence } from './rows.ts';
import { convertSharedTask } from './shared-task-labels.ts';
import { isUniversalTag, standardTag, universalTag } from './tagsets.ts';
import type { Word } from './word.ts';

/** CoNLL-U, and for each of its lines the line of the user's file that it comes from. */
export interface Converted {
  text: string;
  sourceLines: number[];
}

/** Converts a vertical, CoNLL-X or CoNLL-2009 file piece by piece. Call it with null at the end. */
export function conlluConverter(name: string, layout: Layout): (text: string | null) => Converted {
  const reader = new RowReader(name);
  let documents = 0;
  return (text) => {
    const [lines, sourceLines]: [string[], number[]] = [[], []];
    for (const sentence of text === null ? reader.finish() : reader.add(text)) {
      const { opens, attributes, comments } = sentence;
      const rows = sentence.rows.filter(({ cells }) => isWord(cells));
      if (opens) documents++;
      const above = [
        ...(opens ? documentLines(opens.get('id') ?? `${name}#${documents}`, withoutId(opens)) : []),
        ...comments.filter((comment) => !comment.includes('global.columns')),
        // Without it, a sentence's attributes would be taken for its document's.
        ...(attributes.size > 0 ? [`# sent_id = ${sentenceId(sentence)}`] : []),
        ...Array.from(attributes).flatMap(([key, value]) =>
          SENTENCE_ID.test(key) ? [] : commentLine(key, value),
        ),
      ];
      const first = sentence.rows[0].line;
      lines.push(...above, ...wordsOf(rows, layout).map(lineOf), '');
      sourceLines.push(...above.map(() => first), ...rows.map(({ line }) => line), first);
    }
    return { text: lines.map((line) => `${line}\n`).join(''), sourceLines };
  };
}

const SENTENCE_ID = /^s(ent|entence)?_id$/;

export const withoutId = (attributes: Map<string, string>) => [...attributes].filter(([key]) => key !== 'id');

function sentenceId({ attributes, rows }: RowSentence): string {
  const id = [...attributes].find(([key]) => SENTENCE_ID.test(key))?.[1];
  return id?.replace(/\s+/g, '_') ?? String(rows[0].line);
}

function wordsOf(rows: RowSentence['rows'], { roles, scheme, hasLempos }: Layout): Word[] {
  const ids = roles.includes('id') ? rows.map(({ cells }) => cells[roles.indexOf('id')]) : undefined;
  const words = rows.map(({ cells, isGlued }, at): Word => {
    const cell = (role: Role) => cells[roles.indexOf(role)]?.trim() || '_';
    const tag = roles.includes('upos') ? cell('upos') : cell('xpos');
    const lemma = hasLempos ? cell('lemma').replace(LEMPOS, '') : cell('lemma');
    return {
      id: at + 1,
      form: cell('form'),
      // TreeTagger's mark for a word that it does not know.
      lemma: lemma === '<unknown>' ? cell('form') : lemma,
      upos: isUniversalTag(tag) ? tag : (universalTag(tag) ?? '_'),
      xpos: standardTag(cell('xpos')),
      feats: cell('feats'),
      head: roles.includes('head') ? headNumber(cell('head'), ids) : offsetHead(cell('offset'), at),
      deprel: cell('deprel'),
      misc: isGlued ? `${cell('misc')}|SpaceAfter=No`.replace(/^_\|/, '') : cell('misc'),
    };
  });
  if (scheme) convertSharedTask(words, scheme);
  // Penn's tags do not tell an auxiliary or a copula from a full verb.
  if (!roles.includes('upos'))
    for (const word of words)
      if (word.upos === 'VERB' && (word.lemma === 'be' || /^(aux|cop)/.test(word.deprel))) word.upos = 'AUX';
  return words;
}

function lineOf({ id, form, lemma, upos, xpos, feats, head, deprel, misc }: Word): string {
  return [id, form, lemma, upos, xpos, feats, head >= 0 ? head : '_', deprel, '_', misc].join('\t');
}
