import { useEngine } from '../../queries/use-engine.ts';
import { formatCounted, formatPercent } from '../../ui/index.ts';
import { Found, PageHeader, type PageProps } from './page-parts.tsx';
import { SelectorsPage } from './SelectorsPage.tsx';

export function FramePage({ run, word }: PageProps) {
  const query = useEngine('getFramePage', { run, frame: word });
  return (
    <Found query={query} what="the frame" name={word}>
      {(page) => (
        <SelectorsPage
          {...{ run, word, page }}
          subject={{ kind: 'frame', name: word }}
          header={
            <PageHeader
              title={word}
              facts={[
                'frame',
                page.observed !== null && formatCounted(page.observed, 'token'),
                `${formatPercent(page.probability)} of all`,
              ]}
            />
          }
        />
      )}
    </Found>
  );
}
