/** A copy of a growing column, with room for as much again. */
export function doubled<T extends Int32Array | Uint16Array | Float32Array | Float64Array>(
  column: T,
  Column: new (length: number) => T,
): T {
  const larger = new Column(column.length * 2);
  larger.set(column);
  return larger;
}
