import { clipped, formatCounted } from '../../ui/index.ts';
import { widthOf } from './map-labels.ts';
import { boxInSight, cameraOn, MapDrawing, type MapScene, transformOf } from './MapDrawing.tsx';
import figure from '../../charts/figure.module.css';
import styles from './map.module.css';

const ROW = 20;
const FIGURE = { width: 1150, height: 800 };
const lengthOf = (text: string) => widthOf([{ kind: 'plain', text }]) * 12;

export const keyHeight = ({ colouring }: MapScene) => (colouring ? 2 : 1) * ROW + 6;

/** What the map's sizes, places and colours mean. */
export function MapKey({ scene: { map, colouring, lit } }: { scene: MapScene }) {
  const meaning = lit
    ? `Ringed: ${formatCounted(lit.reasons.size, 'cluster')} for “${clipped(lit.query, 30)}”, of ${map.discs.length}. A disc’s area is its cluster’s share of the tokens.`
    : `${formatCounted(map.discs.length, 'cluster')}. A disc’s area is its share of the tokens. An island’s clusters are alike in frames, arguments and verbs.`;
  const title = clipped(colouring?.title ?? '', 48);
  const steps = [
    ...(colouring?.steps ?? []),
    ...(colouring?.lacking && map.discs.some(({ cluster }) => !colouring.of(cluster))
      ? [{ label: colouring.lacking, shade: undefined }]
      : []),
  ];
  const starts = [lengthOf(title) + 4];
  for (const { label } of steps) starts.push(starts.at(-1)! + lengthOf(label) + 24);
  return (
    <g className={figure.small}>
      {colouring && (
        <>
          <text y={15} className={styles.keyTitle}>
            {title}
          </text>
          {steps.map(({ label, shade }, at) => (
            <g key={at} data-shade={shade} className={styles.step}>
              <circle cx={starts[at] + 6} cy={11} r={6} />
              <text x={starts[at] + 16} y={15}>
                {label}
              </text>
            </g>
          ))}
        </>
      )}
      <text y={colouring ? 15 + ROW : 15}>{meaning}</text>
    </g>
  );
}

export function MapFigure({ scene }: { scene: MapScene }) {
  const box = boxInSight(scene);
  const height = Math.ceil(box.height * cameraOn(box, FIGURE.width, FIGURE.height).scale);
  const camera = cameraOn(box, FIGURE.width, height);
  return (
    <svg width={FIGURE.width} height={height + 4 + keyHeight(scene)}>
      <g transform={transformOf(camera)}>
        <MapDrawing scene={scene} scale={camera.scale} alone />
      </g>
      <g transform={`translate(8 ${height + 4})`}>
        <MapKey scene={scene} />
      </g>
    </svg>
  );
}
