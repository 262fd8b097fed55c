import { useEffect, useRef, useState } from 'react';
import type { Opening } from '../../../core/engine/api/clusters.ts';
import {
  type Difference,
  isDoubtful,
  type Quantity,
  type ComparedKey,
  verdictName,
} from '../../../core/engine/api/compare.ts';
import { restName, TreeGrid } from '../../preferences/TreeGrid.tsx';
import { Badge, Item } from '../../ui/index.ts';
import { DifferenceCard } from './DifferenceCard.tsx';
import { Axis, ROW_HEIGHT, RowDumbbell } from './Dumbbell.tsx';
import { badgeOf, differenceName, numbersOf, originOf, scaleOf } from './measure.ts';
import { type Both, LETTERS, Marker, SIDES } from './sides.tsx';
import grid from '../../preferences/grid.module.css';
import styles from './difference.module.css';

interface DifferenceTreeProps {
  difference: Difference;
  measure: Quantity;
  colours: Both<string>;
  chosen: ComparedKey | null;
  onChoose: (named: ComparedKey) => void;
  onOpen: (opening: Opening) => void;
}

export function DifferenceTree({
  difference,
  measure,
  colours,
  chosen,
  onChoose,
  onOpen,
}: DifferenceTreeProps) {
  const { rows, grounds } = difference;
  const [width, setWidth] = useState(160);
  const plot = useRef<HTMLTableCellElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    observer.observe(plot.current!);
    return () => observer.disconnect();
  }, []);
  const scale = scaleOf(measure, rows, width);
  const gridRows = rows.map((row) => ({ ...row, kind: row.named?.kind ?? ('remainder' as const) }));
  const heads = (
    <>
      <th>Filler</th>
      <th ref={plot} aria-label={measure}>
        <svg width={width} height={ROW_HEIGHT} aria-hidden>
          <Axis x={scale.x} ticks={scale.ticks} y={16} />
        </svg>
      </th>
      {SIDES.map((side) => (
        <th key={side}>
          <Marker side={side} colours={colours} /> {LETTERS[side]}
        </th>
      ))}
      <th>{differenceName(measure)}</th>
    </>
  );

  return (
    <TreeGrid
      label="Differences"
      className={styles.tree}
      heads={heads}
      rows={gridRows}
      chosen={gridRows.filter(({ named }) => named !== null && named.key === chosen?.key)}
      onChoose={({ named }) => named && onChoose(named)}
      onOpen={onOpen}
      marksOf={(row) => ({
        'data-real': row.real,
        'data-pale': !row.named || !row.supported || isDoubtful(row, grounds),
      })}
      nameOf={(row) => (
        <>
          <span className={grid.name}>
            {row.named ? <Item kind={row.named.kind} name={row.named.name} /> : restName(row)}
          </span>
          {badgeOf(row, grounds) && <Badge>{badgeOf(row, grounds)}</Badge>}
        </>
      )}
      cardOf={(row) => <DifferenceCard {...{ row, measure, difference }} />}
    >
      {(row) => (
        <>
          <td aria-label={row.named ? verdictName(row) : undefined}>
            <svg width={width} height={ROW_HEIGHT} aria-hidden>
              <path d={`M${scale.x(originOf(measure))} 0v${ROW_HEIGHT}`} stroke="var(--line)" />
              <RowDumbbell {...{ row, measure, scale, colours }} />
            </svg>
          </td>
          {numbersOf(measure, row).map((text, at) => (
            <td key={at}>{text}</td>
          ))}
        </>
      )}
    </TreeGrid>
  );
}
