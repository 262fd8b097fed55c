import { readWhole } from '../../base/read-whole.ts';
import { cellSplitter } from '../../base/text-cells.ts';
import { forEachLine } from '../../base/text-lines.ts';
import { decodeText } from '../../base/text.ts';
import type { CorpusFile } from '../../corpus/conllu/files.ts';
import type { Model } from '../../model/model.ts';
import { SenseClassifier, withClusters } from './classifier.ts';
import { extractionFor, readInstances, type Tagged } from './instances.ts';
import type { SenseOptions } from './options.ts';

const MISC = 9;

/**
 * The file's text, with PredictedSense, and PredictedSenseProb where the clusters decided, in each verb's MISC
 * column. They have names of their own so that no later reader takes them for a person's tags.
 */
export async function labelFile(
  model: Model,
  training: Tagged[],
  { file, encoding }: { file: CorpusFile; encoding?: string },
  { key, scope, threshold }: SenseOptions,
) {
  const classifier = new SenseClassifier(withClusters(model, training, threshold), scope);
  const { instances, reports } = await readInstances(
    { files: [file], encoding, ...extractionFor(model) },
    key,
  );
  const lines: string[] = [];
  forEachLine(decodeText(readWhole(file.path, file.name), encoding, file.name), file.name, (text) =>
    lines.push(text),
  );
  const [byTabs, bySpaces] = [cellSplitter('\t'), cellSplitter(' ')];
  const cellsOf = (text: string) => (text.includes('\t') ? byTabs : bySpaces)(text.trim());

  let labelled = 0;
  for (const instance of withClusters(model, instances, threshold)) {
    let at = instance.line - 1;
    while (Number(cellsOf(lines[at])[0]) !== instance.id) at++;
    const cells = cellsOf(lines[at]);
    const misc = (cells[MISC] ?? '_').split('|').filter((part) => !/^(_$|PredictedSense(Prob)?=)/.test(part));
    const label = classifier.label(instance);
    if (label) {
      labelled++;
      misc.push(`PredictedSense=${label.sense}`);
      if (label.probability !== null) misc.push(`PredictedSenseProb=${label.probability.toFixed(2)}`);
    }
    cells[MISC] = misc.join('|') || '_';
    lines[at] = cells.join('\t');
  }
  return { text: `${lines.join('\n')}\n`, verbs: instances.length, labelled, reports };
}
