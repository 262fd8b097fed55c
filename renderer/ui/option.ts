/** One choice of a Segmented, Select, Checkboxes or MenuChoice. */
export interface Option<Value extends string> {
  value: Value;
  label: string;
}

/** The props of a control that chooses one of its options. */
export interface Choosing<Value extends string> {
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
}

/** Without a label, a value stands for itself. */
export function optionsOf<Value extends string>(values: readonly Value[], labels?: Record<Value, string>) {
  return values.map((value) => ({ value, label: labels?.[value] ?? value }));
}
