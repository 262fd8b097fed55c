import { limitOf, MAX_JSON, MAX_NESTING } from './limits.ts';
import { UserError } from './user-error.ts';

const [QUOTE, COMMA, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('",\\[]{}');

/** `JSON.parse` for a stranger's text, which could otherwise fill the heap and so end the process. */
export function parseJson(text: string, name: string): unknown {
  const beyond = (most: number, unit: string) =>
    new UserError(`${name} holds JSON with more than ${limitOf(most, unit)}.`);
  let [depth, values, containers] = [0, 1, 0];
  for (let at = 0; at < text.length; at++) {
    const sign = text.charCodeAt(at);
    if (sign === QUOTE) at = endOfString(text, at);
    else if (sign === CLOSE_LIST || sign === CLOSE_OBJECT) depth--;
    else if (sign === COMMA && ++values > MAX_JSON.values) throw beyond(MAX_JSON.values, 'values');
    else if (sign === OPEN_LIST || sign === OPEN_OBJECT) {
      if (++depth > MAX_NESTING) throw beyond(MAX_NESTING, 'levels');
      if (++containers > MAX_JSON.containers) throw beyond(MAX_JSON.containers, 'lists and objects');
    }
  }
  return JSON.parse(text);
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}
