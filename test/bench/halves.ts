import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { changesBetween } from '../../core/analysis/compare/changes.ts';
import { bundledWordNet } from '../../core/hierarchy/wordnet.ts';
import { randomHalves, realOnes, runOn } from '../support/corpus-runs.ts';
import { seeded } from '../support/seeded.ts';
import { workFile } from './inputs.ts';
import { median, printTable, whole } from './measure.ts';

const SPLITS = 10;
const SETTINGS = { clusters: 10, iterations: 5 };
const PLANTED = { verb: 'make', share: 0.25, nouns: ['car', 'truck', 'bicycle', 'tram', 'lorry', 'jeep'] };

/** Two runs on random halves of a corpus have nothing to find, until a change is planted in one. */
export async function halves() {
  const rows: unknown[][] = [];
  for (const name of ['gum', 'ewt-train', 'onestop-adv']) {
    const path = join(process.env.VERBSCOPE_TEST_DATA ?? '', 'corpora', `en-${name}.conllu.gz`);
    const documents = documentsIn(String(gunzipSync(readFileSync(path))));
    const outcomes: any[] = [];
    for (let seed = 1; seed <= SPLITS; seed++) outcomes.push(await compared(randomHalves(documents, seed)));
    const [first, second] = randomHalves(documents, 1);
    const { verbs } = await compared([first, withPlanted(second)]);
    const rank = verbs.findIndex(({ verb, slot, real }) => real && verb === PLANTED.verb && slot === 'obj');
    rows.push([
      name,
      documents.length,
      whole(median(outcomes.map(({ grounds }) => grounds.searched))),
      outcomes.filter((changes) => realOnes(changes).length > 0).length,
      rank < 0 ? 'not found' : `${verbs[rank].named.name}, rank ${rank + 1}`,
    ]);
    console.error(`  ${rows.at(-1)!.join(', ')}`);
  }
  printTable(
    ['Corpus', 'Documents', 'Searched', `Splits of ${SPLITS} with a finding`, 'Planted change'],
    rows,
  );
}

/** OneStopEnglish marks no documents, but numbers each article's sentences from 1. */
function documentsIn(text) {
  const marked = text.includes('# newdoc')
    ? text
    : text.replace(/^# sent_id = (.*)-1$/gm, '# newdoc id = $1\n$&');
  return marked.split(/^(?=# newdoc)/m);
}

async function compared([first, second]: string[][]) {
  const sideOf = (documents) => runOn(documents, bundledWordNet(), SETTINGS, workFile('.'));
  return (await changesBetween(await sideOf(first), await sideOf(second))).changes;
}

/** Some of the verb's objects become vehicles. */
function withPlanted(documents) {
  const random = seeded(1);
  function planted(sentence) {
    const lines = sentence.split('\n').map((line) => line.split('\t'));
    const verbs = lines.filter((cells) => cells[2] === PLANTED.verb).map(([id]) => id);
    for (const cells of lines) {
      const isObject = cells[3] === 'NOUN' && /^d?obj$/.test(cells[7]) && verbs.includes(cells[6]);
      if (isObject && random.next() < PLANTED.share) cells.fill(random.pick(PLANTED.nouns), 1, 3);
    }
    return lines.map((cells) => cells.join('\t')).join('\n');
  }
  return documents.map((text) => text.split('\n\n').map(planted).join('\n\n'));
}
