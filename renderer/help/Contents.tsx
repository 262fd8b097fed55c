import { useState } from 'react';
import { Faint, SearchField } from '../ui/index.ts';
import type { Page, Section } from './page.ts';
import { openHelp } from './trail.ts';
import styles from './help.module.css';

function mentions({ html }: Section, words: string[]): boolean {
  const text = new DOMParser().parseFromString(html, 'text/html').body.textContent.toLowerCase();
  return words.every((word) => text.includes(word));
}

function reveal(entry: HTMLElement | null): void {
  entry?.scrollIntoView({ block: 'nearest' });
}

/** All pages, with the sections of the current one; or the sections that hold what is searched for. */
export function Contents({ pages, current }: { pages: Page[]; current: Page }) {
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().match(/\S+/g);
  const entries = pages.flatMap((page) => {
    const sections = page.sections.filter((section) =>
      words ? mentions(section, words) : page === current && section.depth === 2,
    );
    return words && sections.length === 0 ? [] : [{ page, sections }];
  });

  return (
    <nav className={styles.contents} aria-label="Contents">
      <header>
        <SearchField label="Search the manual" value={search} onChange={setSearch} />
      </header>
      {entries.length === 0 && <Faint>No page mentions that.</Faint>}
      <ul>
        {entries.map(({ page, sections }) => (
          <li key={page.name} ref={page === current ? reveal : undefined}>
            <button type="button" aria-current={page === current} onClick={() => openHelp(page.name)}>
              {page.title}
            </button>
            <ul>
              {sections.map(({ place, title, depth }) => (
                <li key={place}>
                  <button type="button" onClick={() => openHelp(place)}>
                    {depth === 1 ? 'Introduction' : title}
                  </button>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
    </nav>
  );
}
