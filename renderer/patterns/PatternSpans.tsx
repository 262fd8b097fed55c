import { clsx } from 'clsx';
import type { PatternPart } from '../../core/engine/api/clusters.ts';
import { clipped, spaced } from '../ui/index.ts';
import styles from '../charts/figure.module.css';

/** A named pattern as spans of an SVG text, cut to so many letters. */
export function PatternSpans({
  name,
  parts,
  letters,
}: {
  name: string;
  parts: PatternPart[];
  letters: number;
}) {
  const spans = parts.flatMap((part): [text: string, look: string][] => {
    if (part.kind === 'slot') return [[`${part.text} `, styles.faint]];
    if (part.kind !== 'fillers')
      return [[`${spaced(part.text)} `, clsx(styles.word, part.kind === 'verb' && styles.strong)]];
    return part.fillers.map((filler, at) => [
      spaced(filler.name) + (at + 1 < part.fillers.length ? '/' : part.more ? '/… ' : ' '),
      filler.kind === 'concept' ? styles.concept : styles.word,
    ]);
  });
  if (name) spans.unshift([`${name}: `, styles.strong]);
  return spans.map(([text, look], at) => {
    const room = spans.slice(0, at).reduce((rest, [before]) => rest - before.length, letters);
    const isLast = at + 1 === spans.length;
    return (
      room > 0 && (
        <tspan key={at} className={look}>
          {text.length === room && !isLast ? `${text.trimEnd()}…` : clipped(text, room)}
        </tspan>
      )
    );
  });
}
