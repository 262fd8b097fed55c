/**
 * A noun hierarchy: a directed acyclic graph with one root, node 0. Nodes below `conceptCount` are
 * concepts, numbered depth-first with every parent before its children. Word `i` is the leaf
 * `conceptCount + i`. Every concept has a word somewhere below it.
 */
export interface Hierarchy {
  /** For people: "WordNet 3.0". */
  name: string;
  /** The language of the words as a BCP 47 tag, or '' where the file does not say. */
  language: string;
  /** A hash of the graph and its words: equal ids mean equal node and edge numbers. */
  id: string;
  conceptCount: number;
  /** [concept] The wordnet's own identifier, which joins concepts across runs. */
  conceptIds: string[];
  /** [concept] */
  conceptNames: string[];
  /** [concept] '' where the wordnet has none. */
  glosses: string[];
  /** [concept] The offset of the same concept in WordNet 3.0, or 0. Absent where the identifiers are those offsets. */
  wordNetOffsets?: Int32Array;
  /** [word] */
  words: string[];
  /** [concept + 1] The edges that leave concept `s` run from `firstEdge[s]` up to `firstEdge[s + 1]`. */
  firstEdge: Int32Array;
  /** [edge] */
  edgeParent: Int32Array;
  /** [edge] */
  edgeChild: Int32Array;
  /** [edge] Which sense of its word the edge is, from 1. It is 1 between concepts and for unordered senses. */
  senseRank: Uint8Array;
  /** [node + 1] Where each node's stretch of `incomingEdges` begins. */
  firstIncoming: Int32Array;
  /** [edge] Edge numbers, grouped by child. */
  incomingEdges: Int32Array;
}
