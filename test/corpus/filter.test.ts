import { expect, test } from 'vitest';
import { filterTuples } from '../../core/corpus/filter.ts';
import { previewTuples } from '../../core/corpus/preview.ts';
import { readTuples } from '../../core/corpus/read-tuples.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { spelled } from './support.ts';

const LINES = `5 eat subj:obj girl bread
  1 eat subj:obj he bread
  2 eat subj:obj <PERSON> xyzzy
  4 try subj:to girl ponder
  3 sleep subj girl`;
const { tuples } = readTuples(Buffer.from(LINES), { name: 'in' });

test('each filter is charged with what it is the first to remove', () => {
  const filtered = filterTuples(tuples, { frames: 2, minCount: 2, minVerbCount: 5, minNounCount: 3 });
  expect(filtered.costs).toEqual([
    { filter: 'frames', types: 1, tokens: 3 },
    { filter: 'minCount', types: 1, tokens: 1 },
    { filter: 'minVerbCount', types: 1, tokens: 4 },
    { filter: 'minNounCount', types: 1, tokens: 2 },
  ]);
  expect(filtered.tuples).toMatchObject({ verbs: ['eat'], frames: ['subj:obj'], words: ['bread', 'girl'] });
});

test('the noun cut-off spares the heads of simple slots', () => {
  expect(filterTuples(tuples, { minNounCount: 5, simpleSlots: ['to'] }).tuples.verbs).toContain('try');
  expect(filterTuples(tuples, { minNounCount: 5 }).tuples.verbs).not.toContain('try');
});

test('slots that are not relevant lose their heads, and tuples merge', () => {
  expect(spelled(filterTuples(tuples, { relevantSlots: ['obj'] }).tuples)).toContain(
    '6 eat subj:obj <NONE> bread',
  );
});

test('the preview tells nouns found and missing from pronouns and placeholders', () => {
  const { read, coverage, topFrames, proposed } = previewTuples(tuples, bundledWordNet(), {
    simpleSlots: ['to'],
  });
  expect(read).toEqual({ tokens: 15, types: 5, verbs: 3, frames: 3 });
  expect(topFrames[0]).toEqual({ frame: 'subj:obj', tokens: 8 });
  expect(proposed).toEqual({ clusters: 2 });
  expect(coverage).toMatchObject({
    share: 18 / 20,
    missing: { commonest: [{ word: 'xyzzy', tokens: 2 }] },
    pronouns: { commonest: [{ word: 'he', tokens: 1 }] },
    placeholders: { tokens: 2 },
    warning: null,
  });
});
