import type { ReactNode } from 'react';
import { useEngine } from '../../queries/use-engine.ts';
import { Concept, formatExpected } from '../../ui/index.ts';
import { ConceptLink, ConceptPath, Joined, WordLink } from './links.tsx';
import { Found, PageHeader, type PageProps } from './page-parts.tsx';
import { SelectorsPage, slotsOf } from './SelectorsPage.tsx';
import styles from './words.module.css';

export function ConceptPage({ run, word }: PageProps) {
  const query = useEngine('getConceptPage', { run, concept: word });
  return (
    <Found query={query} what="the concept" name={word}>
      {(page) => (
        <SelectorsPage
          {...{ run, word, page }}
          subject={{ kind: 'concept', name: page.name.toUpperCase() }}
          header={
            <PageHeader
              title={<Concept>{page.name}</Concept>}
              facts={[
                `concept ${page.id}`,
                page.observed !== null && `${formatExpected(page.observed)} tokens`,
                slotsOf(page),
              ]}
            />
          }
        >
          <section className={styles.senses}>
            <p>{page.gloss}</p>
            <ConceptPath path={page.path} />
            <LinkList
              title="Words"
              items={page.words.map((noun) => (
                <WordLink key={noun} kind="noun" word={noun} />
              ))}
            />
            <LinkList
              title="Kinds"
              items={page.kinds.map(({ id, name }) => (
                <ConceptLink key={id} id={id} name={name} />
              ))}
            />
            <LinkList
              title="Attested nouns"
              items={page.nouns.map(({ noun, count }) => (
                <span key={noun} className={styles.counted}>
                  <WordLink kind="noun" word={noun} />
                  &nbsp;<small>{formatExpected(count)}</small>
                </span>
              ))}
            />
          </section>
        </SelectorsPage>
      )}
    </Found>
  );
}

function LinkList({ title, items }: { title: string; items: ReactNode[] }) {
  return (
    items.length > 0 && (
      <div>
        <h2>{title}</h2>
        <Joined>{items}</Joined>
      </div>
    )
  );
}
