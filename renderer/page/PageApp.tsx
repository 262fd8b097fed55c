import { ArrowLeft, ArrowRight, Info, SunMoon } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useState } from 'react';
import type { RunSummary } from '../../core/engine/api/runs.ts';
import { type View, VIEWS } from '../../core/engine/api/views.ts';
import { SearchBox } from '../shell/SearchBox.tsx';
import { useCommands } from '../shell/use-commands.ts';
import { goBack, goForward, select, useHistory } from '../state/selection.ts';
import { Button, IconButton, type Theme, Toasts, TooltipProvider, useAppliedTheme } from '../ui/index.ts';
import { ClustersView } from '../views/clusters/ClustersView.tsx';
import { WordsView } from '../views/words/WordsView.tsx';
import shell from '../shell/shell.module.css';
import styles from './page.module.css';

const TABS = VIEWS.filter(({ view }) => view === 'clusters' || view === 'words');

/** The app without what needs a library: one run, to read. */
export function PageApp({ run, methods }: { run: RunSummary; methods: string }) {
  const { past, present, future } = useHistory();
  const [theme, setTheme] = useState<Theme>('system');
  const [aboutShown, setAboutShown] = useState(false);
  useCommands();
  useAppliedTheme(theme);
  const switchTheme = () => setTheme(document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark');

  return (
    <TooltipProvider delayDuration={450} skipDelayDuration={150}>
      <div className={shell.app}>
        <Tabs.Root
          className={shell.column}
          value={present.view}
          onValueChange={(view) => select({ view: view as View })}
        >
          <header className={shell.topBar}>
            <IconButton
              icon={ArrowLeft}
              label="Back"
              disabled={past.length === 0}
              data-repeats
              onClick={goBack}
            />
            <IconButton
              icon={ArrowRight}
              label="Forward"
              disabled={future.length === 0}
              data-repeats
              onClick={goForward}
            />
            <Tabs.List className={shell.tabs} aria-label="Views">
              {TABS.map(({ view, label }) => (
                <Tabs.Trigger key={view} value={view}>
                  {label}
                </Tabs.Trigger>
              ))}
            </Tabs.List>
            <SearchBox run={run} />
            <p className={shell.runTitle}>
              <strong>{run.name}</strong>
            </p>
            <Button
              variant="quiet"
              icon={Info}
              aria-pressed={aboutShown}
              onClick={() => setAboutShown(!aboutShown)}
            >
              Methods
            </Button>
            <IconButton icon={SunMoon} label="Light or dark" onClick={switchTheme} />
          </header>
          <main className={shell.column} tabIndex={-1}>
            {aboutShown && <p className={styles.methods}>{methods.replaceAll('\n\n', '\n')}</p>}
            <Tabs.Content value={present.view} className={shell.view} tabIndex={-1}>
              {present.view === 'words' ? <WordsView run={run} /> : <ClustersView run={run} />}
            </Tabs.Content>
          </main>
        </Tabs.Root>
      </div>
      <Toasts />
    </TooltipProvider>
  );
}
