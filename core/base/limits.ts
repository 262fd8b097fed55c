// How much a file may ask of us. docs/limits.md says what real files need, and what happens past each limit.

/** For text that is read whole. V8's strings end just above it. */
export const MAX_TEXT_BYTES = 500_000_000;
export const MAX_LINE_LENGTH = 1_000_000;

/** For an archive's entries together, a binary model, and the tables that a text model is read into. */
export const MAX_UNPACKED_BYTES = 2_000_000_000;
export const MAX_ARCHIVE_ENTRIES = 1000;
/** In a zip file that stands for a folder. More need the Zip64 format. */
export const MAX_ZIPPED_FILES = 65_534;
/** Excel's own limit. */
export const MAX_SHEET_ROWS = 1_048_576;
/** A gzip file may unpack to more than it declares, but only to the larger of these two. */
export const MAX_UNDECLARED = { bytes: 100_000_000, timesItsSize: 50 };

/** Of XML elements, and of JSON's lists and objects. */
export const MAX_NESTING = 100;
/** In one JSON text. A list or an object takes far more memory than its two characters. */
export const MAX_JSON = { values: 50_000_000, containers: 10_000_000 };

/** The concepts on the longest way down a wordnet that is imported. */
export const MAX_HIERARCHY_DEPTH = 1000;
/** LSC holds a cluster's number in a C short. Our own training stops far below. */
export const MAX_CLUSTERS = 2 ** 15;
export const MAX_SLOTS = 32;

/** It also bounds a chain of dependencies, which extraction follows by recursion. */
export const MAX_SENTENCE_WORDS = 2000;
/** For one sentence, and for what a document or a paragraph passes on to its sentences. */
export const MAX_COMMENTS = 1000;
export const MAX_EVIDENCE_BLOCK_BYTES = 100_000_000;

/** For messages: "the limit of 1,000 entries". */
export function limitOf(most: number, unit: string): string {
  return `the limit of ${most.toLocaleString('en')} ${unit}`;
}

export function sizeLimitOf(bytes: number): string {
  return bytes < 1e9 ? limitOf(bytes / 1e6, 'MB') : limitOf(bytes / 1e9, 'GB');
}
