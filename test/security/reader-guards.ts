// The guards against a stranger's file, in the shape of guards.ts, each with its test's file at the end.
// Where the guard is that some code is absent, that code is put in.
const XML = 'core/hierarchy/formats/lmf-parse.ts';
const ZIP = 'core/base/archive-unzip.ts';
const GZIP = 'core/base/gzip.ts';
const JSON_TEXT = 'core/base/json.ts';

const onlyData = (...guard) => [...guard, 'test/fuzz/only-data.test.ts'];
const limit = (name, file, check, test, without = 'false') => [
  name,
  file,
  check,
  without,
  test,
  'test/fuzz/limits.test.ts',
];
const definingEntities = (pattern, value) => [
  XML,
  '  let definition',
  `parser.on('doctype', (text) => { for (const m of text.matchAll(${pattern})) parser.ENTITIES[m[1]] = ${value}; });
  let definition`,
];

export const READER_GUARDS = [
  onlyData('no entity expansion', ...definingEntities(/ENTITY (\w+) "(.*?)"/g, 'm[2]'), 'own entities'),
  onlyData(
    'no external entity',
    ...definingEntities(
      /ENTITY (\w+) SYSTEM "(.*?)"/g,
      "process.getBuiltinModule('fs').readFileSync(new URL(m[2]), 'utf8')",
    ),
    'no external entity',
  ),
  onlyData(
    'no path from an archive',
    ZIP,
    'return [path, new',
    "if (path.includes('verbscope-test')) process.getBuiltinModule('fs').writeFileSync(path, content);\nreturn [path, new",
    'entries are no paths',
  ),
  onlyData('no path from a name', 'core/formats/file-name.ts', "words.join('-')", 'title', 'plain file name'),
  onlyData('no terminal escapes', 'core/base/user-error.ts', "'\\ufffd'", "'$&'", 'steer the terminal'),
  limit('size of a file', 'core/base/read-whole.ts', 'size > most', 'Text of 1.9 GB'),
  limit('size of gzipped text', GZIP, 'maxOutputLength: room, ', 'Gzipped text of', ''),
  limit('size of a zip file', ZIP, 'total > MAX_UNPACKED_BYTES', 'A zip entry of 3 GB$'),
  limit('size of a zip entry', ZIP, ', { maxOutputLength: size || 1 }', 'A zip entry of 3 GB, declaring', ''),
  limit('size in zip entries', ZIP, 'count > most', '1,001 zip'),
  limit('nesting of JSON', JSON_TEXT, '++depth > MAX_NESTING', 'JSON 30'),
  limit('nesting of XML', XML, 'open.length >= MAX_NESTING', 'XML 10'),
  limit('nesting of a wordnet', 'core/base/limits.ts', 'DEPTH = 1000', 'A wordnet 1,001', 'DEPTH = Infinity'),
];
