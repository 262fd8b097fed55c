import { FileQuestionMark, FolderOpen, Play } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { exampleOf } from '../../core/engine/api/examples.ts';
import type { RunSummary } from '../../core/engine/api/runs.ts';
import { openFiles, pickFiles } from '../files/open-files.ts';
import { useCurrentRun, useExamples } from '../queries/runs.ts';
import { useLibraryTrouble } from '../queries/troubles.ts';
import { useEngine } from '../queries/use-engine.ts';
import { select, useHistory } from '../state/selection.ts';
import { Button, Concept, EmptyState, LoadingState, Notice, Word } from '../ui/index.ts';
import { useSession } from './session.ts';
import styles from './shell.module.css';

/** Shows a view of the selected run, or says why there is none. At first the newest run is selected, and an example shows its map. */
export function RunView({ children }: { children: (run: RunSummary) => ReactNode }) {
  const { data: runs } = useEngine('listRuns', {});
  const loaded = useSession(({ started }) => started) && runs !== undefined;
  const unchosen = useHistory(({ present }) => present.run === null);
  const run = useCurrentRun();
  const newest = loaded ? runs.at(0)?.id : undefined;
  useEffect(() => {
    if (unchosen && newest)
      select({ run: newest, ...(exampleOf(newest) && { overview: true }) }, { replace: true });
  }, [unchosen, newest]);

  if (run) return children(run);
  if (loaded && !newest) return <EmptyLibrary />;
  if (!loaded || unchosen) return <LoadingState label="Opening the library…" />;
  return (
    <EmptyState icon={FileQuestionMark} title="This run has been deleted">
      Choose another in the list of runs.
    </EmptyState>
  );
}

function EmptyLibrary() {
  const examples = useExamples();
  const isExplained = useLibraryTrouble() !== null;
  if (examples.isPending) return <LoadingState label="Preparing the examples. This happens only once…" />;
  return (
    <>
      {examples.error && !isExplained && (
        <Notice tone="error">The examples could not be added. {examples.error.message}</Notice>
      )}
      <Welcome />
    </>
  );
}

function Welcome() {
  return (
    <div className={styles.welcome}>
      <h1>Which verbs go together, and what do they take?</h1>
      <p>
        Verbscope groups the verbs of a corpus by their frames and arguments, and describes each group by the
        WordNet concepts that it prefers.
      </p>
      <figure aria-label="From counted tuples to a pattern">
        <pre>
          {
            '12  eat     subj:obj  child  bread\n 7  cook    subj:obj  uncle  rice\n 3  devour  subj:obj  guest  cake'
          }
        </pre>
        <span aria-hidden>→</span>
        <p>
          <Concept>human</Concept> <Word>eat</Word> <Concept>food</Concept>
        </p>
      </figure>
      <div>
        <Button variant="primary" icon={Play} onClick={() => select({ view: 'train' })}>
          Train a model
        </Button>
        <Button icon={FolderOpen} onClick={() => void pickFiles().then(openFiles)}>
          Open a file…
        </Button>
      </div>
      <p>Or drop a parsed corpus, a tuple file or a model anywhere on this window.</p>
    </div>
  );
}
