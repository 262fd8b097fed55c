import { Quote } from 'lucide-react';
import { Fragment } from 'react';
import { NameEditor } from '../../notes/index.ts';
import { NamedPattern, Pattern } from '../../patterns/Pattern.tsx';
import { useClusters } from '../../patterns/use-clusters.ts';
import { Badge, Button, Faint, formatExpected, formatPercent, Link, Term, Word } from '../../ui/index.ts';
import { openCluster, showTuples } from './links.tsx';
import { inMainFrame, isThin, type NamedReading, tellingSlots } from './ReadingList.tsx';
import styles from './words.module.css';

export function ReadingDetail({ run, verb, reading }: { run: string; verb: string; reading: NamedReading }) {
  const { cluster, clusters, share, tokens, pattern, frames, note } = reading;
  const { lineOf } = useClusters(run);
  const countedIn = (slot: string) =>
    frames[0].share < 1 && inMainFrame(reading, slot) ? frames[0].name : undefined;
  return (
    <section className={styles.about} aria-label="Reading">
      <header>
        <h2>
          <Pattern parts={pattern} glossed />
        </h2>
        {tokens !== null && (
          <Button icon={Quote} onClick={() => showTuples({ cluster })}>
            Sentences
          </Button>
        )}
        <p>
          <Term explanation="A reading is the verb’s part in one cluster, or in several in which it reads alike. Each token is shared among the clusters that could explain it, so counts are expected ones.">
            {formatPercent(share)} of its uses{tokens !== null && ` · ${formatExpected(tokens)} tokens`}
          </Term>{' '}
          {isThin(reading) && <Badge tone="warning">thin</Badge>}
        </p>
        <NameEditor run={run} cluster={note.cluster} verb={verb} />
      </header>
      <dl>
        {tellingSlots(reading).map(({ name, nouns }, at) => (
          <Fragment key={at}>
            <dt>{name}</dt>
            <dd>
              {nouns.map(({ noun, count }) => (
                <Link
                  key={noun}
                  onOpen={() => showTuples({ cluster, frame: countedIn(name), slot: name, noun })}
                >
                  <Word>{noun}</Word> <small>{formatExpected(count)}</small>
                </Link>
              ))}
            </dd>
          </Fragment>
        ))}
        {frames.length > 1 && (
          <>
            <dt>frames</dt>
            <dd>
              {frames.map(({ name, share: part }) => (
                <Link key={name} onOpen={() => showTuples({ cluster, frame: name })}>
                  {name} <small>{formatPercent(part)}</small>
                </Link>
              ))}
            </dd>
          </>
        )}
        <dt>{clusters.length > 1 ? 'clusters' : 'cluster'}</dt>
        <dd>
          {clusters.map((each) => (
            <Link key={each} onOpen={() => openCluster(each)}>
              <Faint>{each} ·</Faint> <NamedPattern {...lineOf(each)} />
            </Link>
          ))}
        </dd>
      </dl>
    </section>
  );
}
