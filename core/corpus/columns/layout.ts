import { textKind } from '../../base/text-kind.ts';
import { withLineFeeds } from '../../base/text-lines.ts';
import { LEMPOS, namedRoles, proposeRoles } from './propose.ts';
import type { Role } from './roles.ts';
import { RowReader } from './rows.ts';
import { type Scheme, sharedTaskScheme } from './shared-task-labels.ts';
import { isUniversalTag, universalTag } from './tagsets.ts';

const SAMPLE_CHARACTERS = 40_000;
const CONLLU: Role[] = ['id', 'form', 'lemma', 'upos', 'xpos', 'feats', 'head', 'deprel', '-', 'misc'];
const VERTICAL_EXTENSION = /\.(vrt|vert|vertical)(\.gz)?$/i;

/** How a file with a word on each line is read. */
export interface Layout {
  roles: Role[];
  /** Its first sentence, or the start of that. */
  sample: string[][];
  /** It needs no converting. */
  isConllu: boolean;
  scheme: Scheme | undefined;
  hasLempos: boolean;
}

/** Undefined for a file of another kind. `start` is its first text, and `chosen` overrules all but true CoNLL-U. */
export function layoutOf(name: string, start: string, chosen?: Role[]): Layout | undefined {
  const kind = textKind(start);
  const whole = withLineFeeds(start.slice(0, SAMPLE_CHARACTERS));
  const named = namedRoles(whole);
  if (!(kind ? kind === 'columns' || kind === 'conllu' : named || chosen || VERTICAL_EXTENSION.test(name)))
    return;
  const reader = new RowReader(name);
  const sentences = reader.add(whole);
  // The sample's last sentence may be cut.
  if (start.length < SAMPLE_CHARACTERS || sentences.length === 0) sentences.push(...reader.finish());
  const rows = sentences.flatMap((sentence) => sentence.rows.map(({ cells }) => cells));
  const column = (at: number) => rows.map((cells) => cells[at] ?? '_');
  const mostly = (values: string[], fits: (value: string) => unknown) =>
    values.filter(fits).length > values.length / 2;

  // CoNLL-X has the same ten columns, with a treebank's own tags or labels.
  const isOlder =
    mostly(column(3), (tag) => !isUniversalTag(tag) && universalTag(tag)) || sharedTaskScheme(column(7));
  const isConllu = named ? named.slice(0, 10).join() === CONLLU.join() : kind === 'conllu' && !isOlder;
  const roles = isConllu ? CONLLU : (chosen ?? named ?? proposeRoles(sentences));
  return {
    roles,
    sample:
      sentences
        .at(0)
        ?.rows.slice(0, 6)
        .map(({ cells }) => cells.slice(0, 100)) ?? [],
    isConllu,
    scheme: sharedTaskScheme(column(roles.indexOf('deprel'))),
    hasLempos: mostly(column(roles.indexOf('lemma')), (lemma) => LEMPOS.test(lemma)),
  };
}
