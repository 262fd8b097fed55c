import { MAX_SLOTS } from '../base/limits.ts';
import { hasNoValue } from '../base/table-layout.ts';
import { PLACEHOLDERS } from '../hierarchy/words.ts';
import { slotNames, type Tuple } from './tuples.ts';

const MAX_PIN = 999_999;
const MAX_COUNT = 1e15;

/** Why a line is no tuple. */
export const FAULTS = {
  frequency: 'the count is not a frequency (a number, 0 or more)',
  ambiguous: 'the comma in the frequency could mark decimals or thousands',
  short: 'a tuple needs a frequency, a verb, a frame and its heads',
  frame: `the frame has a slot without a name, or more than ${MAX_SLOTS} slots`,
  few: 'there are fewer heads than the frame has slots (write <NONE> for a slot without one)',
  many: 'there are more heads than the frame has slots',
  pin: 'the number after the heads is not a cluster (a whole number from 0)',
  noVerb: 'the verb is missing',
  noFrame: 'the frame is missing',
  noHead: 'no column of heads is filled',
  noColumn: 'the header has no column for one of the frame’s slots',
  wide: 'there are more cells than the header has columns (a column of pins needs the heading "pin")',
} as const;

type Fault = (typeof FAULTS)[keyof typeof FAULTS];

/** LSC data has no frame column. This is the frame of its tuples, given their number of words with the verb. */
export function lscFrameOf(words: number): string {
  return Array.from({ length: words - 1 }, (_, i) => `arg${i + 1}`).join(':');
}

/** Reads cells that stand in the documented order. */
export function tupleParser(): (cells: string[]) => Tuple | Fault {
  const firstHead = 3;
  const slotCounts = new Map<string, number>();

  return (cells) => {
    const count = parseFrequency(cells[0]);
    if (typeof count === 'string') return count;
    const frame = cells[2];
    if (!frame || !isVerb(cells[1] ?? '')) return FAULTS.short;
    let slots = slotCounts.get(frame);
    if (slots === undefined) slotCounts.set(frame, (slots = countSlots(frame)));
    if (slots === 0) return FAULTS.frame;
    const heads = cells.slice(firstHead, firstHead + slots);
    if (heads.length < slots || heads.includes('')) return FAULTS.few;
    const tuple = { count, verb: cells[1], frame, heads };
    return cells.length > firstHead + slots ? withPin(tuple, cells.slice(firstHead + slots)) : tuple;
  };
}

/** A frame in the verb's column shows that a column is missing. */
export function isVerb(cell: string): boolean {
  return cell !== '' && !cell.startsWith('subj:');
}

/** Heads keep their case, but a placeholder is one in any. */
export function headSpelling(head: string): string {
  return head.startsWith('<') && PLACEHOLDERS.has(head.toUpperCase()) ? head.toUpperCase() : head;
}

/** 0 for a frame that is not valid. */
export function countSlots(frame: string): number {
  if (!frame.includes(':')) return 1;
  const slots = slotNames(frame);
  return slots.length > MAX_SLOTS || slots.includes('') ? 0 : slots.length;
}

/** A spreadsheet or R may pad the row before the pin, and a comment may follow. */
function withPin(tuple: Tuple, rest: string[]): Tuple | Fault {
  const comment = rest.findIndex((cell) => cell.startsWith('#'));
  const filled = rest.slice(0, comment < 0 ? rest.length : comment).filter((cell) => !hasNoValue(cell));
  if (filled.length === 0) return tuple;
  const pin = Number(filled[0]);
  if (filled.length > 1 || Number.isNaN(pin)) return FAULTS.many;
  return Number.isInteger(pin) && pin >= 0 && pin <= MAX_PIN ? { ...tuple, pin } : FAULTS.pin;
}

function parseFrequency(cell: string): number | Fault {
  let count = cell ? Number(cell) : NaN;
  if (Number.isNaN(count)) {
    if (/^[1-9]\d{0,2},\d{3}$/.test(cell)) return FAULTS.ambiguous;
    count = parseLocalNumber(cell.normalize('NFKC'));
  }
  return count >= 0 && count <= MAX_COUNT ? count : FAULTS.frequency;
}

/** Numbers as spreadsheets show them: 1,234.5 or 1.234,5 or 1 234,5 or 0,5. */
function parseLocalNumber(cell: string): number {
  if (/^[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d+)?$/.test(cell)) return Number(cell.replace(/[^\d.]/g, ''));
  if (!/^(\d+|[1-9]\d{0,2}([.\s'’]\d{3})+)(,\d+)?(e[+-]?\d+)?$/i.test(cell)) return Number(cell || NaN);
  return Number(cell.replace(/[.\s'’]/g, '').replace(',', '.'));
}

/** "1.200" is 1.2, unless the file's other numbers or its semicolons say that it is from where that means 1200. */
export class PointCheck {
  private doubtful: { line: number; cell: string } | undefined;
  private hasDecimalComma = false;
  private hasDecimalPoint = false;

  see(cell: string, line: number): void {
    if (cell.length < 3) return;
    if (/^[1-9]\d{0,2}\.\d{3}$/.test(cell)) this.doubtful ??= { line, cell };
    else if (/^\d*\.\d+$/.test(cell)) this.hasDecimalPoint = true;
    else if (/^[\d.]+,\d+$/.test(cell)) this.hasDecimalComma = true;
  }

  /** The first frequency that cannot be read with certainty. */
  ambiguous(hasSemicolons: boolean): { line: number; cell: string } | undefined {
    return this.hasDecimalComma || (hasSemicolons && !this.hasDecimalPoint) ? this.doubtful : undefined;
  }
}
