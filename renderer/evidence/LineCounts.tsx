import type { LinePage, LinesInput } from '../../core/engine/api/sentences.ts';
import { formatCount, formatCounted, Link, Term } from '../ui/index.ts';
import { Documents } from './Documents.tsx';
import styles from './concordance.module.css';

const LINE = 'A line is one verb in one sentence. With coordinated arguments, it counts for several tuples.';
const SOFT =
  'A tuple may belong to several clusters, and a noun to several concepts. The share at the end of a line is the part of its tuple that belongs here. It is the model’s judgement of the tuple, whatever the rest of the sentence says. Tuples below 1% are never listed.';

interface LineCountsProps {
  page: LinePage;
  asked: LinesInput;
  onLesser: (withLesser: boolean) => void;
}

/** Says exactly which lines are listed. */
export function LineCounts({ page, asked, onLesser }: LineCountsProps) {
  const { total, matching, selected, lesser, isSoft, unquotable } = page;
  const hasBoth = lesser.lines > 0 && (!lesser.areListed || lesser.lines < selected);
  return (
    <p aria-live="polite">
      {total < matching && `Sample of ${formatCount(total)}, seed ${asked.sample?.seed} · `}
      {matching < selected && `${formatCount(matching)} of `}
      <Term explanation={LINE}>{formatCounted(selected, 'line')}</Term>
      <Documents spread={page.spread} />
      {isSoft && selected > 0 && (
        <>
          {' · '}
          <Term explanation={SOFT}>{describeShares(page)}</Term>
        </>
      )}
      {hasBoth && (
        <>
          {' · '}
          <Link onOpen={() => onLesser(!lesser.areListed)}>
            <span className={styles.choice}>
              {lesser.areListed ? 'Hide' : 'Show'} {formatCount(lesser.lines)} with less than half
            </span>
          </Link>
        </>
      )}
      {unquotable > 0 && ` · ${formatCount(unquotable)} of tuples with more lines than were counted`}
    </p>
  );
}

export function describeShares({ lesser, selected }: LinePage): string {
  if (!lesser.areListed || lesser.lines === 0) return 'each at least half here';
  return lesser.lines === selected ? 'each less than half here' : 'each at least 1% here';
}
