import { isNumeric, plainHeading, SLOT_HEADING, VERB_HEADING } from '../base/table-headings.ts';
import { type Columns, hasNoValue, NA } from '../base/table-layout.ts';
import { isUsualSlot, looksLikeFrame, precedes, slotCalled } from './slot-names.ts';
import { FAULTS, lscFrameOf } from './tuple-cells.ts';
import { slotNames } from './tuples.ts';

const COUNT =
  /^(counts?|(abs(olute)? |raw |token )?freq(uency|uencies|uenz|s)?|n|f|tokens|occurrences|häufigkeit|anzahl|fréquence)$/;
const FRAME = /^((subcat )?frames?|scf|subcat|rahmen)$/;
const PIN = /^(pin|pinned|(pinned )?cluster)$/;
/** These say that a column holds heads, but not of which slot. */
const ANY_HEAD = /^(h|heads?|nouns?|arguments?|args|words?|fillers?|slot(?= ?\d)) ?\d*$/;
const ROW_NAME = /^(|x|id|no|nr|row|item|index|unnamed: 0|\d)$/;

const ONCE = 'There is no column of frequencies, so each row counts once.';

/** Frequency, verb, frame, heads, and maybe a pin. */
export const DOCUMENTED: Columns = {
  readAs: ['frequency', 'verb', 'frame', 'heads, from here on'],
  arrange: (cells) => cells,
};

/** As lists of stimuli are typed. Only a frame in the second column tells them from any three words. */
export const UNCOUNTED: Columns = {
  readAs: DOCUMENTED.readAs.slice(1),
  arrange: (cells) =>
    looksLikeFrame(cells[1] ?? '') && !isNumeric(cells[0]) ? ['1', ...cells] : FAULTS.noFrame,
  notes: [ONCE],
};

/** For LSC's tuples of so many words. */
export function lscColumns(words: number): Columns {
  const frame = lscFrameOf(words);
  return {
    readAs: ['frequency', 'verb', ...slotNames(frame)],
    arrange: ([count, verb = '', ...heads]) => [count, verb, frame, ...heads],
  };
}

/** The columns that a header names, in any order. Null if these cells are no header. */
export function headedColumns(cells: string[], rows: string[][]): Columns | null {
  const headings = cells.map(plainHeading);
  const find = (role: RegExp) => headings.findIndex((heading) => role.test(heading));
  const [verb, pin] = [verbColumn(headings), find(PIN)];
  // "3 verb subj noun" is a tuple.
  if (verb === null || isNumeric(cells[0])) return null;
  const frame = find(FRAME) >= 0 ? find(FRAME) : find(SLOT_HEADING);
  const holdsNumbers = (at: number) => rows.length > 0 && rows.every((row) => isNumeric(row[at] ?? ''));
  // What stands where the documented layout has the frequency is one, in whatever language.
  const isCountFirst = verb === 1 && !ROW_NAME.test(headings[0]) && holdsNumbers(0) && !countsUp(rows);
  const count = find(COUNT) >= 0 ? find(COUNT) : isCountFirst ? 0 : -1;

  const frames = rows.map((row) => slotNames((row[frame] ?? '').toLowerCase()).map(slotCalled));
  const inFrames = new Set(frames.flat());
  const slots = headings.map((heading) => slotCalled(heading.replace(/^(pp|obl|subj) (?!\d)/, '$1-')));
  const free = [...headings.keys()].filter((at) => ![count, verb, frame, pin].includes(at) && headings[at]);
  const named = free.filter((at) => isUsualSlot(slots[at]) || inFrames.has(slots[at]));
  let heads = free.filter((at) => named.includes(at) || ANY_HEAD.test(headings[at]));
  if (heads.length === 0 && frame >= 0) {
    const most = Math.max(0, ...frames.map(({ length }) => length));
    heads = free.filter((at) => at > frame && !holdsNumbers(at)).slice(0, most);
  }
  if (heads.length === 0 && frame < 0 && count < 0) return null;
  // Without frames, nothing says which slot a column such as "word" would fill beside "subj".
  if (frame < 0 && named.length > 0) heads = named;
  const slotOf = new Map(named.map((at) => [at, slots[at]]));
  if (frame < 0 && named.length === 0) heads.forEach((at, nth) => slotOf.set(at, `arg${nth + 1}`));

  const roles = new Map([
    [count, 'frequency'],
    [verb, 'verb'],
    [frame, 'frame'],
    [pin, 'pin'],
  ]);
  for (const at of heads) roles.set(at, slotOf.has(at) ? `head of ${slotOf.get(at)}` : 'head');
  const fill = frame < 0 ? frameMaker(slotOf) : frameFiller(frame, heads, slotOf);
  // One heading may stand for all heads.
  const mayRunOn =
    count === 0 && verb === 1 && frame === 2 && named.length === 0 && headings.length === 3 + heads.length;
  return {
    readAs: headings.map((_, at) => roles.get(at) ?? null),
    notes: [
      ...(count < 0 ? [ONCE] : []),
      ...(frame < 0 ? ['There is no column of frames, so a row’s frame is the slots that it fills.'] : []),
    ],
    arrange(row) {
      if (row.length > cells.length && !row[cells.length].startsWith('#'))
        return mayRunOn ? row : FAULTS.wide;
      if (hasNoValue(row[verb])) return FAULTS.noVerb;
      const filled = fill(row);
      if (typeof filled === 'string') return filled;
      return [
        count < 0 ? '1' : (row[count] ?? ''),
        row[verb],
        ...filled,
        ...(hasNoValue(row[pin]) ? [] : [row[pin]]),
      ];
    },
  };
}

