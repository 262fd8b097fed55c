import type { LinePage, Order } from '../../core/engine/api/sentences.ts';
import { useKept } from '../state/use-kept.ts';

/** How a concordance is filtered, sampled and sorted. */
export interface LineSettings {
  text: string;
  sample: { size: number; seed: number } | null;
  order: Order;
  commonestFirst: boolean;
  withLesser: boolean;
}

const FRESH: Omit<LineSettings, 'text'> = {
  sample: null,
  order: { by: 'corpus' },
  commonestFirst: false,
  withLesser: false,
};

/** Back and a reload return to them. The filter belongs to one `subject`, and the rest goes along to the next. */
export function useLineSettings(subject: string): [LineSettings, (change: Partial<LineSettings>) => void] {
  const [text, setText] = useKept('lines: text', '', subject);
  const [others, setOthers] = useKept('lines', FRESH);
  function change({ text: typed, ...rest }: Partial<LineSettings>): void {
    if (typed !== undefined) setText(typed);
    if (Object.keys(rest).length > 0) setOthers({ ...others, ...rest });
  }
  return [{ ...others, text }, change];
}

const NAMES = {
  corpus: 'corpus order',
  left: 'words to the left',
  right: 'words to the right',
  form: 'verb form',
  verb: 'verb',
  frame: 'frame',
  share: 'share',
};

/** No two orders have the same. */
export function nameOf(order: Order): string {
  if (order.by === 'slot') return `argument: ${order.name}`;
  return order.by === 'key' ? `metadata: ${order.name}` : NAMES[order.by];
}

/** A verb has dozens of rare prepositions. */
const MOST_SLOTS = 12;

/** Those that mean something for these lines, and the chosen one. */
export function ordersFor({ slots, keys, isSoft, hasSeveralVerbs }: LinePage, chosen: Order): Order[] {
  const orders: Order[] = [
    ...(['corpus', 'left', 'right', 'form', 'frame'] as const).map((by) => ({ by })),
    ...(hasSeveralVerbs ? [{ by: 'verb' as const }] : []),
    ...(isSoft ? [{ by: 'share' as const }] : []),
    ...slots.slice(0, MOST_SLOTS).map((name) => ({ by: 'slot' as const, name })),
    ...keys.map((name) => ({ by: 'key' as const, name })),
  ];
  return orders.some((order) => nameOf(order) === nameOf(chosen)) ? orders : [...orders, chosen];
}
