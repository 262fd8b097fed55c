export function at<T>(array: usize, index: i32): T {
  return load<T>(array + <usize>index * sizeof<T>());
}

export function put<T>(array: usize, index: i32, value: T): void {
  store<T>(array + <usize>index * sizeof<T>(), value);
}

/** One of an array of records. */
export function recordAt<T>(array: usize, index: i32): T {
  return changetype<T>(array + <usize>index * offsetof<T>());
}

/** One of an array of records' addresses. */
export function pointedAt<T>(array: usize, index: i32): T {
  return changetype<T>(at<usize>(array, index));
}

export function bytesOf<T>(count: i32): usize {
  return <usize>count * offsetof<T>();
}
