import type { RunSummary } from '../../../core/engine/api/runs.ts';
import { PendingCorrections } from '../../corrections/index.ts';
import { useHistory } from '../../state/selection.ts';
import { ConceptPage } from './ConceptPage.tsx';
import { FramePage } from './FramePage.tsx';
import { NounPage } from './NounPage.tsx';
import { ScorePage } from './ScorePage.tsx';
import { VerbPage } from './VerbPage.tsx';

const PAGES = { verb: VerbPage, noun: NounPage, concept: ConceptPage, frame: FramePage, score: ScorePage };

export function WordsView({ run }: { run: RunSummary }) {
  const { kind, key } = useHistory(({ present }) => present.word) ?? { kind: 'score', key: '' };
  const Page = PAGES[kind];
  return (
    <>
      <PendingCorrections run={run.id} />
      <Page key={kind === 'score' ? '' : key} run={run.id} word={key} />
    </>
  );
}
