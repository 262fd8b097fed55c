import { ZoomOut } from 'lucide-react';
import { useMemo } from 'react';
import type { ClusterSummary, FoundCluster } from '../../../core/engine/api/clusters.ts';
import { type Table, tableOf } from '../../../core/engine/api/exports.ts';
import { findNote } from '../../../core/engine/api/notes.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { useNotes } from '../../queries/notes.ts';
import { EXACT, useEngine } from '../../queries/use-engine.ts';
import { useKept } from '../../state/use-kept.ts';
import {
  Answered,
  Button,
  EmptyState,
  Faint,
  formatPercent,
  LoadingState,
  Notice,
  SearchField,
  spaced,
} from '../../ui/index.ts';
import { arrangeClusters } from './arrange.ts';
import { LayoutSwitch } from './LayoutSwitch.tsx';
import { groupName } from './map-labels.ts';
import { MapCanvas } from './MapCanvas.tsx';
import type { MapScene } from './MapDrawing.tsx';
import { keyHeight, MapFigure, MapKey } from './MapKey.tsx';
import { useColouring } from './use-colouring.tsx';
import styles from './map.module.css';

/** As many as leave room for the colours in the smallest window. */
const TITLE_LETTERS = 56;

export function MapView({ run, clusters }: { run: string; clusters: ClusterSummary[] }) {
  const query = useEngine('getMap', { run }, EXACT);
  const [text, setText] = useKept('map search', '');
  const [zoomed, setZoomed] = useKept<number | null>('map zoom', null);
  const { colouring, controls, query: colours } = useColouring(run);
  const notes = useNotes(run).all;
  const summaries = useMemo(() => new Map(clusters.map((summary) => [summary.cluster, summary])), [clusters]);
  const names = useMemo(
    () => new Map(clusters.map(({ cluster }) => [cluster, findNote(notes, cluster).name])),
    [clusters, notes],
  );
  const lit = useLit(run, text.trim(), clusters, names);
  const map = query.data;
  const scene = useMemo(
    (): MapScene | undefined =>
      map && {
        map,
        summaries,
        names,
        colouring,
        lit,
        zoomed: zoomed !== null && zoomed < map.groups.length ? zoomed : null,
      },
    [map, summaries, names, colouring, lit, zoomed],
  );

  return (
    <>
      <div className={styles.tools}>
        <LayoutSwitch />
        <SearchField label="Light up a verb or concept" value={text} onChange={setText} />
        {controls}
        <p>
          {zoomed !== null ? (
            <Button variant="quiet" icon={ZoomOut} onClick={() => setZoomed(null)}>
              All groups
            </Button>
          ) : (
            <Faint>Click a disc to open it, or a heading to zoom in.</Faint>
          )}
        </p>
        {scene && (
          <ExportMenu
            name="the map"
            figure={() => <MapFigure scene={scene} />}
            table={() => mapTable(scene)}
          />
        )}
      </div>
      {colours.error && <Notice tone="error">Could not colour the map. {colours.error}</Notice>}
      <Answered query={{ ...query, data: scene }} what="the map">
        {(shown) =>
          shown.map.discs.length === 0 ? (
            <EmptyState title="There is nothing to map">All of this run’s clusters are empty.</EmptyState>
          ) : (
            <>
              <MapCanvas scene={shown} onZoom={setZoomed}>
                {colours.loading && <LoadingState label="Colouring…" />}
              </MapCanvas>
              <svg className={styles.key} height={keyHeight(shown)}>
                <MapKey scene={shown} titleLetters={TITLE_LETTERS} />
              </svg>
            </>
          )
        }
      </Answered>
    </>
  );
}

function reasonOf({ ofVerb, ofSlot, isSubject }: FoundCluster, text: string): string {
  const reasons = [
    ofVerb > 0 && `${formatPercent(ofVerb)} of the verb “${text}” is here`,
    ofSlot > 0 &&
      `${text.toUpperCase()} is ${formatPercent(ofSlot)} of its ${isSubject ? 'subjects' : 'complements'}`,
  ];
  return reasons.filter(Boolean).join('; ');
}

/** The clusters of a verb or concept. Text that is neither is looked for as the list's filter does. */
function useLit(
  run: string,
  text: string,
  clusters: ClusterSummary[],
  names: Map<number, string>,
): MapScene['lit'] {
  const { data: found, asked } = useEngine('findClusters', text ? { run, text } : null);
  const query = text && asked?.text;
  return useMemo(() => {
    if (!query || !found) return null;
    const filled = clusters.filter(({ empty }) => !empty);
    const reasons = new Map(
      found
        .filter(({ cluster }) => filled.some((each) => each.cluster === cluster))
        .map((each) => [each.cluster, reasonOf(each, query)]),
    );
    if (reasons.size === 0) {
      for (const { cluster } of arrangeClusters(filled, query, 'size', (each) => names.get(each) ?? ''))
        reasons.set(cluster, '');
    }
    return { query, reasons };
  }, [query, found, clusters, names]);
}

function mapTable({ map, summaries, names, zoomed, colouring, lit }: MapScene): Table {
  const discs = map.discs
    .filter(({ group }) => zoomed === null || group === zoomed)
    .sort((a, b) => a.group - b.group);
  const caption =
    zoomed === null ? 'Clusters, by their groups on the map' : 'The clusters of one group on the map';
  return tableOf(caption, discs, [
    ['group', ({ group }) => groupName(map.groups[group])],
    ['cluster', ({ cluster }) => cluster],
    ['name', ({ cluster }) => names.get(cluster) ?? ''],
    ['pattern', ({ cluster }) => spaced(summaries.get(cluster)!.label)],
    ['p(c)', ({ cluster }) => summaries.get(cluster)!.probability],
    ['verbs', ({ cluster }) => spaced(summaries.get(cluster)!.verbs.join(', '))],
    colouring ? [colouring.title, ({ cluster }) => colouring.of(cluster)?.value ?? null] : undefined,
    colouring
      ? [
          'colour',
          ({ cluster }) =>
            colouring.steps.find(({ shade }) => shade === colouring.of(cluster)?.shade)?.label ?? '',
        ]
      : undefined,
    lit ? [`found for “${lit.query}”`, ({ cluster }) => (lit.reasons.has(cluster) ? 'yes' : '')] : undefined,
  ]);
}
