import type { Trained } from '../scope.ts';
import type { RunTokens } from '../tokens.ts';
import { forEachUse } from '../uses.ts';

export interface Passives {
  passive: number;
  tokens: number;
}

/** How many of a row's tokens are passive. Null where the sentences' file does not say. */
export function passivesByRow({ passive, first, tokens }: RunTokens): ((row: number) => number) | null {
  if (!passive) return null;
  return (row) => {
    let count = 0;
    for (let at = first[row]; at < first[row + 1]; at++) count += passive[tokens[at]];
    return count;
  };
}

/** Tuples hold a passive as its active, so only the sentences can tell. */
export function passivesOf(run: Trained, tokens: RunTokens, verb: string): Passives | null {
  const passiveIn = passivesByRow(tokens);
  if (!passiveIn) return null;
  const found = { passive: 0, tokens: 0 };
  forEachUse(run, { verb }, (row) => {
    found.passive += passiveIn(row);
    found.tokens += tokens.first[row + 1] - tokens.first[row];
  });
  return found.tokens > 0 ? found : null;
}
