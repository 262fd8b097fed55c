import { detached } from '../../base/text-lines.ts';

const PLACES = 4096;

/** Reads a column that has few values, such as tags, without making a string of it for each word. */
export function columnCache<Value>(
  read: (text: string) => Value,
): (line: string, start: number, end: number) => Value {
  const known = Array.from<{ text: string; value: Value } | undefined>({ length: PLACES });
  return (line, start, end) => {
    let hash = 0;
    for (let at = start; at < end; at++) hash = (Math.imul(hash, 37) + line.charCodeAt(at)) | 0;
    const place = (hash ^ (hash >>> 12)) & (PLACES - 1);
    const entry = known[place];
    if (entry?.text.length === end - start && isAt(entry.text, line, start)) return entry.value;
    const text = detached(line.slice(start, end));
    return (known[place] = { text, value: read(text) }).value;
  };
}

function isAt(text: string, line: string, start: number): boolean {
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) !== line.charCodeAt(start + i)) return false;
  return true;
}
