import type { Labels, Link } from '../../../core/engine/api/compare.ts';
import { clipped, formatSimilarity, spaced } from '../../ui/index.ts';
import { type Both, LETTERS, Shape, SIDES } from './sides.tsx';

export const LINK_WIDTH = 72;
const LONGEST_LABEL = 46;

/** The side whose cluster stands on the line above, if any. */
export function sharedSide({ kind, continues }: Link): 'a' | 'b' | null {
  return !continues ? null : kind === 'split' ? 'a' : 'b';
}

/** A line's band, the wider the more alike. In a split or merge it forks off from the line above. */
export function Connector({ link, colours, height }: { link: Link; colours: Both<string>; height: number }) {
  const y = height / 2;
  const ends = { a: 6, b: LINK_WIDTH - 6 };
  const shared = sharedSide(link);
  const middle = LINK_WIDTH / 2;
  const path = shared
    ? `M${ends[shared]} ${-y + 5}C${ends[shared]} ${y} ${ends[shared]} ${y} ${middle} ${y}H${ends[shared === 'a' ? 'b' : 'a']}`
    : `M${ends.a} ${y}H${ends.b}`;
  return (
    <g>
      <path
        d={path}
        fill="none"
        stroke="var(--neutral)"
        strokeWidth={7 * link.pair.similarity ** 2 + 0.5}
        strokeDasharray={link.kind === 'unmatched' ? '2 3' : undefined}
      />
      <text x={middle} y={y - 6} textAnchor="middle" fontSize={12} fill="var(--ink-soft)">
        {formatSimilarity(link.pair.similarity)}
      </text>
      {link.kind !== 'match' && !link.continues && (
        <text x={middle} y={y + 14} textAnchor="middle" fontSize={11} fill="var(--ink-faint)">
          {link.kind === 'unmatched' ? `only in ${link.a === null ? 'B' : 'A'}` : link.kind}
        </text>
      )}
      {SIDES.map(
        (side) =>
          link[side] !== null &&
          side !== shared && <Shape key={side} side={side} colour={colours[side]} x={ends[side]} y={y} />,
      )}
    </g>
  );
}

export function AlignmentFigure({
  links,
  labels,
  colours,
  summary,
}: {
  links: Link[];
  labels: Both<Required<Labels>>;
  colours: Both<string>;
  summary: string;
}) {
  const [height, labelWidth, top] = [38, 320, 24];
  const anchors = {
    a: { x: labelWidth - 4, textAnchor: 'end' },
    b: { x: labelWidth + LINK_WIDTH + 4 },
  } as const;
  const bottom = top + links.length * height;
  return (
    <svg width={2 * labelWidth + LINK_WIDTH} height={bottom + 42} fontSize={12} fill="var(--ink)">
      {SIDES.map((side) => (
        <text
          key={side}
          {...anchors[side]}
          y={14}
          fontSize={14}
          fontWeight={600}
        >{`${LETTERS[side]}: ${labels[side].name}`}</text>
      ))}
      {links.map((link, at) => (
        <g key={at} transform={`translate(0 ${top + at * height})`}>
          {SIDES.map((side) => {
            const cluster = link.pair[side];
            if (side === sharedSide(link)) return null;
            const isNearest = link[side] === null;
            return (
              <g key={side} opacity={isNearest ? 0.55 : 1}>
                <text {...anchors[side]} y={height / 2 - 1}>
                  {clipped(
                    `${isNearest ? 'nearest: ' : ''}${cluster} ${spaced(labels[side].of(cluster))}`,
                    LONGEST_LABEL,
                  )}
                </text>
                <text
                  {...anchors[side]}
                  y={height / 2 + 12}
                  fontSize={11}
                  fontStyle="italic"
                  fill="var(--ink-faint)"
                >
                  {clipped(labels[side].about(cluster), LONGEST_LABEL + 12)}
                </text>
              </g>
            );
          })}
          <g transform={`translate(${labelWidth} 0)`}>
            <Connector link={link} colours={colours} height={height} />
          </g>
        </g>
      ))}
      <text y={bottom + 18} fill="var(--ink-faint)">
        {summary}
      </text>
      <text y={bottom + 36} fill="var(--ink-faint)">
        Bands: similarity, the geometric mean of the overlaps in verbs, frames and fillers. Dashed: no match,
        and the nearest cluster.
      </text>
    </svg>
  );
}
