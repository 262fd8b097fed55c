import { useRuns } from '../../queries/runs.ts';
import { type FieldProps, Select } from '../../ui/index.ts';

export function RunSelect({ without, ...field }: FieldProps<string> & { without?: string }) {
  const runs = useRuns().filter(({ id }) => id !== without);
  return <Select {...field} options={runs.map(({ id, name }) => ({ value: id, label: name }))} />;
}
