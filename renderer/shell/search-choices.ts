import type { Hit } from '../../core/engine/api/words.ts';
import { openWord, select } from '../state/selection.ts';
import { spaced } from '../ui/format.ts';

const MOST_NAMES = 4;

export interface Choice {
  kind: Hit['kind'] | 'cluster' | 'reading' | 'score';
  name: string;
  gloss: string;
  open: () => void;
}

/** A cluster, a verb in a cluster, or a reading, with the name that its user gave it. */
export interface NamedPlace {
  name: string;
  verb: string | null;
  cluster?: number;
  reading?: string;
}

const fold = (text: string) => spaced(text).normalize().toLowerCase();

/** The engine's hits, the user's own names, a cluster by its number, and the offer to score several words. */
export function searchChoices(
  typed: string,
  hits: Hit[],
  notes: NamedPlace[],
  clusterCount: number,
): Choice[] {
  const text = typed.trim();
  const number = Number(/^(?:cluster\s*)?(\d+)$/i.exec(text)?.[1]);
  const places = notes.filter(({ name }) => name && fold(name).includes(fold(text)));
  if (number < clusterCount) places.unshift({ cluster: number, verb: null, name: '' });
  const isWhole = ({ name }: Choice) => Number(fold(name) === fold(text));
  const found: Choice[] = [
    ...places.slice(0, MOST_NAMES).map(({ cluster, reading, verb, name }): Choice => {
      if (verb !== null)
        return {
          kind: 'reading',
          name,
          gloss: `of ${spaced(verb)}`,
          open: () => openWord({ kind: 'verb', key: verb }, { cluster, reading }),
        };
      const open = () => select({ view: 'clusters', overview: false, cluster });
      return { kind: 'cluster', name: name || text, gloss: name && `cluster ${cluster}`, open };
    }),
    ...hits.map(({ kind, key, name, gloss }) => ({ kind, name, gloss, open: () => openWord({ kind, key }) })),
  ].sort((a, b) => isWhole(b) - isWhole(a));
  if (/\s/.test(text))
    found.push({
      kind: 'score',
      name: text,
      gloss: 'as a tuple',
      open: () => openWord({ kind: 'score', key: text }),
    });
  return found;
}
