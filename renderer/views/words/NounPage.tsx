import { tableOf } from '../../../core/engine/api/exports.ts';
import type { Sense } from '../../../core/engine/api/words.ts';
import { CorrectSense } from '../../corrections/index.ts';
import { ExportMenu } from '../../export/ExportMenu.tsx';
import { useEngine } from '../../queries/use-engine.ts';
import { Bar, Faint, formatCounted, formatPercent, spaced, Term, Word } from '../../ui/index.ts';
import { ConceptLink, ConceptPath } from './links.tsx';
import { Found, PageHeader, type PageProps } from './page-parts.tsx';
import { SelectorsPage, slotsOf } from './SelectorsPage.tsx';
import styles from './words.module.css';

export function NounPage({ run, word }: PageProps) {
  const query = useEngine('getNounPage', { run, noun: word });
  return (
    <Found query={query} what="the noun" name={`“${spaced(word)}”`}>
      {(page) => (
        <SelectorsPage
          {...{ run, word, page }}
          subject={{ kind: 'noun', name: spaced(word) }}
          header={
            <PageHeader
              title={<Word>{word}</Word>}
              facts={[
                page.senses.length > 0 ? 'noun' : 'word',
                page.observed !== null && formatCounted(page.observed, 'token'),
                slotsOf(page),
              ]}
            >
              <CorrectSense run={run} noun={word} />
            </PageHeader>
          }
        >
          {page.senses.length > 0 && <Senses noun={word} senses={page.senses} />}
        </SelectorsPage>
      )}
    </Found>
  );
}

function Senses({ noun, senses }: { noun: string; senses: (Sense & { share: number })[] }) {
  const name = `the senses of ${spaced(noun)}`;
  const table = () => ({
    ...tableOf(`The senses of ${spaced(noun)}`, senses, [
      ['concept', (sense) => sense.name],
      ['identifier', (sense) => sense.id],
      ['parent', (sense) => sense.path.at(-1)?.name],
      ['a-priori share', (sense) => sense.share],
      ['gloss', (sense) => sense.gloss],
      ['words', (sense) => spaced(sense.words.join(', '))],
      ['path', (sense) => sense.path.map((above) => spaced(above.name)).join(' > ')],
    ]),
    unprinted: ['identifier', 'path'],
  });
  return (
    <section className={styles.senses}>
      <header>
        <h2>
          <Term explanation="Each sense’s share of the noun in the a-priori model, which pools all slots of all clusters.">
            Senses
          </Term>
        </h2>
        <ExportMenu name={name} table={table} bars="a-priori share" />
      </header>
      <ol>
        {senses.map(({ id, name: concept, share, gloss, path, words }) => (
          <li key={id}>
            <span className={styles.share}>
              {formatPercent(share)}
              <Bar share={share} />
            </span>
            <div>
              <strong>
                <ConceptLink id={id} name={concept} />
              </strong>{' '}
              <Faint>
                <Word>{words.filter((word) => word !== noun && word !== concept).join(', ')}</Word>
              </Faint>
              <p>{gloss}</p>
              <ConceptPath path={path.slice(-3)} />
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
