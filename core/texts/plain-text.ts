import type { NamedFile } from '../base/list-files.ts';
import { withLineFeeds } from '../base/text-lines.ts';
import { streamText } from '../base/text-stream.ts';
import { cutPoint, paragraphsOf } from './paragraphs.ts';

/** So much text is held at a time, and shows how it was wrapped and how it spells its words. */
const BLOCK_CHARACTERS = 200_000;

export async function* plainParagraphs(
  { name, path }: NamedFile,
  encoding?: string,
): AsyncGenerator<string, void> {
  let rest = '';
  for await (const { text } of streamText(path, encoding, name)) {
    rest += withLineFeeds(text);
    while (rest.length > BLOCK_CHARACTERS) {
      const end = cutPoint(rest, BLOCK_CHARACTERS);
      yield* paragraphsOf(rest.slice(0, end));
      rest = rest.slice(end);
    }
  }
  yield* paragraphsOf(rest);
}
