/** A stretch of a sentence's text. */
export interface Span {
  start: number;
  end: number;
}

export interface Mark extends Span {
  /** "verb", or a slot's name. */
  role: string;
}

/** The marks of some clauses of one verb, from left to right. Coordinated arguments give it several. */
export function marksOf(clauses: { clause: number[]; slots: string[] }[]): Mark[] {
  const marks: Mark[] = [];
  for (const { clause, slots } of clauses) {
    for (let at = 0; at + 2 < clause.length; at += 3) {
      const [start, end] = [clause[at + 1], clause[at + 2]];
      // The words of a contraction share one stretch. The verb comes first, and keeps it.
      if (!marks.some((mark) => mark.start < end && start < mark.end))
        marks.push({ role: slots[clause[at]] ?? 'verb', start, end });
    }
  }
  return marks.sort((a, b) => a.start - b.start);
}
