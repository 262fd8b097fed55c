// Each mutation takes a source from test/support/seeded.ts, and leaves its input as it was.

const NUMBERS = [0, 1, -1, 2, 3, 0.5, 255, 256, 32_768, 1e6, 2 ** 31 - 1, 2 ** 32 - 1, 1e15, 1e308, 5e-324];
const ODD_NUMBERS = [...NUMBERS, NaN, Infinity];
const SIGNS = Array.from(' \t\n\r"#%&,-./:;<=>[\\_{|\0\x1bé\u0301\ufeff\u2028😀');
const WORDS = ['', '__proto__', 'constructor', '<NONE>', '<PERSON>', '../..', '1,200', '1.200', '&x;', '%2F'];
/** Long enough that work which grows with its square takes minutes. */
const LONG_RUN = 400_000;

const spliced = (items, at, count, added = []) => [
  ...items.slice(0, at),
  ...added,
  ...items.slice(at + count),
];

/** Drops, repeats, moves or replaces one item, or cuts the list short. */
function mutateList(items, random, newItem = () => random.pick(items)) {
  if (items.length === 0) return items;
  const at = random.below(items.length);
  return random.pick([
    () => spliced(items, at, 1),
    () => spliced(items, at, 0, [items[at]]),
    () => spliced(items, at, 0, [newItem()]),
    () => spliced(items, at, 1, [newItem()]),
    () => spliced(spliced(items, at, 1), random.below(items.length), 0, [items[at]]),
    () => items.slice(0, at),
  ])();
}

export function mutateBytes(original, random) {
  const bytes = Buffer.from(original);
  if (bytes.length < 4) return bytes;
  const at = random.below(bytes.length - 3);
  const choice = random.below(8);
  if (choice === 0) return bytes.subarray(0, at);
  if (choice === 1)
    return Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + random.pick([-4, -1, 1, 4]))]);
  if (choice === 2) bytes.writeUInt32LE(random.pick(NUMBERS) >>> 0, at);
  else if (choice === 3) bytes.writeFloatLE(random.pick(ODD_NUMBERS), at);
  else if (choice === 4) bytes[at] = random.pick([0, 1, 127, 255]);
  else bytes[at] ^= 1 << random.below(8);
  return bytes;
}

function replaceOne(text, pattern, random, replacement) {
  const matches = text.match(pattern);
  let left = random.below(matches?.length ?? 0);
  return text.replace(pattern, (match) => (left-- === 0 ? replacement(match, matches) : match));
}

/** Changes a line, a token, a number or a character. */
export function mutateText(text, random) {
  const token = /[^\s"/|=<>,;]+/g;
  return random.pick([
    () => mutateList(text.split('\n'), random).join('\n'),
    () => replaceOne(text, token, random, (_, all) => random.pick(all)),
    () => replaceOne(text, token, random, () => random.pick(WORDS)),
    () => replaceOne(text, /[\d.]+/g, random, () => random.pick(ODD_NUMBERS)),
    () => replaceOne(text, /\d+/g, random, (_, all) => random.pick(all)),
    () => replaceOne(text, /[\t ,;/:]/g, random, () => random.pick(SIGNS)),
    () => mutateList(text.split(''), random, () => random.pick(SIGNS)).join(''),
  ])();
}

/** Repeats a character or two, which is how careless regular expressions are made to hang. */
export function stretch(text, random) {
  const at = random.below(text.length);
  const piece = random.pick([text.slice(at, at + 1), text.slice(at, at + 2), ' ', '\n', '\r']);
  return text.slice(0, at) + piece.repeat(LONG_RUN) + text.slice(at);
}

/** Changes one place somewhere in JSON or in a typed array. */
export function mutateValue(value, random) {
  if (random.below(12) === 0)
    return random.pick([null, undefined, [], {}, 'x', 1, true, [[]], Int32Array.of(1)]);
  if (typeof value === 'number') return random.pick([value - 1, value + 1, random.pick(ODD_NUMBERS)]);
  if (typeof value === 'string') return random.below(2) ? random.pick(WORDS) : mutateText(value, random);
  if (typeof value !== 'object' || value === null) return !value;
  const items = Array.isArray(value) || ArrayBuffer.isView(value) ? [...(value as any)] : null;
  if (!items) {
    const key = random.pick(Object.keys(value));
    return { ...value, [key]: mutateValue(value[key], random) };
  }
  const at = random.below(items.length);
  const changed = random.below(3)
    ? spliced(items, at, 1, [mutateValue(items[at], random)])
    : mutateList(items, random);
  return value.constructor.from(changed);
}

/** Mostly once, so that many inputs get past the first check, and at most four times. */
export function repeatedly(mutate, input, random) {
  for (let left = random.pick([1, 1, 1, 2, 2, 4]); left > 0; left--) input = mutate(input, random);
  return input;
}
