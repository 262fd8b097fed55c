import { select, useHistory } from '../../state/selection.ts';
import { Segmented } from '../../ui/index.ts';

const LAYOUTS = [
  { value: 'overview', label: 'Map' },
  { value: 'list', label: 'List' },
] as const;

export function LayoutSwitch() {
  const overview = useHistory(({ present }) => present.overview);
  return (
    <Segmented
      label="Layout"
      options={LAYOUTS}
      value={overview ? 'overview' : 'list'}
      onChange={(layout) => select({ overview: layout === 'overview' })}
    />
  );
}
