import { UserError } from '../../base/user-error.ts';
import { damaged } from '../validate.ts';
import { closingLine, PARAMS_START, PARAMS_VERSION, stateParts } from './states.ts';

/** A line of the parameters. Each state is its kind, and then its parts. */
export interface Transition {
  start: string[];
  end: string[];
  probability: number;
  frequency: number;
}

/** How many parts follow each kind of state. */
const PARTS = new Map(
  Object.entries({
    start: 0,
    cluster: 1,
    verbs: 1,
    verb: 1,
    frames: 1,
    frame: 1,
    slot: 3,
    words: 3,
    word: 1,
    walk: 5,
    backoff: 2,
    concept: 2,
    ignored: 0,
  }),
);

/** The kinds of state that each kind leads to. */
const ENDS = new Map(
  Object.entries({
    start: ['cluster'],
    verbs: ['verb'],
    frames: ['frame'],
    slot: ['words', 'walk', 'ignored'],
    words: ['word'],
    walk: ['walk', 'word', 'backoff'],
    concept: ['concept', 'word'],
  }),
);

/** The lines of the parameters within a text, each with states of a known shape, or else a note ("about"). */
export function* transitionsIn(text: string): Generator<Transition> {
  const isWhole = (state: string[]) => PARTS.get(state[0]) === state.length - 1;
  for (const line of checkedLines(text)) {
    const cells = line.split('\t', 4);
    if (cells.length < 4) throw damaged(`the line "${line.slice(0, 80)}" has fewer than four columns`);
    const [start, end] = [stateParts(cells[0]), stateParts(cells[1])];
    if (start[0] !== 'about' && !(isWhole(start) && isWhole(end) && ENDS.get(start[0])?.includes(end[0])))
      throw damaged(`the line "${line.slice(0, 80)}" does not join two known kinds of state`);
    yield { start, end, probability: Number(cells[2]), frequency: Number(cells[3]) };
  }
}

function checkedLines(text: string): string[] {
  const start = PARAMS_START.exec(text);
  if (!start) throw new UserError('The file is truncated: it ends before the model’s parameters begin.');
  if (Number(start[1]) > PARAMS_VERSION) {
    throw new UserError(
      `A newer Verbscope wrote these parameters (format ${start[1]}). Update to open them.`,
    );
  }
  const lines = text
    .slice(start.index)
    .split(/[\r\n]+/)
    .map((line) => line.trimEnd())
    .filter(Boolean);
  const last = lines.pop() ?? '';
  const expected = closingLine([lines.join('\n'), '\n']);
  if (last === expected) return lines;
  if (last.startsWith('about/checksum') && last.length >= expected.length) {
    throw new UserError(
      'The parameters were altered after they were written: their checksum does not match.',
    );
  }
  throw new UserError('The file is truncated, or has text after its end: its last line is not the checksum.');
}
