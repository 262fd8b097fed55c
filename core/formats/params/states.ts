import { createHash } from 'node:crypto';

export const PARAMS_VERSION = 2;

export const CLUSTER_FILE_TITLE = 'Verbscope cluster file';

/** The first line of the parameters, in a `.params` file or at the end of a cluster file. */
export const PARAMS_START = /^about\/format\tverbscope-params\/(\d+)\t/m;

/** Besides the separators, what R and spreadsheets would take for a quotation or a comment. */
const RESERVED = /[%/\t\r\n"#]/g;

/** A state's name: its kind and its parts, joined by slashes. */
export function stateName(kind: string, ...parts: (string | number)[]): string {
  let name = kind;
  for (const part of parts) name += `/${String(part).replace(RESERVED, encodeURIComponent)}`;
  return name;
}

export function stateParts(name: string): string[] {
  const parts = name.split('/');
  if (!name.includes('%')) return parts;
  return parts.map((part) => part.replace(/%[0-7][0-9A-F]/g, decodeURIComponent));
}

/** The line that closes the parameters, from all before it with LF for its line ends. */
export function closingLine(pieces: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece);
  return `about/checksum\tsha256/${hash.digest('hex')}\t1\t0`;
}
