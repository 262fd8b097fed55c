import { filetypename } from 'magic-bytes.js';

const UNPACK = 'Unpack it first. Only gzip and zip files are read as they are.';
export const PARSE_IT = 'To parse its text, drop it on the Train view, or run verbscope parse.';

/** Each kind's name, and what to do with such a file where text was wanted. */
export const BINARY_KINDS = {
  model: {
    label: 'a Verbscope model',
    next: 'Open it in the window, or name it where a model is asked for.',
  },
  workbook: { label: 'a spreadsheet', next: 'Those are read as tables of tuples, ratings or classes.' },
  document: { label: 'a Word or OpenDocument text', next: PARSE_IT },
  zip: { label: 'a zip file', next: 'Only a corpus is read from one: unpack it first.' },
  oldOffice: { label: 'an older Word or Excel file', next: 'Save it as plain text, .docx or .xlsx.' },
  pdf: { label: 'a PDF', next: PARSE_IT },
  rtf: { label: 'a text in RTF', next: 'Save it as plain text, or as .docx.' },
  tar: { label: 'a tar archive', next: UNPACK },
  xz: { label: 'an xz archive', next: UNPACK },
  bz2: { label: 'a bzip2 archive', next: UNPACK },
  '7z': { label: 'a 7-Zip archive', next: UNPACK },
  rar: { label: 'a RAR archive', next: UNPACK },
  sqlite: { label: 'an SQLite database', next: 'Export the table as CSV.' },
  image: { label: 'a picture', next: 'Choose another file.' },
};

export type BinaryKind = keyof typeof BINARY_KINDS;

/** By the library's names. Its signatures of two or three letters are left out: a text may begin with them. */
const SIGNED = new Map<string, BinaryKind>([
  ...(['zip', 'pdf', 'rtf', 'tar', 'xz', 'bz2', '7z', 'rar', 'sqlite'] as const).map(
    (kind) => [kind, kind] as const,
  ),
  ...['png', 'jpg', 'tif', 'webp'].map((name) => [name, 'image'] as const),
  ['doc', 'oldOffice'],
]);

/** These are all zip files, and share that signature. The names of their first entries tell them apart. */
const ZIPPED: [BinaryKind, RegExp][] = [
  ['model', /^.{30}run\.json/s],
  [
    'workbook',
    /^.{30}(?=\[Content_|_rels\/|docProps\/|xl\/).*xl\/|^.{30}(META-INF.*)?mimetypeapplication\/vnd\.oasis\.opendocument\.spreadsheet/s,
  ],
  ['document', /^.{30}(?=\[Content_|_rels\/|docProps\/|word\/).*word\/|^.{30}mimetype.{0,80}\.text/s],
];

/** What a file is by its signature. `start` is its first bytes, after any gzip. */
export function binaryKind(start: Uint8Array): BinaryKind | undefined {
  const kind = filetypename(start.subarray(0, 512))
    .map((name) => SIGNED.get(name))
    .find(Boolean);
  if (kind !== 'zip') return kind;
  const names = Buffer.from(start.subarray(0, 8192)).toString('latin1');
  return ZIPPED.find(([, sign]) => sign.test(names))?.[0] ?? kind;
}
