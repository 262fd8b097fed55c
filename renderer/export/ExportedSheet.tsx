import type { Table } from '../../core/engine/api/exports.ts';
import { Sheet, type SheetProps } from '../ui/index.ts';
import { ExportMenu } from './ExportMenu.tsx';

/** A sheet with its export. `name` names the file and is the caption. */
export function ExportedSheet<Row>({ name, ...sheet }: SheetProps<Row> & { name: string }) {
  const columns = sheet.columns.filter(({ value }) => value);
  const table = (): Table => ({
    caption: name,
    columns: columns.map((column) => ({ name: column.name, numeric: column.numeric })),
    rows: sheet.rows.map((row) => columns.map(({ value }) => value?.(row) ?? null)),
  });
  return <Sheet {...sheet} actions={<ExportMenu name={name} table={table} />} />;
}