/** Null where the headings are none. Among three that we know, the first that we do not is the verb's, or -1. */
function verbColumn(headings: string[]): number | null {
  const named = headings.findIndex((heading) => VERB_HEADING.test(heading));
  if (named >= 0) return named;
  const isKnown = (heading: string) => COUNT.test(heading) || FRAME.test(heading) || isUsualSlot(heading);
  if (headings.filter(isKnown).length < 3) return null;
  return headings.findIndex((heading) => !isKnown(heading) && !ROW_NAME.test(heading));
}

/** The first cells are 1, 2, 3, … or 0, 1, 2, … */
export function countsUp(rows: string[][]): boolean {
  const first = Number(rows.at(0)?.[0]);
  return rows.length > 1 && first <= 1 && rows.every(([cell], at) => Number(cell) === first + at);
}

/** Gives a row's frame and its heads, or why it has none. */
type Fill = (row: string[]) => string[] | string;

function frameMaker(slotOf: Map<number, string>): Fill {
  const ordered = [...slotOf].sort(([, a], [, b]) => Number(precedes(b, a)) - Number(precedes(a, b)));
  return (row) => {
    const filled = ordered.filter(([at]) => !hasNoValue(row[at]));
    if (filled.length === 0) return FAULTS.noHead;
    return [filled.map(([, slot]) => slot).join(':'), ...filled.map(([at]) => row[at])];
  };
}

/**
 * A slot takes the column of its name. Where that would leave a slot without a column or a head without a slot,
 * the heads go in their order, unless one would then fill another slot than its heading says.
 */
function frameFiller(frame: number, heads: number[], slotOf: Map<number, string>): Fill {
  const known = new Map<string, number[]>();
  function ownColumns(name: string): number[] {
    const unused = [...heads];
    const own = slotNames(name.toLowerCase()).map((slot) => {
      const at = unused.findIndex((column) => slotOf.get(column) === slotCalled(slot.trim()));
      return at < 0 ? -1 : unused.splice(at, 1)[0];
    });
    known.set(name, own);
    return own;
  }

  return (row) => {
    const name = row[frame];
    if (hasNoValue(name)) return FAULTS.noFrame;
    const own = known.get(name) ?? ownColumns(name);
    const filled = heads.filter((at) => !hasNoValue(row[at]));
    const fits = (columns: number[]) =>
      columns.length === own.length &&
      filled.every((at) => columns.includes(at)) &&
      columns.every((at, slot) => at >= 0 && (at === own[slot] || !filled.includes(own[slot])));
    const columns = [own, filled, heads.slice(0, own.length)].find(fits);
    if (columns) return [name, ...columns.map((at) => row[at] || NA)];
    return filled.length > own.length ? FAULTS.many : FAULTS.noColumn;
  };
}
