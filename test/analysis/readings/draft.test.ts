import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { assignmentOf } from '../../../core/analysis/readings/assign.ts';
import { cellsOf, tokensIn } from '../../../core/analysis/readings/cells.ts';
import { editedEntry } from '../../../core/analysis/readings/edit.ts';
import { withCollocations } from '../../../core/analysis/readings/expressions.ts';
import { mergeAlike } from '../../../core/analysis/readings/linkage.ts';
import { allVectors, offerVectors, vectorsOf } from '../../../core/analysis/readings/noun-vectors.ts';
import { phrasesOf } from '../../../core/analysis/readings/phrases.ts';
import { readingsOf } from '../../../core/analysis/readings/readings.ts';
import { dot, orthonormalising } from '../../../core/analysis/readings/vectors.ts';
import { headCounts } from '../../../core/analysis/uses.ts';
import { verbEntry } from '../../../core/analysis/words/entry.ts';
import { collectTuples } from '../../../core/corpus/collect.ts';
import { sum } from '../../../core/corpus/totals.ts';
import { tupleAt } from '../../../core/corpus/tuples.ts';
import { bundledWordNet } from '../../../core/hierarchy/wordnet.ts';
import { noEdits, replayed } from '../../../core/run/entry-edits.ts';
import { bareRun } from '../../../core/run/run.ts';

/** Readings need only the verbs and the wordnet of a model. Each line is a count, a verb, a frame and its heads. */
function runOf(lines, hierarchy = bundledWordNet()) {
  const tuples = collectTuples(
    lines.map((line) => {
      const [count, verb, frame, ...heads] = line.split(' ');
      return { count: Number(count), verb, frame, heads };
    }),
  );
  return { ...bareRun({ verbs: tuples.verbs, prior: hierarchy && { hierarchy } } as any), tuples };
}

const each = (start, nouns) => nouns.split(' ').map((noun) => `${start} ${noun}`);
const lines = (run, verb) => verbEntry(run, verb).readings.map(({ label, tokens }) => [label, tokens]);

const FIRE = [
  ...each('6 fire subj:obj soldier', 'gun rifle pistol cannon'),
  ...each('5 fire subj:obj <ORGANISATION>', 'worker manager editor <PERSON>'),
  ...each('30 load subj:obj hunter', 'gun rifle pistol cannon'),
  ...each('30 hire subj:obj firm', 'worker manager editor <PERSON>'),
];

