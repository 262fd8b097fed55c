import { useEngine } from '../../queries/use-engine.ts';
import { useDisplay } from '../../state/display.ts';
import { select, useHistory } from '../../state/selection.ts';
import { Answered, TextArea } from '../../ui/index.ts';
import { Joined, WordLink } from './links.tsx';
import type { PageProps } from './page-parts.tsx';
import { ScoreResults } from './ScoreResults.tsx';
import styles from './score.module.css';

const WHILE_TYPING = { delay: 150 };

/** The first page of the Words view. Its text is part of the selection, so it outlasts a change of run. */
export function ScorePage({ run, word: text }: PageProps) {
  const rankBy = useDisplay((display) => display.rankBy);
  const query = useEngine('scoreTuples', text.trim() ? { run, text, rankBy } : null, WHILE_TYPING);
  const isOpen = useHistory(({ present }) => present.word !== null);
  return (
    <div className={styles.page}>
      <div className={styles.entry}>
        <h1>Score tuples</h1>
        <TextArea
          label="Tuples, one on each line"
          placeholder={'eat pizza\neat car\nMary gave the child a book'}
          value={text}
          onChange={(key) => select({ word: { kind: 'score', key } }, { replace: isOpen })}
          help="Type phrases, or paste a table of verb, slot and noun, with its header and ratings. Nouns need not have been seen. English names and forms are read as such; =glasses keeps a word as typed."
        />
      </div>
      <div className={styles.results} aria-busy={query.loading}>
        {text.trim() ? (
          <Answered query={query} what="the scores">
            {(lines) => <ScoreResults run={run} lines={lines} />}
          </Answered>
        ) : (
          <CommonVerbs run={run} />
        )}
      </div>
    </div>
  );
}

function CommonVerbs({ run }: { run: string }) {
  const query = useEngine('listCommonVerbs', { run });
  return (
    <section className={styles.common}>
      <h2>Or start from a word</h2>
      <p>Search above for any verb, noun, concept or frame, or open one of this run’s commonest verbs.</p>
      <Answered query={query} what="the verbs">
        {(verbs) => (
          <div>
            <Joined by="">
              {[...verbs]
                .sort((a, b) => a.localeCompare(b))
                .map((verb) => (
                  <WordLink key={verb} kind="verb" word={verb} />
                ))}
            </Joined>
          </div>
        )}
      </Answered>
    </section>
  );
}
