import { THIN_COUNT } from '../../analysis/ranking.ts';
import { describeLeftOut } from '../../analysis/words/left-out.ts';
import { counted } from '../../base/wording.ts';
import { displayWord, itemTitle } from '../../hierarchy/words.ts';
import type { EntryFormat } from '../export-formats.ts';
import { htmlText } from '../html.ts';
import { latexDocument, latexText } from '../latex.ts';
import { type Table, tableOf, tableToTsv } from '../table.ts';
import { type NamedEntry, type NamedReading, quotedIn } from './named.ts';

type Slot = NamedReading['slots'][number];

/** How a format writes text, and marks it up. */
type Markup = Record<'text' | 'bold' | 'italic', (text: string) => string>;

const LATEX: Markup = {
  text: latexText,
  bold: (text) => `\\textbf{${latexText(text)}}`,
  italic: (text) => `\\emph{${latexText(text)}}`,
};

const HTML: Markup = {
  text: htmlText,
  bold: (text) => `<b>${htmlText(text)}</b>`,
  italic: (text) => `<i>${htmlText(text)}</i>`,
};

const STYLE =
  'body { max-width: 42em; margin: 3em auto; padding: 0 1em; font: 16px/1.45 Georgia, serif } ' +
  'li { margin: 1.2em 0 } li p { margin: 0.15em 0 } h1 + p, h1 { margin: 0 }';

export const ENTRY_WRITERS: Record<EntryFormat, (entry: NamedEntry) => string> = {
  json: (entry) => `${JSON.stringify({ format: 'verbscope-entry', version: 1, ...entry }, null, 2)}\n`,

  tsv: (entry) => tableToTsv(entryTable(entry)),
  latex: entryLatex,
  html(entry) {
    const title = htmlText(displayWord(entry.verb));
    return [
      '<!doctype html>',
      `<html lang="en"><head><meta charset="utf-8"><title>${title}</title><style>${STYLE}</style></head><body><main>`,
      `<h1>${title}</h1><p>${htmlText(summaryOf(entry))}</p><ol>`,
      ...entry.readings.map((reading) => `<li><p>${linesOf(reading, HTML).join('</p>\n<p>')}</p></li>`),
      '</ol></main></body></html>\n',
    ].join('\n');
  },
};

/** A row for each slot of each reading. */
export function entryTable({ verb, leftOut, readings }: NamedEntry): Table {
  const rows = readings.flatMap((reading, at) =>
    (reading.slots.length > 0 ? reading.slots : [null]).map((slot) => ({ ...reading, at, slot })),
  );
  return tableOf(`The readings of ${displayWord(verb)}`, rows, [
    ['verb', () => verb],
    ['reading', (row) => row.at + 1],
    ['cluster', (row) => row.cluster],
    ['name', (row) => row.name],
    ['note', (row) => row.note],
    ['pattern', (row) => row.label],
    ['share', (row) => row.share],
    ['tokens', (row) => row.tokens],
    ['frame', (row) => row.frames.at(0)?.name ?? null],
    ['slot', (row) => row.slot?.name ?? null],
    ['fillers', (row) => row.slot && fillersOf(row.slot)],
    ['nouns', (row) => row.slot && nounsOf(row.slot)],
    ['examples', (row) => row.examples.map(({ text }) => text).join(' | ')],
    ['left-out', () => leftOut],
  ]);
}

export function entryLatex(entry: NamedEntry): string {
  const items = entry.readings.map((reading) => `\\item ${linesOf(reading, LATEX).join(' \\\\\n  ')}`);
  const list = items.length > 0 ? ['\\begin{enumerate}\\raggedright', ...items, '\\end{enumerate}'] : [];
  const heading = `\\section*{${latexText(displayWord(entry.verb))}}`;
  return latexDocument([heading, latexText(summaryOf(entry)), ...list].join('\n'));
}

const percent = (share: number) =>
  share > 0 && share < 0.0005
    ? 'under 0.1%'
    : `${(share * 100).toFixed(share > 0 && share < 0.0995 ? 1 : 0)}%`;
const fillersOf = ({ fillers, thin }: Slot) => (thin ? '' : fillers.map(itemTitle).join(', '));
const nounsOf = ({ nouns }: Slot) => nouns.map(({ noun }) => displayWord(noun)).join(', ');

function summaryOf(entry: NamedEntry): string {
  const { tokens, leftOut, readings, unlisted } = entry;
  const lost = describeLeftOut(leftOut);
  const seen =
    tokens === null
      ? ''
      : `, from ${tokens.toLocaleString('en', { maximumFractionDigits: 2 })} tokens${lost && `; ${lost}`}`;
  const quoted = quotedIn(entry);
  const quotes = quoted > 0 ? ` It quotes ${counted(quoted, 'sentence')} of the corpus.` : '';
  const rest = unlisted > 0 ? ` Other uses have ${percent(unlisted)}.` : '';
  return `${counted(readings.length, 'reading')}${seen}.${rest} Concepts are in capitals, and attested words in italics.${quotes}`;
}

function linesOf(reading: NamedReading, { text, bold, italic }: Markup): string[] {
  const { name, note, label, share, tokens, clusters, slots, examples } = reading;
  const where =
    clusters.length > 0 ? `; cluster${clusters.length > 1 ? 's' : ''} ${clusters.join(', ')}` : '';
  const thin = tokens !== null && tokens < THIN_COUNT ? ', thin' : '';
  const size = `(${percent(share)}${thin}${where})`;
  const pattern = displayWord(label);
  return [
    name ? `${bold(name)}: ${text(`${pattern} ${size}`)}` : `${bold(pattern)} ${text(size)}`,
    ...(note ? [text(note)] : []),
    ...slots.flatMap((slot) => {
      const parts = [fillersOf(slot) && text(fillersOf(slot)), nounsOf(slot) && italic(nounsOf(slot))].filter(
        Boolean,
      );
      return parts.length > 0 ? [`${text(slot.name)}: ${parts.join(' – ')}`] : [];
    }),
    ...examples.map((example) => text(`“${example.text}” (${example.source})`)),
  ];
}
