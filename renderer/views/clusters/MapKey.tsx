import { clipped, formatCounted } from '../../ui/index.ts';
import { verbFits, widthOf } from './map-labels.ts';
import { boxInSight, cameraOn, MapDrawing, type MapScene, transformOf } from './MapDrawing.tsx';
import figure from '../../charts/figure.module.css';
import styles from './map.module.css';

const ROW = 20;
const FIGURE = { width: 1150, height: 800, titleLetters: 110 };
/** A figure grows by the first of these at which each disc holds its verb. */
const GROWTHS = [1, 1.2, 1.5, 2];
const lengthOf = (text: string) => widthOf([{ kind: 'plain', text }]) * 12;

export const keyHeight = ({ colouring }: MapScene) => (colouring ? 2 : 1) * ROW + 6;

/** What the map's sizes, places and colours mean. */
export function MapKey({ scene, titleLetters }: { scene: MapScene; titleLetters: number }) {
  const { map, colouring, lit } = scene;
  const meaning = lit
    ? `Ringed: ${formatCounted(lit.reasons.size, 'cluster')} for “${clipped(lit.query, 30)}”, of ${map.discs.length}. A disc’s area is its cluster’s share of the tokens.`
    : `${formatCounted(map.discs.length, 'cluster')}. A disc’s area is its share of the tokens. An island’s clusters are alike in frames, arguments and verbs.`;
  const title = clipped(colouring?.title ?? '', titleLetters);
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
      <text y={colouring ? 15 + ROW : 15}>{[meaning, colouring?.caveat].filter(Boolean).join(' ')}</text>
    </g>
  );
}

export function MapFigure({ scene }: { scene: MapScene }) {
  const box = boxInSight(scene);
  const fitted = cameraOn(box, FIGURE.width, FIGURE.height).scale;
  const discs = scene.map.discs.filter(({ group }) => (scene.zoomed ?? group) === group);
  const growth =
    GROWTHS.find((each) =>
      discs.every(({ cluster, r }) => verbFits(scene.summaries.get(cluster)!, r * fitted * each)),
    ) ?? GROWTHS.at(-1)!;
  const [width, height] = [FIGURE.width * growth, box.height * fitted * growth].map(Math.ceil);
  const camera = cameraOn(box, width, height);
  return (
    <svg width={width} height={height + 4 + keyHeight(scene)}>
      <g transform={transformOf(camera)}>
        <MapDrawing scene={scene} scale={camera.scale} alone />
      </g>
      <g transform={`translate(8 ${height + 4})`}>
        <MapKey scene={scene} titleLetters={FIGURE.titleLetters} />
      </g>
    </svg>
  );
}
