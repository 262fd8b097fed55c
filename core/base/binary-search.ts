/** The first of `size` sorted places that `compareTo` does not put below 0, or else `size`. */
export function firstNotBefore(size: number, compareTo: (at: number) => number): number {
  let low = 0;
  for (let high = size; low < high;) {
    const middle = (low + high) >>> 1;
    if (compareTo(middle) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** -1 where it is not among them. */
export function positionIn<Item>(ascending: ArrayLike<Item>, wanted: Item): number {
  const at = firstNotBefore(ascending.length, (middle) => (ascending[middle] < wanted ? -1 : 0));
  return ascending[at] === wanted ? at : -1;
}
