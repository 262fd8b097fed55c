import { UserError } from '../../base/user-error.ts';

/** What a column may hold. `offset` is a head given as its distance from the word, and `-` a column that is not read. */
export const ROLES = [
  'id',
  'form',
  'lemma',
  'upos',
  'xpos',
  'feats',
  'head',
  'offset',
  'deprel',
  'misc',
  '-',
] as const;
export type Role = (typeof ROLES)[number];

/** As CWB, Sketch Engine and Korp call them. */
const OTHER_NAMES = new Map<string, Role>(
  Object.entries({
    word: 'form',
    lempos: 'lemma',
    pos: 'xpos',
    tag: 'xpos',
    ref: 'id',
    dephead: 'head',
  } as const),
);

export function roleNamed(name: string): Role | undefined {
  const plain = name.trim().toLowerCase();
  return ROLES.find((role) => role === plain) ?? OTHER_NAMES.get(plain);
}

/** "form,lemma,xpos,-,head,deprel". */
export function parseRoles(text: string): Role[] {
  return text.split(',').map((name) => {
    const role = roleNamed(name || '-');
    if (!role) throw new UserError(`"${name}" is no kind of column. There are: ${ROLES.join(', ')}.`);
    return role;
  });
}

/** What extraction needs and these columns lack. */
export function lackOf(roles: Role[]): string | undefined {
  const has = (...any: Role[]) => any.some((role) => roles.includes(role));
  if (!has('form')) return 'words';
  if (!has('head', 'offset') || !has('deprel')) return 'a dependency parse';
  if (!has('lemma')) return 'lemmas';
  return has('upos', 'xpos') ? undefined : 'universal, Penn or STTS tags';
}