test('chains of neighbours give the groups of always merging the pair that is most alike', async () => {
  const least = (weight) => 0.05 * Math.log(weight);
  const sorted = (groups) => groups.map((group) => group.toSorted((a, b) => a - b).join()).sort();
  const property = fc.property(
    fc.integer({ min: 1, max: 14 }),
    fc.integer({ min: 1, max: 999 }),
    (size, seed) => {
      const noise = (at) => Math.abs(Math.sin(seed * 977 + at * at * 13.7) * 1000) % 1;
      const points = Array.from({ length: size }, (_, at) => ({
        vector: Float32Array.of(2 * noise(3 * at) - 1, 2 * noise(3 * at + 1) - 1),
        weight: 1 + 5 * noise(3 * at + 2),
      }));
      const weightOf = (group) => sum(group.map((at) => points[at].weight));
      const product = (a, b) => a.weight * b.weight * (a.vector[0] * b.vector[0] + a.vector[1] * b.vector[1]);
      const marginOf = (a, b) =>
        sum(a.flatMap((x) => b.map((y) => product(points[x], points[y])))) / weightOf(a) / weightOf(b) -
        least(Math.min(weightOf(a), weightOf(b)));
      let groups = points.map((_, at) => [at]);
      for (;;) {
        const [best] = groups
          .flatMap((a, at) => groups.slice(0, at).map((b) => ({ a, b, margin: marginOf(a, b) })))
          .sort((x, y) => y.margin - x.margin);
        if (!best || best.margin <= 0) break;
        groups = [...groups.filter((group) => group !== best.a && group !== best.b), [...best.a, ...best.b]];
      }
      expect(sorted(mergeAlike(points, least))).toEqual(sorted(groups));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('one frame has a reading for each kind of object, with its own subject', () => {
  expect(lines(runOf(FIRE), 'fire')).toEqual([
    ['soldier fire WEAPON', 24],
    ['INSTITUTION fire HUMAN', 20],
  ]);
});

test('nouns of one kind are one reading, though each is bound to the verb', () => {
  expect(lines(runOf(FIRE), 'load')).toEqual([['hunter load WEAPON', 120]]);
});

test('idioms stay apart, though their nouns occur with nothing else', () => {
  const run = runOf([...FIRE, ...each('12 take subj:obj <PERSON>', 'care step advantage')]);
  expect(lines(run, 'take')).toEqual(['advantage', 'care', 'step'].map((noun) => [`HUMAN take ${noun}`, 12]));
});

test('without a wordnet, nouns go together by their other verbs', () => {
  expect(lines(runOf(FIRE, null), 'fire').map(([, tokens]) => tokens)).toEqual([24, 20]);
});

test('a passive that was kept joins its active', () => {
  const run = runOf([...FIRE, '4 fire subj-pass rifle', '3 fire subj-pass editor']);
  expect(lines(run, 'fire')).toEqual([
    ['soldier fire WEAPON', 28],
    ['INSTITUTION fire HUMAN', 23],
  ]);
});

test('a pronoun joins the reading that most nouns have, and else is another use', () => {
  const run = runOf([
    ...FIRE,
    ...each('6 fire subj:obj <NONE>', 'imagination ambition enthusiasm passion'),
    ...each('30 stir subj:obj <NONE>', 'imagination ambition enthusiasm passion'),
    '9 fire subj:obj <NONE> <UNKNOWN>',
    '9 load subj:obj <NONE> <UNKNOWN>',
  ]);
  expect(lines(run, 'fire').at(-1)).toEqual(['other uses', 9]);
  expect(lines(run, 'load')).toEqual([['hunter load WEAPON', 129]]);
});

test('a line has its subject’s nouns where it has no other slot, and a side slot has no chance noun', () => {
  const run = runOf([
    ...FIRE,
    ...each('5 break subj', 'voice storm day news'),
    '4 tie subj:obj enzyme knot',
    '1 tie subj:obj <NONE> knot',
  ]);
  expect(
    lines(run, 'break')
      .map(([label]) => label)
      .join(),
  ).not.toContain('[subj]');
  expect(lines(run, 'tie')).toEqual([['[subj] tie knot', 5]]);
});

test('three nouns that are nearly all of a key slot are spelled out', () => {
  const run = runOf([...FIRE, ...each('4 clean subj:obj hunter', 'gun rifle pistol')]);
  expect(lines(run, 'clean')).toEqual([['hunter clean gun/pistol/rifle', 12]]);
});

test('a collocate leaves a mixture, but a noun that is merely common does not', () => {
  const nouns = 'glance idea storm bread river song debt chair'.split(' ');
  const run = runOf(nouns.map((noun) => `100 draw subj:obj <NONE> ${noun}`));
  const cells = cellsOf(run.tuples, 'draw');
  const apart = (cell) => Float32Array.from(nouns, (noun) => Number(noun === cell.head));
  const uses = Float64Array.from(run.tuples.words, (word) => (word === 'glance' ? 600 : 60_000));
  const { groups, collocations } = withCollocations([cells], apart, 800, uses);
  expect(collocations).toMatchObject([[{ head: 'glance' }]]);
  expect(groups.map(tokensIn)).toEqual([700]);
  // Nouns that are all alike are no mixture.
  expect(withCollocations([cells], () => Float32Array.of(1), 800, uses).collocations).toEqual([]);
});

test('a noun that is only likely of its line’s type is a doubtful example', () => {
  const run = runOf([
    ...each('1 break subj:obj <NONE>', 'toaster gambler rebel mother uncle'),
    ...each('3 meet subj:obj <NONE>', 'toaster gambler rebel mother uncle'),
    ...FIRE,
  ]);
  const assignment = assignmentOf(run, 'break');
  const { label, descriptions } = phrasesOf(assignment).get(assignment.rules[0]);
  const doubtOf = (noun) =>
    descriptions[0].doubtOf(assignment.rules[0].cells.find(({ head }) => head === noun).rows[0]);
  expect(label).toBe('[subj] break HUMAN');
  expect(doubtOf('gambler')).toBe(0);
  expect(doubtOf('toaster')).toBeGreaterThan(1);
});

test('an unknown subject is a doubtful example of a line that names its subject, and a missing one is not', () => {
  const run = runOf([
    ...FIRE,
    '5 tie subj:obj <PERSON> knot',
    ...each('1 tie subj:obj', '<UNKNOWN> <NONE>').map((line) => `${line} knot`),
  ]);
  const assignment = assignmentOf(run, 'tie');
  const { label, descriptions } = phrasesOf(assignment).get(assignment.rules[0]);
  const doubts = assignment.rules[0].uses.map(({ row }) => [
    tupleAt(run.tuples, row).heads[0],
    descriptions[0].doubtOf(row) > 1,
  ]);
  expect(label).toBe('HUMAN tie knot');
  expect(Object.fromEntries(doubts)).toEqual({ '<PERSON>': false, '<NONE>': false, '<UNKNOWN>': true });
});

test('even among a dozen nouns, those of one kind are alike', () => {
  const run = runOf(FIRE);
  const vectorOf = (noun) => vectorsOf(run)(run.tuples.words.indexOf(noun));
  const cosine = (a, b) => dot(vectorOf(a), vectorOf(b));
  expect(cosine('gun', 'gun')).toBeCloseTo(1);
  expect(cosine('gun', 'cannon')).toBeGreaterThan(0.8);
  expect(cosine('gun', 'editor')).toBeLessThan(0.2);
});

test('two equal directions make one of length 1, as worked by hand', () => {
  const axes = orthonormalising([Float32Array.of(2, 2), Float32Array.of(2, 2)]);
  expect(axes.map((axis) => Array.from(axis, (part) => Number(Math.abs(part).toFixed(4))))).toEqual([
    [0, 0],
    [0.3536, 0.3536],
  ]);
});

test('a verb that was seen once has a reading, and a slot that says nothing is only named', () => {
  const run = runOf([
    ...FIRE,
    '1 sneeze subj <UNKNOWN>',
    '1 rain adv hard',
    '0.5 polish subj:obj <NONE> gun',
  ]);
  expect(['sneeze', 'rain', 'polish'].map((verb) => lines(run, verb))).toEqual([
    [['[subj] sneeze', 1]],
    [['rain', 1]],
    [['[subj] polish gun', 0.5]],
  ]);
});

test('kept vectors give the same readings', () => {
  const [first, second] = [runOf(FIRE), runOf(FIRE)];
  const kept = allVectors(first);
  offerVectors(second.tuples, () => kept);
  expect(allVectors(second)).toEqual(kept);
  expect(lines(second, 'fire')).toEqual(lines(first, 'fire'));
});

test('a larger corpus’s new nouns follow the edited reading that they are like', () => {
  const small = runOf(FIRE);
  const [guns, staff] = readingsOf(small, 'fire').readings.map(({ id }) => id);
  const edits = editedEntry(small, noEdits('fire'), { kind: 'merge', reading: guns, into: staff });
  const large = {
    ...runOf([...FIRE, '7 fire subj:obj soldier musket', '30 load subj:obj hunter musket']),
    entries: [edits],
  };
  expect(readingsOf(large, 'fire').readings).toMatchObject([{ id: staff, tokens: 51 }]);
});

test('after any edits each token has one reading, scopes agree, and undoing them all gives the draft', async () => {
  const base = runOf([...FIRE, '3 fire subj:pp-at soldier target', '1 fire subj:to <NONE> kill']);
  const rows = [...assignmentOf(base, 'fire').byRow.keys()];
  const step = fc.tuple(
    fc.constantFrom('merge', 'move-nouns', 'move-line', 'hide'),
    fc.nat(),
    fc.nat(),
    fc.nat(),
  );
  const property = fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
    const run = { ...base, entries: [noEdits('fire')] };
    const changes = [];
    for (const [kind, a, b, c] of steps) {
      const { rules } = assignmentOf(run, 'fire');
      const [from, into] = [a, b].map((at) => rules[at % rules.length]);
      const to = b % 3 === 0 ? null : into.id;
      const row = rows[a % rows.length];
      const { frame, heads, count } = tupleAt(run.tuples, row);
      const cells = from.cells.filter((_, at) => (c >> at) & 1).map(({ key }) => key);
      const tuples = [{ id: `${row}/${c % count}`, frame, heads }];
      const edit = {
        kind,
        reading: from.id,
        from: from.id,
        into: into.id,
        to,
        cells,
        tuples,
        hidden: true,
      } as any;
      changes.unshift({ to: run.entries[0], from: editedEntry(run, run.entries[0], edit) });
      run.entries = [changes[0].from];
    }
    const { readings, ofToken } = readingsOf(run, 'fire');
    const owners = rows.flatMap((row) =>
      Array.from(
        { length: run.tuples.count[row] },
        (_, token) => ofToken(row, token, () => `${row}/${token}`).id,
      ),
    );
    expect(sum(readings.map(({ tokens }) => tokens))).toBe(48);
    expect(new Set(readings.map(({ label }) => label)).size).toBe(readings.length);
    for (const { id, tokens } of readings) {
      expect(owners.filter((owner) => owner === id)).toHaveLength(tokens);
      expect(sum([...headCounts(run, { verb: 'fire', reading: id, slot: 'subj' }).values()])).toBeCloseTo(
        tokens,
      );
    }
    expect(changes.reduce(replayed, run.entries[0])).toEqual(noEdits('fire'));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
