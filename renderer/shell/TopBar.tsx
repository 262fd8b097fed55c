import { CircleHelp, Download, PanelLeft, SunMoon } from 'lucide-react';
import { VIEWS } from '../../core/engine/api/views.ts';
import { openHelp } from '../help/trail.ts';
import { useCurrentRun } from '../queries/runs.ts';
import { setDisplay, useDisplay } from '../state/display.ts';
import { useHistory } from '../state/selection.ts';
import { Button, IconButton, Menu, MenuChoice, type Option, type Theme } from '../ui/index.ts';
import { Navigation } from './Navigation.tsx';
import { describeRun, RunDot } from './RunRow.tsx';
import { SearchBox } from './SearchBox.tsx';
import styles from './shell.module.css';

const THEMES: Option<Theme>[] = [
  { value: 'system', label: 'As the system' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
];

export function TopBar({ onExport }: { onExport: () => void }) {
  const browsing = useHistory(({ present }) => present.view !== 'train');
  const { theme, runsShown } = useDisplay();
  const run = useCurrentRun();
  return (
    <header className={styles.topBar}>
      <IconButton
        icon={PanelLeft}
        label={runsShown ? 'Hide runs' : 'Show runs'}
        onClick={() => setDisplay({ runsShown: !runsShown })}
      />
      <Navigation views={VIEWS} />
      {run && <SearchBox run={run} />}
      <p className={styles.runTitle} title={run && describeRun(run).join(' · ')}>
        {run && browsing && (
          <>
            <RunDot run={run} /> <strong>{run.name}</strong>{' '}
            <span className={styles.facts}>{describeRun(run).join(' · ')}</span>
          </>
        )}
      </p>
      {run && browsing && (
        <Button variant="quiet" icon={Download} onClick={onExport}>
          Export…
        </Button>
      )}
      <Menu trigger={<IconButton icon={SunMoon} label="Theme" />}>
        <MenuChoice value={theme} options={THEMES} onChange={(next) => setDisplay({ theme: next })} />
      </Menu>
      <IconButton icon={CircleHelp} label="Help" shortcut="F1" onClick={() => openHelp()} />
    </header>
  );
}
