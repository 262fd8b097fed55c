import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { BINARY_KINDS, binaryKind } from './binary-kind.ts';
import { unpacked } from './gzip.ts';
import { MAX_TEXT_BYTES, sizeLimitOf } from './limits.ts';
import { UserError } from './user-error.ts';

/** The text of a file, gzipped or not. A byte-order mark overrules `encoding`. `name` is for messages. */
export function decodeText(bytes: Uint8Array, encoding?: string, name = 'The file'): string {
  const plain = unpacked(bytes, MAX_TEXT_BYTES, name);
  if (plain.length > MAX_TEXT_BYTES)
    throw new UserError(`${name} holds more than ${sizeLimitOf(MAX_TEXT_BYTES)} of text.`);
  return textDecoder(plain, encoding, name)(plain, false);
}

/** For a look at what a file is. It never fails on the bytes: what cannot be decoded becomes U+FFFD. */
export function roughText(bytes: Uint8Array, encoding?: string): string {
  return new TextDecoder(labelFor(bytes, encoding)).decode(bytes);
}

/** Decodes, piece by piece, the file that begins with `start`. `more` says that further pieces follow. */
export function textDecoder(start: Uint8Array, encoding: string | undefined, name: string) {
  const label = labelFor(start, encoding);
  const kind = binaryKind(start);
  if (kind) {
    throw new UserError(
      `${name} is not text. This is ${BINARY_KINDS[kind].label}. ${BINARY_KINDS[kind].next}`,
    );
  }
  if (!label.startsWith('utf-16') && start.subarray(0, 4096).includes(0)) {
    throw new UserError(
      `${name} is binary data, not text. If it is UTF-16 without a byte-order mark, choose the encoding utf-16le.`,
      { code: 'encoding' },
    );
  }
  const decoder = new TextDecoder(label, { fatal: true });
  return (bytes: Uint8Array, more: boolean): string => {
    try {
      return decoder.decode(bytes, { stream: more });
    } catch (cause) {
      throw new UserError(
        `${name} is not valid ${label.toUpperCase()} text. Older files are often Latin-1: ` +
          'choose that encoding (on the command line, --encoding latin1), or save the file as UTF-8.',
        { cause, code: 'encoding' },
      );
    }
  };
}

function labelFor(start: Uint8Array, encoding = 'utf-8'): string {
  const label = getBOMEncoding(start) ?? normalizeEncoding(encoding.replace(/^latin-/i, 'latin'));
  if (label && label !== 'replacement') return label;
  throw new UserError(`"${encoding}" is no known encoding. Try utf-8, latin1 or utf-16le.`);
}
