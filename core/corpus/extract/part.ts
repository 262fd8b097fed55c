import { TupleCollector } from '../collect.ts';
import type { CorpusFile } from '../conllu/files.ts';
import { EvidenceWriter } from '../evidence/writer.ts';
import { type Tuples, UNPINNED } from '../tuples.ts';
import type { Tally } from './batch.ts';
import { MAX_SLOTS } from './clauses.ts';
import { ListNumbers } from './list-numbers.ts';

/** The tuples of a corpus, or of one of the subcorpora that it was split into. */
export interface Part {
  /** The value of the key that the corpus was split by. It is '' for sentences without one, and without a split. */
  name: string;
  tuples: Tuples;
  sentences: number;
  tokens: number;
  documents: number;
}

/** Counts the tuples of one part. Its memory grows with the tuple types, and the rest goes to the evidence file. */
export class PartBuilder {
  private readonly name: string;
  private readonly evidence: EvidenceWriter | null;
  private readonly types = new ListNumbers();
  private readonly collector = new TupleCollector();
  private readonly size = { sentences: 0, tokens: 0, documents: 0 };
  private last?: { file: CorpusFile; document: number };

  constructor(name: string, evidencePath: string | undefined) {
    this.name = name;
    this.evidence = evidencePath === undefined ? null : new EvidenceWriter(evidencePath);
  }

  /** `firstPlace` counts what the batches before this one have read. */
  add(
    { sentences, tokens, documents, words, cells, evidence }: Tally,
    file: CorpusFile,
    firstPlace: number,
  ): void {
    // A document may go on from the batch before.
    const goesOn = file === this.last?.file && documents[0] === this.last.document;
    const firstDocument = this.size.documents - (goesOn ? 1 : 0);
    this.last = { file, document: documents[documents.length - 1] };
    this.size.sentences += sentences;
    this.size.tokens += tokens;
    this.size.documents = firstDocument + documents.length;
    const numbers = this.countTuples(words, cells);
    if (evidence) this.evidence?.add(evidence, numbers, { document: firstDocument, place: firstPlace });
  }

  hasTuples(): boolean {
    return this.types.size > 0;
  }

  finish(): Part {
    const rowOfType = new Int32Array(this.types.size);
    const tuples = this.collector.finish(rowOfType);
    this.evidence?.finish(tuples, rowOfType);
    return { name: this.name, tuples, ...this.size };
  }

  cleanUp(): void {
    this.evidence?.cleanUp();
  }

  /** Returns the number of each token's type. */
  private countTuples(words: string[], cells: Int32Array): number[] {
    const { collector, types } = this;
    const vocabularies = [collector.verbs, collector.frames, collector.words];
    const known = vocabularies.map(() => new Int32Array(words.length).fill(-1));
    const tuple = new Int32Array(2 + MAX_SLOTS);
    const heads = tuple.subarray(2);
    const numbers: number[] = [];
    for (let at = 0; at < cells.length; at += 1 + cells[at]) {
      const length = cells[at];
      for (let i = 0; i < length; i++) {
        const [kind, word] = [Math.min(i, 2), cells[at + 1 + i]];
        if (known[kind][word] < 0) known[kind][word] = vocabularies[kind].number(words[word]);
        tuple[i] = known[kind][word];
      }
      const before = types.size;
      const type = types.number(tuple, length);
      if (type < before) collector.increase(type, 1);
      else collector.addNumbers(1, tuple[0], tuple[1], UNPINNED, heads, length - 2);
      numbers.push(type);
    }
    return numbers;
  }
}
