import { withLineFeeds } from '../../base/text-lines.ts';
import type { ImportReport } from '../../base/text-report.ts';
import { streamText } from '../../base/text-stream.ts';
import { UserError } from '../../base/user-error.ts';
import type { CorpusFile } from '../conllu/files.ts';
import { layoutOf } from './layout.ts';
import { lackOf, type Role } from './roles.ts';
import { conlluConverter } from './to-conllu.ts';

export interface ColumnOptions {
  encoding?: string;
  /** For the files that are no CoNLL-U. By default each file's columns are told from its values. */
  columns?: Role[];
}

export interface ConlluPiece {
  text: string;
  bytesRead: number;
  /** Both only for a file that was converted. */
  sourceLines?: number[];
  columns?: ImportReport['columns'];
}

/** A file as CoNLL-U, in pieces of whole lines, whichever columns it has. */
export async function* conlluPieces(
  { name, path }: CorpusFile,
  options: ColumnOptions,
): AsyncGenerator<ConlluPiece> {
  let convert: ReturnType<typeof conlluConverter> | null | undefined;
  let [columns, bytesRead]: [ConlluPiece['columns'], number] = [undefined, 0];
  for await (const piece of streamText(path, options.encoding, name)) {
    ({ bytesRead } = piece);
    if (convert === undefined && piece.text !== '') {
      const layout = layoutOf(name, piece.text, options.columns);
      convert = layout && !layout.isConllu ? conlluConverter(name, checked(name, layout)) : null;
      columns = layout?.roles.map((role) => ({ heading: '', readAs: role === '-' ? null : role }));
    }
    yield convert
      ? { ...convert(piece.text), bytesRead, columns }
      : { text: withLineFeeds(piece.text), bytesRead };
  }
  if (convert) yield { ...convert(null), bytesRead, columns };
}

function checked<Found extends { roles: Role[] }>(name: string, layout: Found): Found {
  const lack = lackOf(layout.roles);
  if (!lack) return layout;
  throw new UserError(
    `${name} lacks ${lack}: its columns are read as ${layout.roles.join(',')}. ` +
      'Let Verbscope parse its words (verbscope parse), or say what the columns hold (--columns).',
    { code: 'parse' },
  );
}
