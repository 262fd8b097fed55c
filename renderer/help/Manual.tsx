import { ArrowLeft, X } from 'lucide-react';
import { type MouseEvent, useLayoutEffect, useRef } from 'react';
import { pages } from 'virtual:manual';
import { Button } from '../ui/index.ts';
import { Contents } from './Contents.tsx';
import { closeHelp, goBackInHelp, noteScrolling, openHelp, useTrail, type Visit } from './trail.ts';
import styles from './help.module.css';
import prose from './prose.module.css';

function followLink(event: MouseEvent): void {
  const place = event.target instanceof Element && event.target.closest('a')?.dataset.place;
  if (!place) return;
  event.preventDefault();
  openHelp(place);
}

export function Manual({ visit }: { visit: Visit }) {
  const page = pages.find(({ name }) => name === visit.place.split('#')[0]) ?? pages[0];
  const canGoBack = useTrail(({ visits }) => visits.length > 1);
  const article = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const heading = visit.scrollTop === undefined && document.getElementById(visit.place);
    if (heading) heading.scrollIntoView();
    else article.current?.scrollTo(0, visit.scrollTop ?? useTrail.getState().bookmarks.get(page.name) ?? 0);
    article.current?.focus();
  }, [visit, page]);

  return (
    <>
      <Contents pages={pages} current={page} />
      <div className={styles.reader}>
        <header>
          <Button variant="quiet" icon={ArrowLeft} data-repeats disabled={!canGoBack} onClick={goBackInHelp}>
            Back
          </Button>
          <Button variant="quiet" icon={X} onClick={closeHelp}>
            Close
          </Button>
        </header>
        <article
          ref={article}
          className={prose.prose}
          aria-label={page.title}
          // It scrolls, so it takes the keyboard. Its links are not React's, so their clicks are heard here.
          {...{ tabIndex: 0, onClick: followLink }}
          onScroll={({ currentTarget }) => noteScrolling(page.name, currentTarget.scrollTop)}
          dangerouslySetInnerHTML={{ __html: page.sections.map(({ html }) => html).join('') }}
        />
      </div>
    </>
  );
}
