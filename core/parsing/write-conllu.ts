import { commentLine, documentLines } from '../corpus/conllu/comments.ts';
import type { PassageStore } from '../texts/passages.ts';
import type { Text } from '../texts/read-texts.ts';
import { isParagraph } from '../texts/text-part.ts';
import type { ParsedPassages } from './parsed-passages.ts';

export interface ParseCounts {
  documents: number;
  sentences: number;
  words: number;
}

/** The corpus, a passage at a time. It is counted into `counts` on the way. `parser` names the model. */
export function* conlluOf(
  texts: Text[],
  store: PassageStore,
  parsed: ParsedPassages,
  parser: string,
  counts: ParseCounts,
): Generator<string> {
  let [above, attributes]: string[][] = [[], []];
  let [document, number] = ['', 0];
  for (const passage of texts.flatMap(({ passages }) => passages)) {
    const parts = store.partsOf(passage);
    const paragraphs = parsed.sentencesOf(parts.filter(isParagraph)).reverse();
    const lines: string[] = [];
    for (const part of parts) {
      if (isParagraph(part)) {
        if (number === 0) counts.documents++;
        lines.push(...above.splice(0), '# newpar');
        for (const sentence of paragraphs.pop()!) {
          lines.push(`# sent_id = ${document}-${++number}`, ...attributes, sentence, '');
          counts.sentences++;
          counts.words += sentence.split('\n').length - 1;
        }
      } else if ('id' in part) {
        above = documentLines(part.id, [...part.metadata, ['parser', parser]]);
        [document, number, attributes] = [part.id.replace(/[\s\p{Cc}]+/gu, '_'), 0, []];
      } else attributes = part.attributes.map(([key, value]) => commentLine(key, value));
    }
    yield `${lines.join('\n')}\n`;
  }
}
