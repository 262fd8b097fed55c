import { Fragment } from 'react';
import type { Line, ListedLine, Span } from '../../core/engine/api/sentences.ts';

interface MarkedTextProps extends Partial<Span> {
  line: Pick<Line, 'text' | 'marks'> & Partial<Pick<ListedLine, 'found' | 'sortedOn'>>;
}

/** A sentence, or a stretch of it, with its verb and arguments marked, and what was searched for or sorted by. */
export function MarkedText({ line, start = 0, end = line.text.length }: MarkedTextProps) {
  const { text, marks, found = [], sortedOn = [] } = line;
  const plain = (stretch: Span) =>
    piecesOf(stretch, [...found, ...sortedOn]).map((piece) => {
      const [isFound, isSortedOn] = [found, sortedOn].map((spans) =>
        spans.some((span) => holds(span, piece)),
      );
      const words = text.slice(piece.start, piece.end);
      if (!isFound && !isSortedOn) return words;
      return (
        <span key={piece.start} data-found={isFound} data-sorted={isSortedOn}>
          {words}
        </span>
      );
    });
  return piecesOf({ start, end }, marks).map((piece) => {
    const role = marks.find((mark) => holds(mark, piece))?.role;
    return role ? (
      <mark key={piece.start} data-role={role} title={role === 'verb' ? undefined : role}>
        {plain(piece)}
      </mark>
    ) : (
      <Fragment key={piece.start}>{plain(piece)}</Fragment>
    );
  });
}

const holds = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

/** Cuts a stretch wherever one of the spans begins or ends. */
function piecesOf({ start, end }: Span, spans: Span[]): Span[] {
  const inner = spans.flatMap((span) => [span.start, span.end]).filter((at) => start < at && at < end);
  const cuts = [...new Set([start, ...inner, end])].sort((a, b) => a - b);
  return cuts.slice(1).map((cut, at) => ({ start: cuts[at], end: cut }));
}
