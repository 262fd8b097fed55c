import { Download, FileCode, Sheet } from 'lucide-react';
import { writeConditions } from '../../core/engine/api/conditions.ts';
import { type LinePage, type LinesInput, MOST_EXPORTED } from '../../core/engine/api/sentences.ts';
import { save } from '../export/save.ts';
import { engine } from '../queries/engine.ts';
import { formatCounted, IconButton, Menu, MenuItem, spaced, toast } from '../ui/index.ts';
import { nameOf } from './line-settings.ts';
import { describeShares } from './LineCounts.tsx';

/** Saves the lines as they are listed. */
export function ExportLines({ page, asked }: { page: LinePage; asked: LinesInput }) {
  const subject =
    asked.tuple?.verb ?? asked.verb ?? asked.noun ?? asked.clusters?.map((c) => `cluster ${c}`).join(', ');
  const name = subject ? `lines of ${spaced(subject)}` : 'lines';
  const quoting = `quoting ${formatCounted(page.total - page.unquotable, 'line')} of the corpus`;

  const saveAs = (format: keyof typeof MOST_EXPORTED, extension: string) => () =>
    void save(name, extension, async () => {
      const text = await engine.exportLines({ ...asked, format, title: titleOf(name, page, asked) });
      if (page.unquotable > 0) {
        const lines = formatCounted(page.unquotable, 'line');
        toast(`Left out ${lines}: the attached corpus holds more of their tuples than the run counted.`);
      }
      return text;
    });
  return (
    <Menu trigger={<IconButton icon={Download} label="Export the lines" disabled={page.total === 0} />}>
      <MenuItem icon={Sheet} onSelect={saveAs('tsv', 'tsv')}>
        Table as TSV, {quoting}
      </MenuItem>
      <MenuItem icon={FileCode} onSelect={saveAs('latex', 'tex')}>
        Table as LaTeX, {quoting}
      </MenuItem>
    </Menu>
  );
}

/** What a reader needs to draw the same lines. */
function titleOf(
  name: string,
  page: LinePage,
  { where, text, sample, order, tuple, verb, reading, frame, slot, noun, type, concept, item }: LinesInput,
): string {
  const { total, matching, selected, isSoft, spread } = page;
  const filler = type?.toUpperCase() ?? (verb && noun);
  return [
    `Concordance ${name}`,
    reading && 'in one of its readings',
    frame && `in the frame ${frame}`,
    (slot || filler) && `with ${spaced([slot, filler].filter(Boolean).join(' '))}`,
    (concept ?? item ?? null) !== null && 'under one concept or word',
    tuple && `of the tuple “${spaced([tuple.verb, ...tuple.heads].join(' '))}”`,
    isSoft && describeShares(page),
    where?.length && `where ${writeConditions(where)}`,
    text?.trim() && `filtered by “${text}” among ${formatCounted(selected, 'line')}`,
    spread?.documents && `from ${formatCounted(spread.documents, 'document')}`,
    spread?.fromFew && 'mostly from one or two of them',
    sample && total < matching && `a sample from ${formatCounted(matching, 'line')} with seed ${sample.seed}`,
    order && `sorted by ${nameOf(order)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
