import { memo } from 'react';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { useNotes } from '../../queries/notes.ts';
import { usePages } from '../../queries/use-pages.ts';
import { setDisplay, useDisplay } from '../../state/display.ts';
import { openWord, select, useHistory } from '../../state/selection.ts';
import { Bar, formatProbability, Link, PagedList, Slider, Term, Word } from '../../ui/index.ts';
import { verbTable } from './tables.ts';
import styles from './lists.module.css';

export function VerbList({ run, cluster }: { run: string; cluster: number }) {
  const lambda = useDisplay((display) => display.lambda);
  const chosen = useHistory(({ present }) => present.verb);
  const verbs = usePages('listVerbs', { run, cluster, lambda });
  const open = (verb: string) => openWord({ kind: 'verb', key: verb }, { cluster });
  const largest = Math.max(...(verbs.data?.items.map(({ probability }) => probability) ?? []), 0.05);
  return (
    <section className={styles.verbs} aria-label="Verbs">
      <header>
        <h2>Verbs</h2>
        <VerbExport run={run} cluster={cluster} lambda={lambda} />
        <Heads lambda={lambda} />
      </header>
      <PagedList
        label="Verbs"
        pages={verbs}
        rowHeight={22}
        rowClassName={styles.verb}
        selected={verbs.indexOf(({ verb }) => verb === chosen)}
        onSelect={({ verb }) => select({ verb })}
        onOpen={({ verb }) => open(verb)}
      >
        {({ verb, probability, membership }) => (
          <>
            <span>
              <Link inRow onOpen={() => open(verb)}>
                <Word>{verb}</Word>
              </Link>
            </span>
            <Bar share={probability / largest} />
            <span>{formatProbability(probability)}</span>
            <span>{formatProbability(membership)}</span>
          </>
        )}
      </PagedList>
    </section>
  );
}

// Menus and sliders are slow to draw, so these two sit out the changes that do not concern them.
const VerbExport = memo(({ run, cluster, lambda }: { run: string; cluster: number; lambda: number }) => {
  const note = useNotes(run).of(cluster);
  return (
    <ExportMenu
      name={`the verbs of cluster ${cluster}`}
      table={() => verbTable(run, note, lambda)}
      bars="p(v|c)"
    />
  );
});

const Heads = memo(({ lambda }: { lambda: number }) => (
  <>
    <Term explanation={<RelevanceHelp lambda={lambda} />}>distinctive</Term>
    <Slider
      label="Rank verbs from distinctive to frequent"
      min={0}
      max={1}
      step={0.05}
      value={lambda}
      onChange={(next) => setDisplay({ lambda: next })}
    />
    <span>frequent</span>
    <Term explanation="The verb’s share of this cluster’s tokens. The bar shows it.">p(v|c)</Term>
    <Term explanation="This cluster’s share of the verb’s tokens. Near 1, the verb belongs here alone.">
      p(c|v)
    </Term>
  </>
));

function RelevanceHelp({ lambda }: { lambda: number }) {
  return (
    <>
      <p>
        To the right, verbs rank by probability, and common verbs head every cluster. To the left, they rank
        by lift, which brings up those that are particular to this one.
      </p>
      <p>relevance = λ·log p(v|c) + (1 − λ)·log( p(v|c) / p(v) ), now with λ = {lambda}</p>
    </>
  );
}
