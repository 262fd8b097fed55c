import type { CellObject } from '@e965/xlsx';
import { orDamaged, zipEntries } from './archive-unzip.ts';
import { MAX_ARCHIVE_ENTRIES, MAX_SHEET_ROWS, MAX_TEXT_BYTES, sizeLimitOf } from './limits.ts';
import { loadSheets } from './load-sheets.cjs';
import { excerpt } from './text-report.ts';
import { UserError } from './user-error.ts';

/** The first filled sheet of an .xlsx or .ods file, as lines with tabs. A line's number is its row's. */
export function workbookText(bytes: Uint8Array, name: string): { text: string; notes: string[] } {
  const tooLarge = () => new UserError(`${name} holds more than ${sizeLimitOf(MAX_TEXT_BYTES)} of text.`);
  const sheets = orDamaged(name, () => {
    // The library believes the sizes that a zip file declares, so they are checked first.
    for (const [, content] of zipEntries(bytes, name, MAX_ARCHIVE_ENTRIES))
      if (content.length > MAX_TEXT_BYTES) throw tooLarge();
    const book = loadSheets().read(bytes, {
      dense: true,
      sheetRows: MAX_SHEET_ROWS,
      cellHTML: false,
      cellDates: true,
    });
    return book.SheetNames.map((title) => ({
      title: `"${excerpt(title)}"`,
      rows: (book.Sheets[title]['!data'] ?? []) as (CellObject | undefined)[][],
    })).filter(({ rows }) => rows.some((cells) => cells.some((cell) => textOf(cell) !== '')));
  });
  if (sheets.length === 0) return { text: '', notes: [] };
  const [first, ...others] = sheets;
  let length = 0;
  const lines = first.rows.map((cells) => {
    const line = cells.map(textOf).join('\t');
    if ((length += line.length + 1) > MAX_TEXT_BYTES) throw tooLarge();
    return line;
  });
  const rest = others.map(({ title }) => title).join(', ');
  return {
    text: `${lines.join('\n')}\n`,
    notes: rest ? [`The sheet ${first.title} is read. Passed over: ${rest}.`] : [],
  };
}

/** A number is taken as it is stored, and not as its format rounds it. An error such as #N/A is no value. */
function textOf(cell: CellObject | undefined): string {
  if (cell?.v === undefined || cell.t === 'e') return '';
  if (cell.v instanceof Date) return (cell.v.toJSON() ?? '').replace(/(T00:00:00)?\.\d+Z$/, '');
  const text = String(cell.v).replace(/[\t\r\n]+/g, ' ');
  return text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
}
