import type { ComparedKey, SlotSide } from '../../../core/engine/api/compare.ts';
import { tableOf } from '../../../core/engine/api/exports.ts';
import { itemTitle } from '../../../core/engine/api/words.ts';
import { Chip, TupleDrawer } from '../../evidence/TupleDrawer.tsx';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { engine } from '../../queries/engine.ts';
import { AFTER_FIRST_DRAW } from '../../queries/use-engine.ts';
import { usePages } from '../../queries/use-pages.ts';
import { Item } from '../../ui/index.ts';
import { type Both, LETTERS, type SideName, SIDES } from './sides.tsx';

interface SlotTuplesProps {
  sides: Both<SlotSide>;
  colours: Both<string>;
  chosen: ComparedKey | null;
  onClear: () => void;
}

/** The tuples of both slots under the chosen row. */
export function SlotTuples({ sides, colours, chosen, onClear }: SlotTuplesProps) {
  const scopeOf = (side: SideName) => ({ ...sides[side], ...chosen?.head });
  const pages = {
    a: usePages('listTuples', scopeOf('a'), AFTER_FIRST_DRAW),
    b: usePages('listTuples', scopeOf('b'), AFTER_FIRST_DRAW),
  };
  const lists = SIDES.map((side) => ({
    run: sides[side].run,
    pages: pages[side],
    side: { letter: LETTERS[side], colour: colours[side], slot: sides[side].slot },
  }));

  async function table() {
    const all = SIDES.map(async (side) => {
      const page = await engine.listTuples({ ...scopeOf(side), limit: Number.MAX_SAFE_INTEGER });
      return (page?.items ?? []).map((tuple) => ({ ...tuple, side: LETTERS[side] }));
    });
    return tableOf(
      `Tuples of both slots${chosen ? ` under ${itemTitle(chosen)}` : ''}`,
      (await Promise.all(all)).flat(),
      [
        ['side', ({ side }) => side],
        ['verb', ({ verb }) => verb],
        ['frame', ({ frame }) => frame],
        ['heads', ({ heads }) => heads.join(' ')],
        ['observed', ({ count }) => count],
        ['share', ({ share }) => share],
      ],
    );
  }

  return (
    <TupleDrawer lists={lists} tools={<ExportMenu name="tuples of both slots" table={table} />}>
      {chosen && (
        <Chip label="Show the tuples of the whole slot" onClear={onClear}>
          <Item kind={chosen.kind} name={chosen.name} />
        </Chip>
      )}
    </TupleDrawer>
  );
}
