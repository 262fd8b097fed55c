import { collectTuples } from '../../core/corpus/collect.ts';

/** Lines of count, verb, frame and heads. */
export function tuplesOf(text: string) {
  return text
    .trim()
    .split('\n')
    .map((line) => {
      const [count, verb, frame, ...heads] = line.trim().split(' ');
      return { count: Number(count), verb, frame, heads };
    });
}

const common = Array.from({ length: 100 }, (_, i) => `10 go subj:pp-p${i} man town`);

/** A hundred common frames, and rarer ones that are kept or shortened. */
export const manyFrames = collectTuples(
  tuplesOf(`${common.join('\n')}
    50 eat subj:obj man bread
    2 eat subj:obj:pp-amid child apple ruin
    7 consist subj:pp-of meal bread
    2 consist subj:pp-of:pp-until meal cheese noon
    1 give subj:obj:iobj man bread child
    1 say subj:pp-amid:that man ruin go`),
);
