import { memo } from 'react';
import type { AttestedNoun, ItemRow, Opening, Score, TreeRow } from '../../core/engine/api/clusters.ts';
import { WordList } from '../ui/index.ts';
import { Measures } from './Measures.tsx';
import { RowCard } from './RowCard.tsx';
import { RowLabel } from './RowLabel.tsx';
import { restName, TreeGrid } from './TreeGrid.tsx';
import { TreeHeads, TreeLegend } from './TreeKey.tsx';
import styles from './tree.module.css';

/** A preference as it is drawn, in the window and in a figure. */
export interface Tree {
  /** Whose it is: "cluster 3". */
  owner: string;
  rows: TreeRow[];
  score: Score;
  /** The count of the slot's known heads. */
  observed: number | null;
  /** By row. */
  nouns: ReadonlyMap<string, AttestedNoun[]>;
}

interface PreferenceTreeProps extends Tree {
  chosen: number | null;
  onChoose: (row: ItemRow) => void;
  onOpen: (opening: Opening) => void;
}

export const PreferenceTree = memo((props: PreferenceTreeProps) => {
  const { owner, rows, score, observed, nouns, chosen, onChoose, onOpen } = props;
  const nounsOf = (row: TreeRow) => nouns.get(row.id) ?? [];
  const scale = Math.max(...rows.map(({ p }) => p));
  return (
    <>
      <TreeGrid
        label={`Preferences of ${owner}`}
        className={styles.tree}
        heads={<TreeHeads score={score} />}
        rows={rows}
        chosen={rows.filter((row) => row.kind !== 'remainder' && row.item === chosen)}
        onChoose={(row) => row.kind !== 'remainder' && onChoose(row)}
        onOpen={onOpen}
        nameOf={(row) =>
          row.kind === 'remainder' ? restName(row) : <RowLabel row={row} observed={observed} />
        }
        cardOf={(row) => <RowCard row={row} observed={observed} nouns={nounsOf(row)} />}
      >
        {(row) => (
          <>
            <Measures
              cell="td"
              row={row}
              score={score}
              scale={scale}
              hollow={row.kind !== 'remainder' && row.source === 'prior'}
            />
            <td className={styles.nouns}>
              <WordList words={nounsOf(row).map(({ noun }) => noun)} />
            </td>
          </>
        )}
      </TreeGrid>
      <TreeLegend />
    </>
  );
});
