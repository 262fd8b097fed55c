import { ArrowLeft, ArrowRight } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import type { View } from '../../core/engine/api/views.ts';
import { goBack, goForward, select, useHistory } from '../state/selection.ts';
import { IconButton } from '../ui/index.ts';
import { Rescue } from '../ui/Rescue.tsx';
import styles from './shell.module.css';

interface ViewsProps {
  /** Holds the `Navigation`. */
  bar: ReactNode;
  notices: ReactNode;
  children: (view: View) => ReactNode;
}

/** The selected view under its bar, in the app and in an exported page. */
export function Views({ bar, notices, children }: ViewsProps) {
  const view = useHistory(({ present }) => present.view);
  const run = useHistory(({ present }) => present.run);
  return (
    <Tabs.Root
      className={styles.column}
      value={view}
      onValueChange={(next) => select({ view: next as View })}
    >
      {bar}
      <main className={styles.column} tabIndex={-1}>
        {notices}
        <Tabs.Content value={view} className={styles.view} tabIndex={-1} key={view}>
          <Rescue title="This view cannot be shown" subject={run}>
            {children(view)}
          </Rescue>
        </Tabs.Content>
      </main>
    </Tabs.Root>
  );
}

export function Navigation({ views }: { views: readonly { view: View; label: string }[] }) {
  const isFirst = useHistory(({ past }) => past.length === 0);
  const isLast = useHistory(({ future }) => future.length === 0);
  return (
    <>
      <IconButton
        icon={ArrowLeft}
        label="Back"
        shortcut="Alt+←"
        data-repeats
        disabled={isFirst}
        onClick={goBack}
      />
      <IconButton
        icon={ArrowRight}
        label="Forward"
        shortcut="Alt+→"
        data-repeats
        disabled={isLast}
        onClick={goForward}
      />
      <Tabs.List className={styles.tabs} aria-label="Views">
        {views.map(({ view, label }) => (
          <Tabs.Trigger key={view} value={view}>
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
    </>
  );
}
