import type { Table } from '../../core/engine/api/exports.ts';

/** A name that ends in # is that of a numeric column. */
export function columnsOf(...names: string[]): Table['columns'] {
  return names.map((name) => ({ name: name.replace(/#$/, ''), numeric: name.endsWith('#') }));
}
