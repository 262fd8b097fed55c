/** A word of a column file. `head` counts from 1, is 0 for a root, and NaN where the file's value names no word. */
export interface Word {
  id: number;
  form: string;
  lemma: string;
  upos: string;
  xpos: string;
  feats: string;
  head: number;
  deprel: string;
  misc: string;
}
