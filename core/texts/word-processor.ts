import { orDamaged, zipEntries } from '../base/archive-unzip.ts';
import { MAX_TEXT_BYTES, MAX_ZIPPED_FILES, sizeLimitOf } from '../base/limits.ts';
import { decodeText } from '../base/text.ts';
import { UserError } from '../base/user-error.ts';
import { textLibraries } from './load-libraries.ts';

/** The Word library builds a tree that is dozens of times this large. A novel has some 5 MB. */
const MOST_XML_BYTES = MAX_TEXT_BYTES / 10;

/** A .docx file as HTML, or an .odt file's own XML. */
export async function documentMarkup(bytes: Uint8Array, name: string): Promise<string> {
  const openDocument = orDamaged(name, () => {
    let content: Uint8Array | undefined;
    // The library believes the sizes that a zip file declares, so they are checked first.
    for (const [path, entry] of zipEntries(bytes, name, MAX_ZIPPED_FILES)) {
      if (path.endsWith('.xml') && entry.length > MOST_XML_BYTES)
        throw new UserError(
          `${name} holds more than ${sizeLimitOf(MOST_XML_BYTES)} of XML. Save it as plain text.`,
        );
      if (path === 'content.xml') content = entry;
    }
    return content;
  });
  if (openDocument) return decodeText(openDocument, undefined, name);
  const { convertToHtml, images } = textLibraries();
  const convertImage = images.imgElement(() => Promise.resolve({ src: '' }));
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return (await convertToHtml({ buffer }, { convertImage, externalFileAccess: false })).value;
}
