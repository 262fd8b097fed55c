import { forEachLine, withLineFeeds } from '../../base/text-lines.ts';
import { UserError } from '../../base/user-error.ts';
import type { Run } from '../../run/run.ts';
import { WordTable } from '../word-table.ts';
import { lscRun } from './lsc-run.ts';

export const LSC_PRINTOUT_START = /^\s*Number of Clusters\s/;

const SIZES = /^\s*Number of Clusters\s+(\d+)\s+Number of Features\s+(\d+)\s/;
const CLUSTER = /^Cluster\s+(\d+)\s+(\S+)\s*$/;
const FEATURE = /^Feature\s+(\d+)\s*$/;
const WORD = /^\s+(\S(?:.*\S)?)\s+(\S+)\s*$/;
const FILLER = /^(\s*|-+\s*|Number of .*)$/;

interface WordList {
  cluster: number;
  feature: number;
  words: [word: string, probability: number][];
}

/** Reads what `lsc-print` writes: each cluster's likeliest words, to six digits. */
export function readLscPrintout(file: string): Run {
  const text = withLineFeeds(file);
  const sizes = SIZES.exec(text);
  if (!sizes)
    throw new UserError('This lsc-print text is truncated, or lacks its numbers of clusters and features.');
  const [clusterCount, featureCount] = sizes.slice(1).map(Number);
  const { clusterProbs, lists } = parseLines(text, clusterCount, featureCount);
  const longest = lists.reduce((most, { words }) => Math.max(most, words.length), 0);
  // lsc-print closes with an empty line. Where an editor has trimmed it, a full last list will do.
  const lastBreaks = text.slice(text.trimEnd().length).split('\n', 3).length - 1;
  const closed = lastBreaks > 1 || (lastBreaks === 1 && lists.at(-1)?.words.length === longest);
  if (clusterProbs.size !== clusterCount || lists.length !== clusterCount * featureCount || !closed) {
    throw new UserError(
      `This lsc-print text is truncated: it breaks off after ${clusterProbs.size} cluster headings.`,
    );
  }
  if (featureCount < 2 || !clusterCount)
    throw new UserError('This lsc-print text has no verbs with arguments.');

  const tables = Array.from({ length: featureCount }, () => new WordTable());
  for (const { cluster, feature, words } of lists) {
    for (const [word, probability] of words) tables[feature].set(word, cluster, probability);
  }
  WordTable.checkSize(tables, clusterCount);
  return lscRun(
    Float64Array.from({ length: clusterCount }, (_, cluster) => clusterProbs.get(cluster)!),
    tables.map((table) => table.finish(clusterCount)),
    [
      `This model is truncated: lsc-print listed at most ${longest} words for each slot of a cluster, ` +
        'and all others count as 0. LSC’s binary model has them all.',
    ],
  );
}

function parseLines(text: string, clusterCount: number, featureCount: number) {
  const clusterProbs = new Map<number, number>();
  const lists: WordList[] = [];
  let cluster = -1;
  // What follows the last line break is nothing, or a line that was cut.
  forEachLine(text.slice(0, text.lastIndexOf('\n') + 1), 'The lsc-print text', (line, number) => {
    const [heading, feature, word] = [CLUSTER, FEATURE, WORD].map((pattern) => pattern.exec(line));
    if (heading && Number(heading[1]) < clusterCount) {
      cluster = Number(heading[1]);
      clusterProbs.set(cluster, Number(heading[2]));
    } else if (feature && cluster >= 0 && Number(feature[1]) < featureCount) {
      lists.push({ cluster, feature: Number(feature[1]), words: [] });
    } else if (word && lists.length > 0 && Number(word[2]) >= 0) {
      lists[lists.length - 1].words.push([word[1], Number(word[2])]);
    } else if (!FILLER.test(line)) {
      throw new UserError(`Line ${number} does not fit lsc-print’s layout: "${line.slice(0, 80)}".`);
    }
  });
  return { clusterProbs, lists };
}
