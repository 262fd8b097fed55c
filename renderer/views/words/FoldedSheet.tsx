import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { withNotes } from '../../../core/engine/api/exports.ts';
import { exportOf } from '../../export/ExportedSheet.tsx';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { useKept } from '../../state/use-kept.ts';
import { Button, type Column, formatCount, Sheet, type SheetProps } from '../../ui/index.ts';
import styles from './sketch.module.css';

/** A row with no more tokens than this may be one slip of the parser. */
export const FEW_TOKENS = 2;

interface FoldedSheetProps<Row> extends SheetProps<Row> {
  /** Names the export, and is its caption. */
  name: string;
  /** A sentence for the caption. */
  note?: string;
  /** The column that its bars show. */
  bars?: string;
  /** Null where nothing was counted. */
  seen: (row: Row) => number | null;
}

/** Rows that rest on a token or two are folded away, unless there are no others. The export has them, marked as thin. */
export function FoldedSheet<Row>({ name, note, bars, seen, rows, ...sheet }: FoldedSheetProps<Row>) {
  const [isOpen, setOpen] = useKept(`thin ${sheet.label}`, false, name);
  const isThin = (row: Row) => (seen(row) ?? Infinity) <= FEW_TOKENS;
  const [solid, thin] = [rows.filter((row) => !isThin(row)), rows.filter(isThin)];
  const folds = solid.length > 0 && thin.length > 0;
  const all = [...solid, ...thin];
  const folded = `${formatCount(thin.length)} seen under ${FEW_TOKENS + 1} times`;
  const mark: Column<Row> = { name: 'thin', value: (row) => (isThin(row) ? 'thin' : '') };
  const table = () =>
    withNotes(
      exportOf(name, all, [...sheet.columns, thin.length > 0 && mark]),
      note,
      thin.length > 0 && `Thin: ${folded}`,
    );
  return (
    <div className={styles.folded}>
      <Sheet
        {...sheet}
        rows={folds && !isOpen ? [...solid, ...thin.filter((row) => sheet.isSelected?.(row))] : all}
        actions={<ExportMenu {...{ name, table, bars }} />}
      />
      {folds && (
        <Button
          variant="quiet"
          icon={isOpen ? ChevronsDownUp : ChevronsUpDown}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {folded}
        </Button>
      )}
    </div>
  );
}

/** The rest of a row's 2×2 table, for its export. `what` is the thing that the verb takes. */
export function cellColumns<Row extends { cells?: number[] }>(what: string): Column<Row>[] {
  return [`verb, other ${what}s`, `other verbs, ${what}`, `other verbs, other ${what}s`].map((name, at) => ({
    name,
    value: ({ cells }) => cells?.[at + 1],
  }));
}
