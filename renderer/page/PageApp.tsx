import { Info, SunMoon } from 'lucide-react';
import { useState } from 'react';
import type { RunSummary } from '../../core/engine/api/runs.ts';
import { VIEWS } from '../../core/engine/api/views.ts';
import { Navigation, Views } from '../shell/Navigation.tsx';
import { SearchBox } from '../shell/SearchBox.tsx';
import { useCommands } from '../shell/use-commands.ts';
import { Button, IconButton, type Theme, Toasts, TooltipProvider, useAppliedTheme } from '../ui/index.ts';
import { ClustersView } from '../views/clusters/ClustersView.tsx';
import { WordsView } from '../views/words/WordsView.tsx';
import shell from '../shell/shell.module.css';
import styles from './page.module.css';

const TABS = VIEWS.filter(({ view }) => view === 'clusters' || view === 'words');

/** The app without what needs a library: one run, to read. */
export function PageApp({ run, methods }: { run: RunSummary; methods: string }) {
  const [theme, setTheme] = useState<Theme>('system');
  const [aboutShown, setAboutShown] = useState(false);
  useCommands();
  useAppliedTheme(theme);
  const switchTheme = () => setTheme(document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark');
  const about = aboutShown && <p className={styles.methods}>{methods.replaceAll('\n\n', '\n')}</p>;
  const bar = (
    <header className={shell.topBar}>
      <Navigation views={TABS} />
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
  );

  return (
    <TooltipProvider delayDuration={450} skipDelayDuration={150}>
      <div className={shell.app}>
        <Views bar={bar} notices={about}>
          {(view) => (view === 'words' ? <WordsView run={run} /> : <ClustersView run={run} />)}
        </Views>
      </div>
      <Toasts />
    </TooltipProvider>
  );
}
