import type { Item } from './items.ts';

interface RowBase {
  /** The items from the root down to the row, joined by slashes; a remainder ends in "/rest". */
  id: string;
  parentId: string;
  /** From 0. */
  depth: number;
  /** What is counted in this row. The rows under a parent add up to the parent's. */
  p: number;
  q: number;
  /** Null where div lacks support. */
  score: number | null;
}

export interface ItemRow extends RowBase {
  kind: 'concept' | 'word';
  item: Item;
  name: string;
  /** What its page goes by: a concept's identifier in its wordnet, or the word. */
  key: string;
  gloss: string;
  /** The concepts folded away between the parent's row and this one. */
  via: string[];
  /** The names of its parents in the hierarchy. */
  parents: string[];
  /** Over all paths. The score is made from these. They exceed `p` and `q` where some walks are counted elsewhere. */
  total: { p: number; q: number };
  /** 'own': the slot's own model goes on below. 'end': it ends here. 'prior': the a-priori model shares out the mass. */
  source: 'own' | 'end' | 'prior';
  /** One of the slot's top concepts. */
  top: boolean;
  open: boolean;
}

export interface RemainderRow extends RowBase {
  kind: 'remainder';
  /** How many branches it stands for. */
  hidden: number;
}

export type TreeRow = ItemRow | RemainderRow;
