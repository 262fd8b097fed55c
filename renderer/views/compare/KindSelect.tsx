import { describeKind, type SlotKind } from '../../../core/engine/api/compare.ts';
import { type FieldProps, Select } from '../../ui/index.ts';

export function sameKind(x: SlotKind, y: SlotKind): boolean {
  return x.frame === y.frame && x.slot === y.slot;
}

/** Chooses a slot, in all frames or in some. */
export function KindSelect({
  kinds,
  value,
  onChange,
  ...field
}: FieldProps<SlotKind> & { kinds: SlotKind[] }) {
  const all = kinds.some((kind) => sameKind(kind, value))
    ? kinds
    : [{ frame: value.frame, slot: value.slot }, ...kinds];
  return (
    <Select
      {...field}
      options={all.map((kind, at) => ({ value: String(at), label: describeKind(kind) }))}
      value={String(all.findIndex((kind) => sameKind(kind, value)))}
      onChange={(at) => onChange(all[Number(at)])}
    />
  );
}
