/** What systems and editors leave in a folder, and its owner never sees. `path` starts below that folder. */
export function isHidden(path: string): boolean {
  return /(^|\/)(\.(?!\/)|~\$|__MACOSX(\/|$)|(Thumbs\.db|desktop\.ini)$)/i.test(path);
}
