/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- An application handles its own keys. */
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { MapDisc } from '../../../core/engine/api/clusters.ts';
import { NamedPattern } from '../../patterns/Pattern.tsx';
import { select, useHistory } from '../../state/selection.ts';
import { Faint, formatPercent, WordList } from '../../ui/index.ts';
import { groupName } from './map-labels.ts';
import { boxInSight, type Camera, cameraOn, MapDrawing, type MapScene, transformOf } from './MapDrawing.tsx';
import styles from './map.module.css';

const DIRECTIONS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);
const CARD = { width: 300, gap: 10 };

interface MapCanvasProps {
  scene: MapScene;
  onZoom: (group: number | null) => void;
  /** Veils the map, whose colours are not yet those that were asked for. */
  children?: ReactNode;
}

/** The map, with the pointer's or the keyboard's cluster marked on a layer of its own, so that moving draws little. */
export function MapCanvas({ scene, onZoom, children }: MapCanvasProps) {
  const { map, zoomed, lit } = scene;
  const [frame, size] = useSize();
  const chosen = useHistory(({ present }) => present.cluster);
  const [pointed, setPointed] = useState<number | null>(null);
  const camera = size && cameraOn(boxInSight(scene), size.width, size.height);
  const discOf = (cluster: number | null) => map.discs.find((disc) => disc.cluster === cluster);
  const disc = discOf(pointed);
  const open = (cluster: number) => select({ overview: false, cluster });

  function under({ target }: MouseEvent) {
    const [cluster, group] = ['cluster', 'group'].map((part) => {
      const number = (target as Element).closest(`[data-${part}]`)?.getAttribute(`data-${part}`);
      return number ? Number(number) : null;
    });
    return { cluster: zoomed === null || zoomed === group ? cluster : null, group };
  }

  function onClick(event: MouseEvent): void {
    const { cluster, group } = under(event);
    if (cluster !== null) open(cluster);
    else onZoom(group === zoomed ? null : group);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const within = lit?.reasons.size
      ? map.discs.filter(({ cluster }) => lit.reasons.has(cluster))
      : map.discs;
    const direction = DIRECTIONS.get(event.key);
    if (direction) {
      const inSight = within.filter(({ group }) => zoomed === null || group === zoomed);
      const start = inSight.find(({ cluster }) => cluster === chosen) ?? inSight.at(0) ?? within[0];
      const next = disc ? (nearest(disc, direction, within) ?? disc) : start;
      setPointed(next.cluster);
      if (zoomed !== null) onZoom(next.group);
    } else if (event.key === 'Enter' && disc) open(disc.cluster);
    else if (['+', '='].includes(event.key) && disc) onZoom(disc.group);
    else if (event.key === 'Escape' && zoomed === null) setPointed(null);
    else if (['-', 'Escape'].includes(event.key)) onZoom(null);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={frame}
      className={styles.canvas}
      role="application"
      aria-label="Map of the clusters. The arrow keys move, Enter opens a cluster, and plus and minus zoom."
      tabIndex={0}
      onKeyDown={onKeyDown}
      onClick={onClick}
      onMouseMove={(event) => setPointed(under(event).cluster)}
      onMouseLeave={() => setPointed(null)}
    >
      {camera && (
        <>
          <svg aria-hidden data-zoomed={zoomed !== null}>
            <g className={styles.camera} transform={transformOf(camera)}>
              <MapDrawing scene={scene} scale={camera.scale} />
            </g>
          </svg>
          <svg aria-hidden className={styles.marks}>
            <g className={styles.camera} transform={transformOf(camera)}>
              {disc?.kin.map((kin) => (
                <Ring key={kin} disc={discOf(kin)!} className={styles.kin} />
              ))}
              {disc && <Ring disc={disc} className={styles.pointed} />}
            </g>
          </svg>
        </>
      )}
      {children && <div className={styles.veil}>{children}</div>}
      <output>{disc && camera && <Card {...{ scene, disc, camera, size }} />}</output>
    </div>
  );
}

function Ring({ disc: { x, y, r }, className }: { disc: MapDisc; className: string }) {
  return <circle cx={x} cy={y} r={r} className={className} />;
}

interface Size {
  width: number;
  height: number;
}

/** Beside the disc, on the side that has more room. */
function Card({ scene, disc, camera, size }: { scene: MapScene; disc: MapDisc; camera: Camera; size: Size }) {
  const { cluster, pattern, verbs, probability } = scene.summaries.get(disc.cluster)!;
  const [x, y, r] = [
    camera.x + disc.x * camera.scale,
    camera.y + disc.y * camera.scale,
    disc.r * camera.scale + CARD.gap,
  ];
  const left =
    x < size.width / 2 ? Math.min(x + r, size.width - CARD.width) : Math.max(x - r - CARD.width, 0);
  const place =
    y < size.height / 2 ? { top: Math.max(y - 30, 4) } : { bottom: Math.max(size.height - y - 30, 4) };
  const remarks = [scene.lit?.reasons.get(cluster), scene.colouring?.of(cluster)?.text];
  return (
    <span className={styles.card} style={{ left, width: CARD.width, ...place }}>
      <span>
        <NamedPattern name={scene.names.get(cluster) ?? ''} parts={pattern} />
      </span>
      <span>
        <WordList words={verbs.slice(0, 6)} />
      </span>
      {remarks.map((remark) => remark && <strong key={remark}>{remark}</strong>)}
      <Faint>
        Cluster {cluster} · {formatPercent(probability)}
        {disc.kin.length > 0 && ' · dashed: its nearest kin'}
      </Faint>
      <span className={styles.spoken}>In the group {groupName(scene.map.groups[disc.group])}</span>
    </span>
  );
}

/** Straight ahead counts as nearer than off to the side. */
function nearest(from: MapDisc, [dx, dy]: number[], discs: MapDisc[]): MapDisc | undefined {
  const ahead = ({ x, y }: MapDisc) => (x - from.x) * dx + (y - from.y) * dy;
  const cost = (disc: MapDisc) =>
    ahead(disc) + 2 * Math.abs((disc.x - from.x) * dy - (disc.y - from.y) * dx) - disc.r;
  return discs
    .filter((disc) => ahead(disc) > 0)
    .sort((a, b) => cost(a) - cost(b))
    .at(0);
}

function useSize() {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = frame.current!;
    const measure = () =>
      element.clientWidth > 0 && setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [frame, size] as const;
}
