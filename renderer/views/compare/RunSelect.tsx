import { useRuns } from '../../queries/runs.ts';
import { Select } from '../../ui/index.ts';

interface RunSelectProps {
  label: string;
  inline?: boolean;
  value: string;
  without?: string;
  onChange: (run: string) => void;
}

export function RunSelect({ without, ...field }: RunSelectProps) {
  const runs = useRuns().filter(({ id }) => id !== without);
  return <Select {...field} options={runs.map(({ id, name }) => ({ value: id, label: name }))} />;
}
