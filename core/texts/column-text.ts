import type { NamedFile } from '../base/list-files.ts';
import { streamText } from '../base/text-stream.ts';
import { layoutOf } from '../corpus/columns/layout.ts';
import { isWord } from '../corpus/columns/propose.ts';
import { RowReader, type RowSentence } from '../corpus/columns/rows.ts';
import { withoutId } from '../corpus/columns/to-conllu.ts';
import { MetadataTracker } from '../corpus/conllu/metadata.ts';
import { paragraphsOf } from './paragraphs.ts';
import type { TextPart } from './text-part.ts';

/** Between tokens, where a file does not say how they were spaced. */
const SPACE_TO_DROP = / (?=[,.;:!?)\]]( |$)|(n['’]t|['’](s|m|d|re|ve|ll))\b)|(?<=[([]) /g;
const OF_NO_DOCUMENT = /^(file|document|text|sent_id|s_id|newpar.*|global\..*)$/;

/** The text of a vertical or CoNLL file. Each sentence stands as a paragraph, with its structures' attributes. */
export async function* columnParts(
  { name, path }: NamedFile,
  encoding?: string,
): AsyncGenerator<TextPart, void> {
  const reader = new RowReader(name);
  const tracker = new MetadataTracker(name);
  let column: number | undefined;
  let documents = 0;

  function* partsOf({ rows, opens, attributes, comments }: RowSentence): Generator<TextPart> {
    const metadata = tracker.next(comments);
    const id =
      opens?.get('id') ??
      (comments.some((line) => /^#\s*newdoc\b/.test(line)) ? metadata.get('document') : null);
    if (opens || id !== null)
      yield { id: id || `${name}#${++documents}`, metadata: opens ? withoutId(opens) : [] };
    const commented = Array.from(metadata.keys(), (key): [string, string] => [key, metadata.get(key)]);
    yield { attributes: [...attributes, ...commented].filter(([key]) => !OF_NO_DOCUMENT.test(key)) };
    const words = rows
      .filter(({ cells }) => isWord(cells))
      .map(
        ({ cells, isGlued }) =>
          (cells[column!] ?? '') + (isGlued || cells.at(-1)!.includes('SpaceAfter=No') ? '' : ' '),
      );
    yield* paragraphsOf(metadata.get('text') || words.join('').replace(SPACE_TO_DROP, ''));
  }

  for await (const { text } of streamText(path, encoding, name)) {
    if (text) column ??= Math.max(0, layoutOf(name, text)?.roles.indexOf('form') ?? 0);
    for (const sentence of reader.add(text)) yield* partsOf(sentence);
  }
  for (const sentence of reader.finish()) yield* partsOf(sentence);
}
