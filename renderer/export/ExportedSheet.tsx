import { type Table, tableOf } from '../../core/engine/api/exports.ts';
import { type Column, Sheet, type SheetProps } from '../ui/index.ts';
import { ExportMenu } from './ExportMenu.tsx';

/** The export of a table on the screen. */
export function exportOf<Row>(caption: string, rows: Row[], columns: (Column<Row> | false)[]): Table {
  return tableOf(
    caption.replace(/^the /, 'The '),
    rows,
    columns.map((column) => column && column.value && [column.name, column.value]),
  );
}

/** A sheet with its export. `name` names the file and is the caption. */
export function ExportedSheet<Row>({ name, ...sheet }: SheetProps<Row> & { name: string }) {
  const table = () => exportOf(name, sheet.rows, sheet.columns);
  return <Sheet {...sheet} actions={<ExportMenu name={name} table={table} />} />;
}
