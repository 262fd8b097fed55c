import { clsx } from 'clsx';
import { type CSSProperties, memo } from 'react';
import type { Box, ClusterMap, ClusterSummary } from '../../../core/engine/api/clusters.ts';
import type { Colouring } from './map-colouring.ts';
import { type LabelLine, labelOf, titleOf } from './map-labels.ts';
import styles from './map.module.css';

/** Of the series. The second blue is too like the first. */
const HUES = [0, 1, 2, 3, 4, 6];
const MOST_SCALE = 6;

/** All that a map shows, on the screen and in a figure alike. */
export interface MapScene {
  map: ClusterMap;
  summaries: Map<number, ClusterSummary>;
  /** The user's names of clusters. */
  names: Map<number, string>;
  /** The group that is zoomed into. */
  zoomed: number | null;
  colouring: Colouring | null;
  /** While something is searched for: the clusters that it lights up, and why. */
  lit: { query: string; reasons: Map<number, string> } | null;
}

/** Takes the map's units to pixels. */
export interface Camera {
  scale: number;
  x: number;
  y: number;
}

export const boxInSight = ({ map, zoomed }: MapScene) => (zoomed === null ? map : map.groups[zoomed]).box;

export function cameraOn(box: Box, width: number, height: number): Camera {
  const scale = Math.min(width / box.width, height / box.height, MOST_SCALE);
  return {
    scale,
    x: width / 2 - (box.x + box.width / 2) * scale,
    y: height / 2 - (box.y + box.height / 2) * scale,
  };
}

export const transformOf = ({ scale, x, y }: Camera) =>
  `translate(${x.toFixed(2)} ${y.toFixed(2)}) scale(${scale.toFixed(4)})`;

const round = (length: number) => Number(length.toFixed(2));

/** Each group takes the hue whose nearest holder is furthest away. */
function huesOf({ groups }: ClusterMap): number[] {
  const hues: number[] = [];
  const gap = (a: Box, b: Box) =>
    Math.hypot(a.x - b.x + (a.width - b.width) / 2, a.y - b.y + (a.height - b.height) / 2);
  for (const { box } of groups) {
    const room = HUES.map((hue) =>
      Math.min(...hues.flatMap((held, at) => (held === hue ? gap(box, groups[at].box) : []))),
    );
    hues.push(HUES[room.indexOf(Math.max(...room))]);
  }
  return hues;
}

/** With `alone`, a zoomed map leaves out the other groups. */
export const MapDrawing = memo(
  ({ scene, scale, alone }: { scene: MapScene; scale: number; alone?: boolean }) => {
    const { map, summaries, names, zoomed, colouring, lit } = scene;
    const hues = huesOf(map);
    return map.groups.map((group, at) => {
      const isAside = zoomed !== null && zoomed !== at;
      if (isAside && alone) return null;
      const { title } = group;
      const hue = { '--hue': colouring ? 'var(--series-7)' : `var(--series-${hues[at]})` } as CSSProperties;
      return (
        <g key={at} data-group={at} className={clsx(styles.island, isAside && styles.aside)} style={hue}>
          <path className={styles.land} d={group.coast} />
          <g className={styles.title}>
            <Label
              lines={titleOf(group, title.width * scale, title.height * scale)}
              x={title.x + title.width / 2}
              y={title.y + title.height / 2}
              scale={scale}
            />
          </g>
          {map.discs.map(({ cluster, group: own, x, y, r }) => {
            if (own !== at) return null;
            const look = !lit ? '' : lit.reasons.has(cluster) ? styles.lit : styles.unlit;
            return (
              <g
                key={cluster}
                data-cluster={cluster}
                data-shade={colouring?.of(cluster)?.shade}
                className={clsx(styles.disc, colouring && styles.shaded, look)}
              >
                <circle
                  cx={round(x)}
                  cy={round(y)}
                  r={round(r)}
                  strokeWidth={round((look === styles.lit ? 2.25 : 0.75) / scale)}
                />
                {!isAside && (
                  <Label
                    lines={labelOf(summaries.get(cluster)!, names.get(cluster) ?? '', r * scale)}
                    x={x}
                    y={y}
                    scale={scale}
                  />
                )}
              </g>
            );
          })}
        </g>
      );
    });
  },
);

function Label({ lines, x, y, scale }: { lines: LabelLine[]; x: number; y: number; scale: number }) {
  return lines.map(({ spans, size, y: offset }, at) => (
    <text
      key={at}
      className={at === 0 ? styles.head : styles.below}
      x={round(x)}
      y={round(y + (offset + size * 0.3) / scale)}
      fontSize={round(size / scale)}
    >
      {spans.map(({ kind, text }, span) => (
        <tspan key={span} className={kind === 'plain' ? undefined : styles[kind]}>
          {text}
        </tspan>
      ))}
    </text>
  ));
}
