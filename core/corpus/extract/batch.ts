import { addRemark, type ImportReport } from '../../base/text-report.ts';
import type { Batch } from '../conllu/batches.ts';
import { parseBatch } from '../conllu/parser.ts';
import type { Sentence } from '../conllu/sentence.ts';
import { surfaceOf } from '../conllu/surface.ts';
import { type NewSentence, type Passage, PassagePacker } from '../evidence/packer.ts';
import { VERB_SLOT } from '../evidence/sentence-bytes.ts';
import { type Condition, SentenceFilter } from '../subcorpus.ts';
import { type Survey, Surveyor, UNLISTED } from '../survey.ts';
import { type Clause, clausesOf, headWord } from './clauses.ts';
import { languageWithCode } from './languages/choose.ts';
import type { Language } from './languages/language.ts';
import type { ClauseOptions } from './options.ts';
import type { Recaster } from './recast.ts';
import { type RemarkKind, REMARKS } from './remarks.ts';
import { isPassive } from './voice.ts';

/** What holds for all batches. Like all types here, it can be sent to a thread. */
export interface BatchSettings {
  nouns: Set<string>;
  options: Required<ClauseOptions>;
  where: Condition[];
  splitBy: string | null;
  withEvidence: boolean;
  withSurvey: boolean;
  /** It remembers what it has done, so it allows no other thread. */
  recaster?: Recaster;
}

/** A batch, with what the start of its file showed. */
export interface BatchTask extends Batch {
  language: string;
  labelsAgents: boolean;
}

/** What one batch adds to one part. */
export interface Tally {
  sentences: number;
  tokens: number;
  /** Their numbers in the file, in order. */
  documents: number[];
  /** The verbs, frames and heads of its tuples, each once. */
  words: string[];
  /** Each tuple token as the number of its cells, and then its verb, frame and heads as places in `words`. */
  cells: Int32Array;
  evidence: Passage | null;
}

export interface BatchResult {
  report: ImportReport;
  /** By the name of the part. */
  tallies: Map<string, Tally>;
  filteredOut: number;
  /** [condition] The values that no sentence had. */
  unmet: Set<string>[];
  survey: Survey | null;
}

export function extractBatch(task: BatchTask, settings: BatchSettings): BatchResult {
  const { nouns, options, splitBy, recaster } = settings;
  const language = languageWithCode(task.language);
  const context = { language, labelsAgents: task.labelsAgents, nouns, ...options };
  const filter = new SentenceFilter(settings.where);
  const surveyor = settings.withSurvey ? new Surveyor() : null;
  const counters = new Map<string, Counter>();
  const remarks = new Map<RemarkKind, number>();
  const remark = (kind: RemarkKind) => remarks.set(kind, (remarks.get(kind) ?? 0) + 1);
  let filteredOut = 0;

  const report = parseBatch(task, (sentence, place) => {
    surveyor?.add(sentence);
    if (!filter.passes(sentence.metadata)) {
      filteredOut++;
      return;
    }
    const part = splitBy ? sentence.metadata.get(splitBy) : '';
    let counter = counters.get(part);
    if (!counter) counters.set(part, (counter = new Counter(settings.withEvidence, language)));
    const clauses = clausesOf(sentence.tokens, context, remark);
    const recast = recaster ? clauses.map((each) => recaster.recast(each, sentence.tokens)) : clauses;
    counter.add(sentence, place, recast);
  });
  for (const [kind, count] of remarks) addRemark(report, { ...REMARKS[kind], count });
  const tallies = new Map(Array.from(counters, ([part, counter]) => [part, counter.finish()]));
  return { report, tallies, filteredOut, unmet: filter.unmet(), survey: surveyor?.finish() ?? null };
}

class Counter {
  private readonly size = { sentences: 0, tokens: 0 };
  private readonly documents: number[] = [];
  private readonly words = new Map<string, number>();
  private readonly cells: number[] = [];
  private tuples = 0;
  private readonly language: Language;
  private readonly packer: PassagePacker | null;

  constructor(withEvidence: boolean, language: Language) {
    this.language = language;
    this.packer = withEvidence ? new PassagePacker() : null;
  }

  add(sentence: Sentence, place: number, clauses: Clause[]): void {
    this.size.sentences++;
    this.size.tokens += sentence.tokens.length;
    if (sentence.document !== this.documents.at(-1)) this.documents.push(sentence.document);
    const types = clauses.map((clause) => this.count(clause));
    this.packer?.add(
      toStore(sentence, clauses, this.language, { place, document: this.documents.length - 1, types }),
    );
  }

  finish(): Tally {
    const { size, documents, words, cells } = this;
    const evidence = this.packer?.finish() ?? null;
    return { ...size, documents, words: [...words.keys()], cells: new Int32Array(cells), evidence };
  }

  private count({ verb, frame, heads }: Clause): number {
    this.cells.push(2 + heads.length, this.number(verb), this.number(frame));
    for (const head of heads) this.cells.push(this.number(headWord(head)));
    return this.tuples++;
  }

  private number(word: string): number {
    let number = this.words.get(word);
    if (number === undefined) this.words.set(word, (number = this.words.size));
    return number;
  }
}

function toStore(
  sentence: Sentence,
  clauses: Clause[],
  language: Language,
  { place, document, types }: Pick<NewSentence, 'place' | 'document' | 'types'>,
): NewSentence {
  const { text, starts, ends } = surfaceOf(sentence);
  const { metadata, line, tokens } = sentence;
  return {
    line,
    place,
    document,
    words: tokens.length,
    metadata: metadata.listWithout(UNLISTED),
    id: metadata.get('sent_id'),
    text,
    types,
    verbs: clauses.map(({ verbTokens: [verb] }) => ({
      id: verb.index + 1,
      isPassive: isPassive(verb, language),
    })),
    clauses: clauses.map(({ verbTokens, heads }) => {
      const marks: number[] = [];
      for (const { index } of verbTokens) marks.push(VERB_SLOT, starts[index], ends[index]);
      heads.forEach(
        (head, slot) => head && marks.push(slot, starts[head.first.index], ends[head.last.index]),
      );
      return marks;
    }),
  };
}
