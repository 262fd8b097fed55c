/** A section is those sentences of one document that have the same metadata. They need not be neighbours. */
export interface Sections {
  /** [section] Its document's number. */
  document: Uint32Array;
  /** [section] Its length, for rates per million words; 0 where the file does not say (format 1). */
  words: Float64Array;
  /** For each key, [section] its value, or '' if it has none. It always has "file" and "document". */
  values: Map<string, string[]>;
}

/** Every line names its source by these, however many values they have. */
export const SOURCE_KEYS = ['file', 'document'];
