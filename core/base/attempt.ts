/** For housekeeping, which a full or read-only disk, or another process, may thwart without harm. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
