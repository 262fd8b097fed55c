/** What is wrong with stored numbers, if they are not `length` many, each from `least` to `most`. */
export function numbersFault(
  what: string,
  values: ArrayLike<number>,
  length: number,
  least: number,
  most: number,
): string | undefined {
  if (values.length !== length) return `there are ${values.length} numbers for ${what}, not ${length}`;
  for (let i = 0; i < length; i++) {
    if (!(values[i] >= least && values[i] <= most)) return `${values[i]} is out of range for ${what}`;
  }
  return undefined;
}
